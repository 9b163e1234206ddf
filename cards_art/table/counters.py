"""What scores are kept with at a real table: beans, matchsticks and chips."""

from cards_art.cache import cached
from cards_art.furniture import block, cut_out, sketch
from cards_art.paths import ellipse
from cards_art.pen import Pen
from cards_art.sprite import Sprite

ROW_WIDTH, ROW_HEIGHT = 250, 36
BEAN = """
paint red M 0 -11 C 6 -11.6 8 -5 7.6 1 C 7.2 8 4 11.6 -1 11 C -7 10 -6.6 5 -5 2.4
    Q -3.8 0 -5 -2.6 C -7 -7 -5 -10.6 0 -11
paint white O -3.2 0 0.9 2.2
paint white M 1 -8.6 Q 5 -7.6 5.2 -2.4 Q 3.4 -6 1 -8.6
"""
MATCH = """
paint gold M -12 -1.7 L 8 -1.7 8 1.7 -12 1.7
paint red O 9.4 0 3.6 2.8
"""
_LAID_MATCH = MATCH.replace("gold", "white").replace("1.7", "2.1")
# Four matches make a square and the fifth crosses it.
SQUARE = ((-14, 0, -90), (0, -14, 0), (14, 0, 90), (0, 14, 180), (0, 0, -45))
CHIP_COLOURS = ("red", "team0", "gold")
CHIPS_TO_A_STACK = 6


@cached
def beans(count: int, target: int) -> Sprite:
    pen = sketch(ROW_WIDTH, ROW_HEIGHT, "panel")
    pitch = ROW_WIDTH / target
    for place in range(target):
        x = (place + 0.5) * pitch
        if place < count:
            # No two beans fall quite alike.
            y, turn = 16 + place * 5 % 3 * 2, place * 47 % 50 - 20
            pen.at(x, y, min(1.15, pitch / 18), turn).draw(BEAN)
        else:
            pen.disc("room", x, 18, min(5, pitch / 3))
    return block(pen)


@cached
def matchsticks(count: int, target: int, halved: bool = False) -> Sprite:
    """In squares of five. When `halved`, a line parts the malas from the buenas."""
    pen = sketch(ROW_WIDTH, ROW_HEIGHT, "panel")
    part, parting = (-(-target // 2), 10) if halved else (target, 0)
    squares = -(-part // len(SQUARE))
    pitch = min(44, (ROW_WIDTH - parting) / (squares * (1 + halved)))
    if halved:
        pen.box("muted", squares * pitch + parting / 2 - 1, 0, 2, ROW_HEIGHT)
    for place in range(target):
        half, within = divmod(place, part)
        square, side = divmod(within, len(SQUARE))
        x, y, turn = SQUARE[side]
        centre = (half * squares + square + 0.5) * pitch + half * parting
        match = pen.at(centre, 18, min(1, pitch / 38)).at(x, y, 1, turn)
        if place < count:
            match.draw(_LAID_MATCH)
        else:
            match.band("room", (-10, 10), 2.6)
    return block(pen)


def chips_shown(amount: int, most: int) -> int:
    """One for one at first and then ever more slowly, so that a large heap still grows."""
    if amount <= CHIPS_TO_A_STACK:
        return max(0, min(amount, most))
    return min(most, round((amount * CHIPS_TO_A_STACK) ** 0.5))


@cached
def pot_chips(count: int) -> Sprite:
    pen = sketch(72, 62, "panel")
    for stack, (x, y) in enumerate(((36, 40), (18, 51), (54, 51))):
        height = min(CHIPS_TO_A_STACK, count - stack * CHIPS_TO_A_STACK)
        _stack(pen.at(x, y, 1.3), height, CHIP_COLOURS[stack])
    if not count:
        pen.paint("room", ellipse(36, 42, 17, 7))
    return block(pen)


@cached
def seat_chips(count: int, owing: bool, ground: str) -> Sprite:
    pen = sketch(24, 26, ground)
    _stack(pen.at(12, 16 + count, 0.88), count, "red" if owing else "team0")
    if not count:
        pen.paint("panel" if ground == "gold" else "muted", ellipse(12, 15, 10.5, 5))
        pen.paint(ground, ellipse(12, 15, 9, 3.7))
    return cut_out(pen, ground)


def _stack(pen: Pen, count: int, colour: str) -> None:
    for level in range(count):
        chip = pen.at((level * 2 % 3 - 1) * 0.5, -level * 3.8)
        chip.paint("room", ellipse(0, 2.6, 12.4, 5.4))
        chip.paint(colour, ellipse(0, 1.8, 12, 5))
        for x, y in ((-7, 4.2), (5, 4.9)) if level % 2 else ((-1, 5.3), (9, 3.2), (-10, 2.8)):
            chip.box("white", x - 1.3, y - 1.6, 2.6, 3)
        if level == count - 1:
            chip.paint("white", ellipse(0, -0.8, 12, 5))
            chip.paint(colour, ellipse(0, -0.8, 11, 4.3))
            chip.paint("white", ellipse(0, -0.8, 6, 2.2))
