"""Double-headed, as the pack is sold."""

from cards_art.decks._hungarian.base import Hungarian, draw_knave, draw_rider
from cards_art.decks.classic import Classic
from cards_art.decks.deck import HEIGHT, SIZE, WIDTH, Suit
from cards_art.drawings._hungarian.seasons import SCENES
from cards_art.drawings.busts import WAIST
from cards_art.pen import Pen

_SKIES = {"reds": "cream", "bells": "steel", "leaves": "cream", "acorns": "steel"}
_SKY = "M 0 -42 Q 22 -42 30 -39 L 45.4 -39 45.4 0 0 0"
_CASTLE = """
shape= lime M 0 -9 Q 12 -9 19 0 L 0 0
shape* cream M 4 -7 L 4 -17 6.4 -17 6.4 -15 8.6 -15 8.6 -17 11 -17 11 -5.4
shape= cream M 0 -25 L 4.6 -25 4.6 -7 0 -7
shape= red M 0 -35 L 6.4 -25 0 -25
paint= ink M 0 -14 Q 2 -14 2 -11 L 2 -7 0 -7 M 0 -22 L 1 -21.4 1 -18.6 0 -18.6
"""
_SPRIG = """
line green M 0 -15 L 0 -33
shape* lime M 0 -17 Q 2 -26 11 -26 Q 9 -17 0 -17
shape* green M 0 -25 Q 1 -32 7.4 -33 Q 7 -26 0 -25
shape red O 0 -35 2.6
"""


class HungarianClassic(Hungarian, Classic):
    hungarian_colours = {  # noqa: RUF012
        "reds": ("red", "red", "green"),
        "bells": ("amber", "blue", "red"),
        "leaves": ("green", "green", "red"),
        "acorns": ("hair", "red", "blue"),
    }

    def draw_face(self, pen: Pen, rank: str, suit: Suit) -> None:
        pen.frame("edge", 3.6, SIZE, 0.6, 3)
        for corner in (pen.at(WIDTH, HEIGHT, turn=180), pen):
            self._draw_half(corner.at(WIDTH / 2, HEIGHT / 2), rank, suit)
            self.draw_heading(corner, rank, suit)
        centre = pen.at(WIDTH / 2, HEIGHT / 2)
        if rank in "T9":
            self.draw_columns(centre, rank, suit, two_way=True)
        else:
            centre.draw("shape= gold M 0 -1.1 L 46 -1.1 46 1.1 0 1.1")

    def _draw_half(self, pen: Pen, rank: str, suit: Suit) -> None:
        match rank:
            case "A":
                pen.draw(f"paint= {_SKIES[suit.name]} {_SKY}")
                pen.at(0, 0, 0.78).at(0, -WAIST).draw(SCENES[suit.name])
            case "K":
                draw_rider(pen.at(5, 0))
            case "Q" | "J":
                draw_knave(pen.at(9, 0, 1.07), rank, suit)
            case _:
                pen.draw(_CASTLE if rank == "T" else _SPRIG)
