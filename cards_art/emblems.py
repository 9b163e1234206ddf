"""The computers' emblems: animals and famous cards, each on a medal."""

from cards_art.cache import cached
from cards_art.drawings.emblems import EMBLEMS
from cards_art.furniture import cut_out, sketch
from cards_art.sprite import Sprite

_SPAN = 40


@cached
def emblem_sprite(key: str, size: int, ground: str) -> Sprite:
    """Square, in the furniture's colours, so one serves every deck."""
    pen = sketch(size, size, ground)
    inner = pen.at(size / 2, size / 2, size / _SPAN)
    inner.disc("muted", 0, 0, _SPAN / 2)
    inner.disc("white", 0, 0, _SPAN / 2 - 1.2)
    inner.draw(EMBLEMS[key])
    return cut_out(pen, ground)
