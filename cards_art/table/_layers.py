"""Remembers where a part of the table put its pieces, since most parts outlast a move."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

from cards_art.cache import BANDS
from cards_art.palette import PLAIN
from cards_art.sprite import PLACE_BYTES, Backdrop, Picture, Sprite

P = ParamSpec("P")
_NOTHING = Backdrop(b"", 0, 0, 0)


class _Layer(NamedTuple):
    placed: tuple[tuple[Sprite, int, int], ...]
    weight: int


def layered(
    draw: Callable[Concatenate[Picture, P], None],
) -> Callable[Concatenate[Picture, P], None]:
    """For a function that only puts pieces on the picture, as its other arguments say."""

    @BANDS.cached
    def layer(*args: P.args, **kwargs: P.kwargs) -> _Layer:
        picture = Picture(_NOTHING, PLAIN)
        draw(picture, *args, **kwargs)
        return _Layer(tuple(picture.placed), PLACE_BYTES * len(picture.placed))

    def put(picture: Picture, /, *args: P.args, **kwargs: P.kwargs) -> None:
        picture.placed += layer(*args, **kwargs).placed

    return put
