"""Plates, bubbles and badges: the small drawn things that are the same for every deck."""

from PIL import Image, ImageDraw

from cards_art.cache import cached
from cards_art.fonts import BLACK, drawable
from cards_art.palette import FURNITURE, INDEX, PLAIN
from cards_art.paths import star
from cards_art.pen import Look, Pen
from cards_art.sprite import Sprite, mask_without

LOOK = Look({**FURNITURE, "ink": FURNITURE["room"]}, outline=0)
TAIL = 8

PERSON = """
paint panel O 0 -4 4.4
paint= panel M 0 2 Q 7 2 7.6 8.5 L 0 8.5
"""
ROBOT = """
paint= panel M 0 -5 L 5.5 -5 Q 7.5 -5 7.5 -3 L 7.5 5 Q 7.5 7 5.5 7 L 0 7
paint= panel M 0 -9.5 L 1.3 -9.5 1 -5 0 -5
paint* white O 3.2 -0.4 1.9
paint= white M 0 3.4 L 3 3.4 3 4.8 0 4.8
"""
CROSS = "band* panel M -5 -5 L 5 5"
HOURGLASS = """
paint white O 0 0 8
paint red O 0 0 6.8
paint= white M 0 -4.4 L 3.6 -4.4 0.7 0 3.6 4.4 0 4.4
"""
DIAMOND = "M 0 -17 Q 1.6 -17 3 -15.6 L 15.6 -3 Q 18 0 15.6 3 L 3 15.6 Q 1.6 17 0 17"
CROWN = """
paint= gold M 0 -9 L 5 0 11 -6 9 6 0 6
paint= gold M 0 7.5 L 9 7.5 9 10.5 0 10.5
paint gold O 0 -9 2.1 O 11 -6.5 1.9 O -11 -6.5 1.9
"""


def sketch(width: int, height: int, ground: str) -> Pen:
    return Pen.blank(width, height, FURNITURE[ground], LOOK)


def block(pen: Pen) -> Sprite:
    """Pasted whole, ground and all, which is quickest."""
    return Sprite.of(PLAIN.indices(pen.finished()))


def cut_out(pen: Pen, ground: str, text: str = "") -> Sprite:
    pixels = PLAIN.indices(pen.finished())
    return Sprite.of(pixels, mask_without(pixels, INDEX[ground]), text)


@cached
def panel(width: int, height: int, fill: str, ground: str, rim: str = "") -> Sprite:
    pen = sketch(width, height, ground)
    radius = min(13, height / 2)
    pen.box(rim or fill, 0, 0, width, height, radius)
    if rim:
        pen.box(fill, 2, 2, width - 4, height - 4, radius - 2)
    return block(pen) if ground == "room" else cut_out(pen, ground)


@cached
def bubble(width: int, height: int, towards: complex) -> Sprite:
    """Larger by `TAIL` on the side to which its tail points: -1 is left, 1j down."""
    size = complex(width + TAIL * abs(towards.real), height + TAIL * abs(towards.imag))
    pen = sketch(round(size.real), round(size.imag), "shade")
    middle = (size - towards * TAIL) / 2
    body = pen.at(middle.real, middle.imag)
    body.box("white", -width / 2, -height / 2, width, height, 13)
    edge = complex(towards.real * (width / 2 - 1), towards.imag * (height / 2 - 1))
    body.paint("white", (edge + towards * 9j, edge + towards * (TAIL + 1), edge - towards * 9j))
    return cut_out(pen, "shade")


def team_colour(team: int | None) -> str:
    return "muted" if team is None else f"team{team % 2}"


@cached
def badge(team: int | None, size: int, ground: str, glyph: str = "") -> Sprite:
    """One team's is round and the other's a diamond, so neither is told by colour alone."""
    pen = sketch(size, size, ground)
    inner = pen.at(size / 2, size / 2, size / 36)
    if team_colour(team) == "team1":
        inner.at(0, 0, 1.04).draw(f"paint= panel {DIAMOND}")
        inner.at(0, 0, 0.95).draw(f"paint= team1 {DIAMOND}")
    else:
        inner.disc("panel", 0, 0, 16.5)
        inner.disc(team_colour(team), 0, 0, 15)
    if glyph:
        inner.at(0, -0.5, 0.9).draw(glyph)
    return cut_out(pen, ground)


@cached
def emblem(drawing: str, size: int, ground: str, span: float) -> Sprite:
    """A drawing that is `span` units across, about the origin."""
    pen = sketch(size, size, ground)
    pen.at(size / 2, size / 2, size / span).draw(drawing)
    return cut_out(pen, ground)


@cached
def token(mark: str, size: int, fill: str, ink: str, ground: str) -> Sprite:
    """A button with a letter or a small number on it."""
    pen = sketch(size, size, ground)
    draw_token(pen.at(size / 2, size / 2), mark, size, fill, ink)
    return cut_out(pen, ground, mark)


def draw_token(pen: Pen, mark: str, size: float, fill: str, ink: str) -> None:
    pen = pen.using(LOOK)
    pen.disc(ink, 0, 0, size / 2)
    pen.disc(fill, 0, 0, size / 2 - 1.6)
    if letters := drawable(mark):
        pen.write(letters, ink, size * 0.48, size * 0.66, BLACK)


@cached
def winner_tab(size: int, colour: str = "gold") -> Sprite:
    """Square, because it lies on cards of any colour and straight edges need no blending."""
    pen = sketch(size, size, colour)
    pen.at(size / 2, size / 2 + 0.5).paint("panel", star(5, size * 0.44, size * 0.19))
    shape = Image.new("1", (size, size))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, size - 1, size - 1), size // 5, 1)
    return Sprite.of(PLAIN.indices(pen.finished()), shape)
