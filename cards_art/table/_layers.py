"""Remembers where a part of the table put its pieces, since most parts outlast a move."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from cards_art.cache import BANDS
from cards_art.palette import PLAIN
from cards_art.sprite import Backdrop, Box, Picture, _Layer

P = ParamSpec("P")
_NOTHING = Backdrop(b"", 0, 0, 0)


def layered(
    draw: Callable[Concatenate[Picture, Box, P], None],
) -> Callable[Concatenate[Picture, Box, P], None]:
    """For a function that only puts pieces in and around a box, as its other arguments say.

    One layer serves wherever the box is, and so for every reader at the table.
    """

    @BANDS.cached
    def layer(width: int, height: int, /, *args: P.args, **kwargs: P.kwargs) -> _Layer:
        picture = Picture(_NOTHING, PLAIN)
        draw(picture, Box(0, 0, width, height), *args, **kwargs)
        return picture.as_layer()

    def put(picture: Picture, box: Box, /, *args: P.args, **kwargs: P.kwargs) -> None:
        x, y, width, height = box
        picture.put(layer(width, height, *args, **kwargs), x, y)

    return put
