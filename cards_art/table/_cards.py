"""The cards that matter now: those in the trick, the reader's own, and the stock."""

from cards_art.cache import cached
from cards_art.cards import SMALLEST_FULL_CARD, card_sprite, card_width
from cards_art.fonts import BLACK, BOLD
from cards_art.furniture import block, cut_out, draw_token, sketch
from cards_art.rows import draw_card
from cards_art.scene import Shown, TableScene
from cards_art.sprite import Box, Picture, Sprite
from cards_art.table._layers import layered
from cards_art.table._lettering import SMALL, words
from cards_art.table._plan import HAND, PANEL_HEIGHT
from cards_art.text import text_width

_COUNTER = 38
_IN_VIEW = PANEL_HEIGHT - HAND.y  # of a held card
_RAISED, _LOWERED = 4, 8  # a card that may be played, and one that may not


@layered
def draw_played(
    picture: Picture, box: Box, deck: str, pack: str, shown: Shown, colour: str
) -> None:
    draw_card(picture, deck, pack, shown._replace(corner=""), box, colour)
    if box.width >= SMALLEST_FULL_CARD:
        # The card below may lie over this one's foot.
        _draw_marks(picture, shown, box._replace(height=box.height * 3 // 4), box.right - 40)


def draw_shadow(picture: Picture, box: Box) -> None:
    """Along the top of a card that lies over another, or the two would run together."""
    picture.put(_bar(box.width, 5, "shade"), box.x, box.y - 3)


@layered
def draw_held(picture: Picture, box: Box, deck: str, pack: str, cards: tuple[Shown, ...]) -> None:
    """Side by side if they fit, and otherwise overlapping with every index in view."""
    width = card_width(box.height)
    step = min(width + 12, (box.width - width) // max(1, len(cards) - 1))
    x = box.centre - (width + step * (len(cards) - 1)) // 2
    for place, shown in enumerate(cards):
        y = box.y - _RAISED * shown.lit + _LOWERED * shown.dim
        if place and step < width and not shown.lit:
            picture.put(_bar(5, box.height - 8, "shade"), x - 3, y + 6)
        bare = shown._replace(corner="") if shown.corner else shown
        draw_card(picture, deck, pack, bare, Box(x, y, width, box.height))
        _draw_marks(picture, shown, Box(x, y, min(step, width), _IN_VIEW + box.y - y), x + 4)
        x += step


def _draw_marks(picture: Picture, shown: Shown, seen: Box, counter_x: int) -> None:
    """At the foot of the part of the card that is `seen`."""
    bottom = seen.bottom - 3
    if shown.corner not in ("", "0"):
        bottom -= _COUNTER
        picture.put(_counter(shown.corner, _COUNTER), counter_x, bottom)
    if shown.mark:
        width = min(seen.width, text_width(shown.mark, SMALL + 2) + 16)
        picture.put(_bar(width, 30, "red"), seen.x, bottom - 32)
        mark = words(shown.mark, SMALL + 2, width - 4, "white", "red", 0, BOLD)
        picture.put_centred(mark, seen.x + width // 2, bottom - 17)


@cached
def _counter(figure: str, size: int) -> Sprite:
    pen = sketch(size, size, "shade")
    centre = pen.at(size / 2, size / 2)
    draw_token(centre, "", size, "panel", "white")
    centre.write(figure, "white", size * 0.48, size * 0.68, BLACK)
    return cut_out(pen, "shade")


@cached
def _bar(width: int, height: int, colour: str) -> Sprite:
    return block(sketch(width, height, colour))


def draw_stock(picture: Picture, scene: TableScene, box: Box) -> None:
    back = card_sprite(scene.deck, "", None, box.width, box.height)
    for level in reversed(range(min(3, scene.stock))):
        picture.put(back, box.x + 5 * level, box.y + 5 * level)
    picture.put_centred(_counter(str(scene.stock), 56), box.centre, box.middle)
