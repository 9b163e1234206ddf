"""Text that is made to fit: first smaller, then on more lines, and only then shortened."""

import re
from functools import lru_cache

from PIL import Image

from cards_art.cache import cached_briefly
from cards_art.fonts import BOLD, drawable, has_glyph
from cards_art.palette import ramp
from cards_art.sprite import Sprite, mask_without
from cards_art.typeset import draw_line, line_length

SMALLEST = 18  # about 9 pixels on a phone
LINE_HEIGHT = 1.16
SIDE_BEARING = 1
# What tells two players of one name apart, as in "Ana (2)".
SUFFIX = re.compile(r" \(\d+\)$")


@cached_briefly
def label(
    text: str,
    size: int,
    width: int,
    ink: str,
    ground: str,
    height: int = 0,
    weight: int = BOLD,
    smallest: int = SMALLEST,
) -> Sprite:
    """Text at most `width` wide. Given a `height`, it may wrap into centred lines."""
    floor = min(size, max(smallest, size // 2))
    lines, size = _fitted(_printable(text), size, floor, width - 2 * SIDE_BEARING, height, weight)
    widest = min(width, max(_length(line, size, weight) for line in lines))
    # Only the felt is not of one flat colour.
    plain = _coverage(tuple(lines), size, weight, widest, ground == "felt")
    return plain.recoloured(ramp(ink, ground))


def _length(line: str, size: int, weight: int) -> int:
    return round(line_length(line, size, weight)) + 2 * SIDE_BEARING


@cached_briefly
def _coverage(lines: tuple[str, ...], size: int, weight: int, width: int, cut_out: bool) -> Sprite:
    """Set once for a name, whose plate changes with the turn and with the reader."""
    pitch = _pitch(size)
    coverage = Image.new("L", (max(1, width), pitch * len(lines)))
    for row, line in enumerate(lines):
        left = (coverage.width - _length(line, size, weight)) // 2 + SIDE_BEARING
        draw_line(coverage, line, size, weight, left, range(row * pitch, (row + 1) * pitch))
    return Sprite.of(coverage, mask_without(coverage, 0) if cut_out else None, " ".join(lines))


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, weight: int = BOLD) -> int:
    return _length(_printable(text), size, weight)


def _printable(text: str) -> str:
    # NFKC would turn the ordinal of "1ª" into a plain letter.
    return text if text.isprintable() and all(map(has_glyph, text)) else drawable(text)


def _pitch(size: int) -> int:
    return round(size * LINE_HEIGHT)


def _fitted(
    text: str, size: int, floor: int, width: int, height: int, weight: int
) -> tuple[list[str], int]:
    natural = line_length(text, size, weight)
    if natural <= width:
        return [text], size
    # Widths grow in step with size, so one measurement spares trying each size.
    single = int(size * width / natural)
    for smaller in range(size, max(floor, single + 1) - 1, -1):
        rows = height // _pitch(smaller)
        if rows > 1 and natural * smaller / size <= rows * width:
            lines = _wrapped(text, smaller, width, rows, weight)
            if all(line_length(line, smaller, weight) <= width for line in lines):
                return lines, smaller
    for smaller in range(single, floor - 1, -1):
        if line_length(text, smaller, weight) <= width:
            return [text], smaller
    lines = _wrapped(text, floor, width, height // _pitch(floor), weight)
    return [_shortened(line, floor, width, weight) for line in lines], floor


def _wrapped(text: str, size: int, width: int, rows: int, weight: int) -> list[str]:
    """The last line takes whatever is left, even if that is too long."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        longer = f"{lines[-1]} {word}"
        if len(lines) >= rows or line_length(longer, size, weight) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _shortened(line: str, size: int, width: int, weight: int) -> str:
    length = line_length(line, size, weight)
    if length <= width:
        return line
    stem = SUFFIX.sub("", line)
    ending = "…" + line[len(stem) :]
    kept = len(stem)
    while kept and length > width:
        kept = max(0, min(kept - 1, int((kept + len(ending)) * width / length) - len(ending) + 1))
        line = stem[:kept].rstrip() + ending
        length = line_length(line, size, weight)
    return line
