"""Measures and draws one line of text.

FreeType takes a millisecond over a name, as long as all the rest of a table. So a line is put
together from letters drawn before, unless it is in a script whose letters affect one another.
"""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from cards_art import fonts
from cards_art.cache import cached
from cards_art.fonts import font
from cards_art.right_to_left import JOINED_FORM, visual_order

BASELINE = 0.92  # in ems from the top of a line
MEASURING_SIZE = 1000  # so large that rounding to pixels changes no width
# Loose accents, Hebrew and Arabic.
NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0483-\u0489\u0590-\u08ff\ufb1d-\ufeff]")


class Stamp(NamedTuple):
    """`left` and `top` are counted from where the text starts on the baseline."""

    coverage: Image.Image
    left: int
    top: int

    @property
    def weight(self) -> int:
        return (self.coverage.width + 8) * self.coverage.height


def line_length(line: str, size: int, weight: int) -> float:
    if NEEDS_SHAPING.search(line):
        return _shaped_length(line, size, weight)
    return size * sum(_advances(line, weight))


def draw_line(
    image: Image.Image, line: str, size: int, weight: int, left: int, rows: range
) -> None:
    """In white on a greyscale image, within those rows of it."""
    if NEEDS_SHAPING.search(line):
        stamps = [(_stamp(*_shaped(line, size, weight)), 0.0)]
    else:
        letters = (_letter(letter, size, weight) for letter in line)
        stamps = list(zip(letters, accumulate(_advances(line, weight), initial=0.0), strict=False))
    # Arabic hangs lower than Latin, and its dots tell its letters apart.
    depth = max((stamp.top + stamp.coverage.height for stamp, _ in stamps), default=0)
    baseline = min(rows.start + round(size * BASELINE), rows.stop - depth)
    # Pillow's checks would take longer than its core takes to paste a letter.
    paste = image.im.paste
    for (coverage, across, down), ems in stamps:
        x, y, mask = left + round(ems * size) + across, baseline + down, coverage.im
        width, height = mask.size
        paste(255, (x, y, x + width, y + height), mask)


@lru_cache(maxsize=1024)
def _advances(line: str, weight: int) -> tuple[float, ...]:
    return tuple(_advance(letter, after, weight) for letter, after in pairwise([*line, ""]))


@lru_cache(maxsize=8192)
def _advance(letter: str, following: str, weight: int) -> float:
    """In ems, with the kerning of the pair. Kerned spaces would run words together on a phone."""
    if " " in (letter, following):
        following = ""
    face = font(MEASURING_SIZE, weight, fonts.SHAPES_TEXT)
    return (face.getlength(letter + following) - face.getlength(following)) / MEASURING_SIZE


@cached
def _letter(letter: str, size: int, weight: int) -> Stamp:
    return _stamp(font(size, weight), letter)


def _stamp(face: ImageFont.FreeTypeFont, glyphs: str) -> Stamp:
    direction = "ltr" if face.layout_engine == ImageFont.Layout.RAQM else None
    left, top, right, bottom = map(round, face.getbbox(glyphs, direction=direction, anchor="ls"))
    coverage = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(coverage).text((-left, -top), glyphs, 255, face, "ls", direction=direction)
    return Stamp(coverage, left, top)


def _shaped(line: str, size: int, weight: int) -> tuple[ImageFont.FreeTypeFont, str]:
    if fonts.SHAPES_TEXT:
        return font(size, weight, True), line
    glyphs = visual_order(line)
    if not JOINED_FORM.search(glyphs):
        return font(size, weight), glyphs
    kept = "".join(glyph for glyph in glyphs if fonts.has_glyph(glyph, joined=True))
    return fonts.font_with_joined_forms(size, weight), kept


@lru_cache(maxsize=1024)
def _shaped_length(line: str, size: int, weight: int) -> float:
    face, glyphs = _shaped(line, size, weight)
    return face.getlength(glyphs)
