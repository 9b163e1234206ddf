"""Suits of stained glass, and the seasons and the courts against the moon."""

from cards_art.decks._hungarian.base import Hungarian, draw_knave, draw_rider
from cards_art.decks.deck import HEIGHT, WIDTH, Suit
from cards_art.decks.night import LIGHTS, ORBIT, PLINTH, WASHES, Night
from cards_art.drawings._hungarian.seasons import EMBLEMS
from cards_art.paths import star
from cards_art.pen import Look, Pen

_GLASS = Look(
    {**Night.look.colours, **LIGHTS, "lime": WASHES["green"], "ink": WASHES["red"]},
    Night.look.outline,
    {**WASHES, "lime": LIGHTS["green"], "green": LIGHTS["green"]},
).recoloured(blush="white")


class HungarianNight(Hungarian, Night):
    hungarian_colours = {  # noqa: RUF012
        "reds": ("red", "red", "blue"),
        "bells": ("gold", "gold", "red"),
        "leaves": ("green", "green", "blue"),
        "acorns": ("blue", "blue", "red"),
    }

    def draw_sign(self, pen: Pen, suit: Suit) -> None:
        super().draw_sign(pen.using(_GLASS), suit)

    def draw_face(self, pen: Pen, rank: str, suit: Suit) -> None:
        centre = pen.at(WIDTH / 2, HEIGHT / 2)
        if rank == "A":
            moon = centre.at(0, 10)
            moon.disc("moon", 0, 0, 36)
            moon.draw(ORBIT)
            moon.using(suit.look.solid()).at(0, 0, 1.3).draw(EMBLEMS[suit.name])
            _draw_stars(centre, (36, 56, 4), (26, 62, 2.2))
        elif rank in "T9":
            _draw_stars(centre, (0, -27, 5), (0, 27, 5), (0, 54, 3), (0, 0, 7))
            self.draw_columns(centre, rank, suit, two_way=False)
        else:
            self._draw_bust(centre, rank, suit)
        self.draw_heading(pen, rank, suit)

    def _draw_bust(self, pen: Pen, rank: str, suit: Suit) -> None:
        pen.disc("moon", 10, -8, 31)
        waist = pen.at(0, 40)
        if rank == "K":
            draw_rider(waist.at(1, 0, 1.1))
        else:
            draw_knave(waist.at(9, 0, 1.12), rank, suit)
        waist.at(0, 0, 0.62, wide=1.86).draw(PLINTH)
        _draw_stars(waist, (0, 11, 6))


def _draw_stars(pen: Pen, *stars: tuple[float, float, float]) -> None:
    for x, y, size in stars:
        pen.at(x, y).paint("edge", star(4, size, size / 3.5))
