"""Lays cards on a picture, singly and in rows, with the marks that say how each one stands."""

from functools import lru_cache

from PIL import Image

from cards_art.cache import cached
from cards_art.cards import SMALLEST_FULL_CARD, card_sprite, card_width, dimmed_card, halo
from cards_art.furniture import winner_tab
from cards_art.scene import Shown
from cards_art.sprite import Box, Picture, Sprite

LIFT, SINK = 4, 5  # of a card that may be played, and of one that may not
BACK_WIDTH, BACK_HEIGHT = 34, 48
WIDEST_TILE, NARROWEST_TILE = 42, 28
TILE_HEIGHT = 48


def draw_card(
    picture: Picture, deck: str, pack: str, shown: Shown, box: Box, colour: str = "white"
) -> None:
    """A winning card is marked in `colour`: gold is kept for those that may be played."""
    x, y, width, height = box
    if shown.lit or shown.winning:
        edge = halo(width, height, "gold" if shown.lit else colour)
        picture.put_centred(edge, box.centre, box.middle)
    corner = shown.corner if width >= SMALLEST_FULL_CARD else ""
    face = dimmed_card if shown.dim else card_sprite
    picture.put(face(deck, pack, shown.card, width, height, corner), x, y)
    if shown.winning and width >= 50:
        # A small card's rank may take its whole width, so there the star goes at the foot.
        size, top = (32, y - 1) if width >= SMALLEST_FULL_CARD else (15, y + height - 14)
        picture.put(winner_tab(size, colour), x + width - size + 1, top)


def draw_hand(picture: Picture, deck: str, pack: str, cards: tuple[Shown, ...], box: Box) -> None:
    """Side by side if they fit, and otherwise overlapping with every index in view."""
    width = card_width(box.height)
    step = min(width + 12, (box.width - width) // max(1, len(cards) - 1))
    x = box.centre - (width + step * (len(cards) - 1)) // 2
    for shown in cards:
        y = box.y - LIFT * shown.lit + SINK * shown.dim
        draw_card(picture, deck, pack, shown, Box(x, y, width, box.height))
        x += step


def draw_tiles(
    picture: Picture,
    deck: str,
    pack: str,
    cards: tuple[Shown, ...],
    box: Box,
    colour: str = "white",
) -> None:
    """Small cards that never overlap: they get narrower, or take two rows where there is room."""
    if not cards:
        return
    rows = 2 if box.width // len(cards) < NARROWEST_TILE and box.height >= 80 else 1
    columns = -(-len(cards) // rows)
    # In two widths where they will do, so that there are few sizes of card to draw.
    room = box.width // columns
    pitch = WIDEST_TILE + 3 if room >= WIDEST_TILE + 3 else min(room, NARROWEST_TILE + 3)
    width = pitch - (3 if pitch > 32 else 1)
    height = min(TILE_HEIGHT, box.height // rows - rows + 1)
    left = box.centre - pitch * columns // 2 + 1
    # The winner comes last, so that its halo lies over its neighbours.
    for place, shown in sorted(enumerate(cards), key=lambda entry: entry[1].winning):
        row, column = divmod(place, columns)
        spot = Box(left + column * pitch, box.y + row * (height + 1), width, height)
        draw_card(picture, deck, pack, shown, spot, colour)


def draw_backs(picture: Picture, deck: str, count: int, box: Box, owner: Box) -> None:
    """As near to the owner's plate as the box allows."""
    step, left, top = _backs_place(count, box, owner)
    picture.put(_backs(deck, count, step), left, top)


@lru_cache(maxsize=1024)
def _backs_place(count: int, box: Box, owner: Box) -> tuple[int, int, int]:
    step = min(16, (box.width - BACK_WIDTH) // max(1, count - 1))
    width = BACK_WIDTH + step * (count - 1)
    left = max(box.x, min(owner.centre - width // 2, box.right - width))
    return step, left, max(box.y, min(owner.middle - BACK_HEIGHT // 2, box.bottom - BACK_HEIGHT))


@cached
def _backs(deck: str, count: int, step: int) -> Sprite:
    back = card_sprite(deck, "", None, BACK_WIDTH, BACK_HEIGHT)
    size = (BACK_WIDTH + step * (count - 1), BACK_HEIGHT)
    pixels, shape = Image.new("L", size, 0), Image.new("1", size)
    for x in range(0, step * count, step):
        for strip in back.strips:
            area = (x, strip.top, x + BACK_WIDTH, strip.bottom)
            masks = () if strip.mask is None else (strip.mask,)
            pixels.im.paste(strip.pixels, area, *masks)
            shape.im.paste(255, area, *masks)
    return Sprite.of(pixels, shape)
