"""What has gone before and still matters: past tricks and the list of debts."""

import math

from cards_art.fonts import BLACK, MEDIUM
from cards_art.furniture import panel, team_colour
from cards_art.rows import draw_tiles
from cards_art.scene import PastTrick, Shown, TableScene
from cards_art.sprite import Box, Picture
from cards_art.table._layers import layered
from cards_art.table._lettering import SMALL, words

CAPTION_HEIGHT = 26
DEBT_WIDTH, DEBT_HEIGHT = 208, 30


def draw_past(picture: Picture, scene: TableScene, past: PastTrick, box: Box, ground: str) -> None:
    """Without its caption where the box has room for the cards alone."""
    _draw_past(picture, box, scene.deck, scene.pack, past, ground)


@layered
def _draw_past(
    picture: Picture, box: Box, deck: str, pack: str, past: PastTrick, ground: str
) -> None:
    # On a mat of its own, so that nobody takes these for the cards of the nearest seat.
    mat = "shade" if ground == "felt" else "panel"
    picture.put(panel(box.width, box.height, mat, ground), box.x, box.y)
    top = 5
    if box.height > 2 * CAPTION_HEIGHT + 8:
        _draw_caption(picture, past, box._replace(x=box.x + 4, width=box.width - 8), mat)
        top = CAPTION_HEIGHT + 3
    box = Box(box.x + 4, box.y + top, box.width - 8, box.height - top - 3)
    colour = "white" if past.team is None else team_colour(past.team)
    draw_tiles(picture, deck, pack, _losers_dimmed(past.cards), box, colour)


def _draw_caption(picture: Picture, past: PastTrick, box: Box, ground: str) -> None:
    caption = words(past.label, SMALL - 1, box.width, "white", ground, 0, MEDIUM)
    if past.short_label and caption.text.endswith("…"):
        caption = words(past.short_label, SMALL - 1, box.width, "white", ground, 0, MEDIUM)
    picture.put_centred(caption, box.centre, box.y + 13)


def _losers_dimmed(cards: tuple[Shown, ...]) -> tuple[Shown, ...]:
    """These cards are too small for a star, and a halo alone is lost on a phone."""
    if not any(shown.winning for shown in cards):
        return cards
    return tuple(shown if shown.winning else Shown(shown.card, dim=True) for shown in cards)


def fitted_to_debts(scene: TableScene, room: Box) -> Box:
    """No taller than the heading and the debts need."""
    cells = 1 + max(1, len(scene.debts))
    rows = math.ceil(cells / (room.width // DEBT_WIDTH))
    return room._replace(height=min(room.height, rows * DEBT_HEIGHT + 8))


def draw_debts(picture: Picture, scene: TableScene, box: Box) -> None:
    """Numbered in the order of payment, after a heading that counts those left out."""
    _draw_debts(picture, box, scene.debts_label, scene.debts)


@layered
def _draw_debts(picture: Picture, box: Box, label: str, debts: tuple[tuple[str, int], ...]) -> None:
    picture.put(panel(box.width, box.height, "panel", "shade"), box.x, box.y)
    columns = box.width // DEBT_WIDTH
    pitch = box.width // columns
    (left, middle), *cells = (
        (box.x + 12 + column * pitch, box.y + 19 + row * DEBT_HEIGHT)
        for row in range(box.height // DEBT_HEIGHT)
        for column in range(columns)
    )
    width = pitch - 24
    right = left + width
    if (hidden := len(debts) - len(cells)) > 0:
        right = picture.put_before(words(f"+{hidden}", SMALL, 60, "muted", "panel"), right, middle)
    picture.put_after(words(label, SMALL, right - left - 4, "muted", "panel"), left, middle)
    if not debts:
        picture.put_after(words("—", SMALL, width, "muted", "panel"), *cells[0])
    for place, ((left, middle), (name, amount)) in enumerate(zip(cells, debts, strict=False)):
        right = left + width
        left = picture.put_after(words(f"{place + 1}.", 20, 24, "muted", "panel"), left, middle) + 4
        figure = words(str(amount), SMALL, 58, "white", "panel", 0, BLACK)
        who = words(name, SMALL, right - figure.width - 8 - left, "white", "panel", 0, MEDIUM)
        picture.put_after(figure, picture.put_after(who, left, middle) + 8, middle)
