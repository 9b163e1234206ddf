"""The table's text, which a phone shows at about two fifths of its size."""

from cards_art.fonts import BOLD
from cards_art.sprite import Sprite
from cards_art.text import label, text_width

SMALL = 23
_SMALLEST = 20  # text that would have to be smaller is cut short instead


def words(
    text: str, size: int, width: int, ink: str, ground: str, height: int = 0, weight: int = BOLD
) -> Sprite:
    if (needed := text_width(text, size, weight)) < width:
        # The same piece then serves in every place that is wide enough.
        width, height = needed + 1, 0
    return label(text, size, width, ink, ground, height, weight, _SMALLEST)
