"""Pieces of a picture, already in palette indices, and the picture that they are laid on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from threading import get_ident
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeAlias

from PIL import Image

from cards_art.cache import BANDS
from cards_art.palette import Palette
from cards_art.png import Band, encode

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

SMALLEST_STRIP = 3000  # pixels
STRIP_BYTES = 500
PLACE_BYTES = 130


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


class Strip(NamedTuple):
    pixels: "ImagingCore"
    mask: "ImagingCore | None"
    top: int
    bottom: int


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    """A pixel is either shown or not, so soft edges are blended in advance with their ground.

    Pasting through a mask is ten times slower than copying, so a card or a plate is cut into
    strips, and only those with its rounded corners keep the mask.
    """

    strips: tuple[Strip, ...]
    width: int
    height: int
    weight: int
    text: str
    top: ClassVar[int] = 0

    @property
    def bottom(self) -> int:
        return self.height

    @classmethod
    def of(cls, pixels: Image.Image, mask: Image.Image | None = None, text: str = "") -> "Sprite":
        width, height = pixels.size
        if mask is None:
            weight = (width + 8) * height + STRIP_BYTES
            return cls((Strip(pixels.im, None, 0, height),), width, height, weight, text)
        first, last = _solid_rows(mask)
        strips = []
        weight = width * height
        for top, bottom, part in ((0, first, mask), (first, last, None), (last, height, mask)):
            if top < bottom:
                rows = (0, top, width, bottom)
                holes = part.crop(rows).im if part else None
                strips.append(Strip(pixels.crop(rows).im, holes, top, bottom))
                # Pillow keeps a pointer for each row.
                weight += (bottom - top) * (width + 16 if part else 8) + STRIP_BYTES
        return cls(tuple(strips), width, height, weight, text)

    def recoloured(self, table: bytes) -> "Sprite":
        """Each index becomes its entry in `table`."""
        strips = [Strip(s.pixels.point(table, None), s.mask, s.top, s.bottom) for s in self.strips]
        return Sprite(tuple(strips), self.width, self.height, self.weight, self.text)


def _solid_rows(mask: Image.Image) -> tuple[int, int]:
    """Where the rows without a gap begin and end, if there are enough to be worth a strip."""
    width = mask.width
    levels, solid = mask.tobytes("raw", "L"), b"\xff" * width
    rows = [y for y in range(mask.height) if levels.startswith(solid, y * width)]
    return (rows[0], rows[-1] + 1) if len(rows) * width >= SMALLEST_STRIP else (0, 0)


@dataclass(frozen=True, slots=True, eq=False)
class _Layer:
    """Pieces that are put as one. They lie in the rows from `top` to `bottom` of its own space."""

    pieces: tuple["_Put", ...]
    top: int
    bottom: int
    weight: int


_Put: TypeAlias = tuple[Sprite | _Layer, int, int]


@dataclass(frozen=True, slots=True, eq=False)
class Backdrop:
    """Kept as the rows of a PNG, each of which starts with a zero for "no filter"."""

    rows: bytes
    width: int
    height: int
    weight: int

    @classmethod
    def of(cls, pixels: Image.Image) -> "Backdrop":
        width, height = pixels.size
        rows = pixels.crop((-1, 0, width, height)).tobytes()
        return cls(rows, width, height, len(rows))


def mask_without(image: Image.Image, level: int) -> Image.Image:
    table = b"\xff" * level + b"\0" + b"\xff" * (255 - level)
    return Image.frombytes("1", image.size, image.tobytes().translate(table), "raw", "1;8")


class Picture:
    """A backdrop and the sprites on it, lowest first.

    The rows above and below `changing` are often the same as in another picture, and are kept.
    Those above are kept in two parts if there is a `header`: a backdrop that they share with other
    pictures, and the row that parts them.
    """

    def __init__(self, backdrop: Backdrop, palette: Palette) -> None:
        self.backdrop = backdrop
        self.palette = palette
        self.changing = (0, backdrop.height)
        self.header: tuple[Backdrop, int] | None = None
        self._pieces: list[_Put] = []

    @property
    def placed(self) -> list[tuple[Sprite, int, int]]:
        return list(_sprites(self._pieces, 0, 0))

    def put(self, sprite: Sprite | _Layer, x: int, y: int) -> None:
        self._pieces.append((sprite, x, y))

    def put_centred(self, sprite: Sprite, centre: int, middle: int) -> None:
        self._pieces.append((sprite, centre - sprite.width // 2, middle - sprite.height // 2))

    def put_after(self, sprite: Sprite, left: int, middle: int) -> int:
        """Returns the sprite's right edge."""
        self._pieces.append((sprite, left, middle - sprite.height // 2))
        return left + sprite.width

    def put_before(self, sprite: Sprite, right: int, middle: int) -> int:
        """Returns the sprite's left edge."""
        self._pieces.append((sprite, right - sprite.width, middle - sprite.height // 2))
        return right - sprite.width

    def as_layer(self) -> _Layer:
        pieces = tuple(self._pieces)
        top = min((y + piece.top for piece, _, y in pieces), default=0)
        bottom = max((y + piece.bottom for piece, _, y in pieces), default=0)
        return _Layer(pieces, top, bottom, PLACE_BYTES * len(pieces))

    def png(self) -> bytes:
        backdrop = self.backdrop
        first, last = self.changing
        above, cut = self.header if self.header and first else (backdrop, 0)
        spans = [(at[2] + at[0].top, at[2] + at[0].bottom, at) for at in self._pieces]
        bands = []
        for top, bottom in ((0, cut), (cut, first), (first, last), (last, backdrop.height)):
            if top < bottom:
                placed = [at for start, end, at in spans if start < bottom and end > top]
                draw = _band if top == first else _steady_band
                bands.append(draw(above if top < first else backdrop, top, bottom, *placed))
        return encode(bands, backdrop.width, backdrop.height, self.palette.data)


def _sprites(pieces: Iterable[_Put], left: int, top: int) -> Iterator[tuple[Sprite, int, int]]:
    for piece, x, y in pieces:
        if isinstance(piece, Sprite):
            yield piece, left + x, top + y
        else:
            yield from _sprites(piece.pieces, left + x, top + y)


@lru_cache(maxsize=8)
def _canvas(_thread: int, stride: int, height: int) -> tuple[memoryview, Callable[..., None]]:
    """Pillow's core pastes straight into these rows.

    `Image.paste` would copy them first and need them copied back, and its checks take longer than
    most of the pasting.
    """
    rows = bytearray(stride * height)
    image = Image.frombuffer("L", (stride, height), rows, "raw", "L", 0, 1)
    return memoryview(rows), image.im.paste


def _paste(paste: Callable[..., None], pieces: Iterable[_Put], across: int, down: int) -> None:
    for piece, x, y in pieces:
        x, y = x + across, y + down
        if isinstance(piece, _Layer):
            _paste(paste, piece.pieces, x, y)
            continue
        left = x + 1 if x > 0 else 1  # never over the zeros
        right = left + piece.width
        for pixels, mask, top, bottom in piece.strips:
            if mask is None:
                paste(pixels, (left, y + top, right, y + bottom))
            else:
                paste(pixels, (left, y + top, right, y + bottom), mask)


def _band(backdrop: Backdrop, start: int, end: int, *placed: _Put) -> Band:
    stride = backdrop.width + 1
    rows, paste = _canvas(get_ident(), stride, end - start)
    rows[:] = memoryview(backdrop.rows)[start * stride : end * stride]
    _paste(paste, placed, 0, -start)
    return Band.of(rows, PLACE_BYTES * len(placed))


_steady_band = BANDS.cached(_band)
