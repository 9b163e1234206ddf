"""Cards laid out to be looked at: labelled rows, and a whole pack on one sheet."""

from cards_art import backdrops
from cards_art.backdrops import WIDTH
from cards_art.cards import card_width
from cards_art.decks import DESIGNS
from cards_art.fonts import BLACK
from cards_art.hungarian import HUNGARIAN
from cards_art.rows import draw_card, draw_hand
from cards_art.scene import CardsScene, Shown
from cards_art.sprite import Box, Picture
from cards_art.text import label
from engine.cards import FRENCH_SUITS, SPANISH_40, Pack

SIDE = 30
TITLE_HEIGHT, CAPTION_HEIGHT, ROW_GAP = 76, 38, 14
SHEET_CARD_HEIGHT, SHEET_GAP = 196, 10
PACKS = {
    "french": Pack("french", tuple("A2345679TJQK"), FRENCH_SUITS),
    "spanish": SPANISH_40,
}
# Every card that any game uses, in every look.
ALL_PACKS = {**PACKS, HUNGARIAN.style: HUNGARIAN}


def compose_cards(scene: CardsScene) -> Picture:
    card_height = 196 if len(scene.rows) <= 2 else 138
    pitch = CAPTION_HEIGHT + card_height + ROW_GAP
    height = TITLE_HEIGHT + pitch * max(1, len(scene.rows)) + 20
    picture = Picture(backdrops.table(height, 0, height), DESIGNS[scene.deck].palette)
    width = WIDTH - 2 * SIDE
    picture.put_centred(
        label(scene.title, 36, width - 30, "gold", "felt", 0, BLACK), WIDTH // 2, 50
    )
    for row, (caption, pack, cards) in enumerate(scene.rows):
        top = TITLE_HEIGHT + row * pitch
        picture.put_centred(label(caption, 25, width, "white", "felt"), WIDTH // 2, top + 15)
        box = Box(SIDE, top + CAPTION_HEIGHT, width, card_height)
        draw_hand(picture, scene.deck, pack, cards, box)
    return picture


def contact_sheet(deck: str, pack: str) -> bytes:
    """A PNG of every card, a suit to a row, and the back."""
    ranks, suits = ALL_PACKS[pack].ranks, ALL_PACKS[pack].suits
    width = card_width(SHEET_CARD_HEIGHT)
    across, down = width + SHEET_GAP, SHEET_CARD_HEIGHT + SHEET_GAP
    height = 2 * SIDE + down * len(suits)
    backdrop = backdrops.table(height, 0, height, 2 * SIDE + across * (len(ranks) + 1))
    picture = Picture(backdrop, DESIGNS[deck].palette)
    margin = SIDE + SHEET_GAP // 2
    for row, suit in enumerate(suits):
        for column, card in enumerate([*(rank + suit for rank in ranks), None]):
            box = Box(margin + column * across, margin + row * down, width, SHEET_CARD_HEIGHT)
            draw_card(picture, deck, pack, Shown(card), box)
    return picture.png()
