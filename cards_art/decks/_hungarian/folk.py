"""Whole figures, one way up, as the oldest woodcut packs have them."""

from cards_art.decks._hungarian.base import Hungarian
from cards_art.decks.courts import CHIN
from cards_art.decks.deck import HEIGHT, WIDTH, Suit
from cards_art.decks.folk import BORDER, HILL, SPRIG, SUNBURST, Folk
from cards_art.drawings._hungarian.knaves import KNAVES, SCEPTRE
from cards_art.drawings._hungarian.seasons import EMBLEMS, SCENES
from cards_art.drawings.busts import FIST, WAIST
from cards_art.drawings.heads import HEADS
from cards_art.drawings.standing import FIGURES, Figure
from cards_art.pen import Pen

_HEAD_SCALE = 1.25
_EMBLEM_INKS = {"reds": "red", "bells": "amber", "leaves": "blue", "acorns": "blue"}


class HungarianFolk(Hungarian, Folk):
    hungarian_colours = {  # noqa: RUF012
        "reds": ("red", "red", "green"),
        "bells": ("amber", "blue", "red"),
        "leaves": ("green", "green", "red"),
        "acorns": ("ink", "red", "blue"),
    }

    def suit(self, pack: str, letter: str) -> Suit:
        name, look = super().suit(pack, letter)
        return Suit(name, look.recoloured(lime="gold"))

    def draw_face(self, pen: Pen, rank: str, suit: Suit) -> None:
        pen.draw(BORDER)
        centre = pen.at(WIDTH / 2, HEIGHT / 2)
        if rank == "A":
            self._draw_season(centre, suit)
        elif rank in "T9":
            for y in (-24, 28, 52) if rank == "9" else (-22, 3, 28, 53):
                centre.at(0, y - 3, 1.05).draw(SPRIG)
            self.draw_columns(centre.at(0, 0, 0.96), rank, suit, two_way=False)
        else:
            centre.at(2, -2).paint("straw", SUNBURST)
            centre.at(4, 7, 0.92).draw(HILL)
            if rank == "K":
                _draw_figure(centre.at(1, 11, 0.86), FIGURES["knight"], HEADS["king"], SCEPTRE)
            else:
                knave = KNAVES[rank][suit.name]
                dress = suit.look.recoloured(gold="white") if rank == "J" else suit.look
                figure = centre.using(dress).at(7, 8, 0.9)
                _draw_figure(figure, FIGURES["page"], knave.head, knave.held)
        self.draw_heading(pen.at(2, 2.6, 0.96), rank, suit)

    def _draw_season(self, pen: Pen, suit: Suit) -> None:
        sky = pen.at(0, -15, 0.66)
        sky.paint("straw", SUNBURST)
        inked = sky.using(suit.look.recoloured(suit=_EMBLEM_INKS[suit.name]))
        inked.at(0, 0, 1.3).draw(EMBLEMS[suit.name])
        pen.at(0, 50, 0.77).at(0, -WAIST).draw(SCENES[suit.name])
        pen.box("ink", -45, 49.5, 90, 17.5)
        for x in range(-44, 44, 11):
            pen.paint("paper", (x + 64j, x + 11 + 64j, x + 5.5 + 54j))


def _draw_figure(pen: Pen, figure: Figure, head: str, held: str) -> None:
    scale = figure.head_scale * _HEAD_SCALE
    pen.draw(figure.body)
    pen.at(figure.chin.real, figure.chin.imag - CHIN * scale, scale).draw(head)
    grip = pen.at(figure.grip.real, figure.grip.imag, 0.9)
    grip.draw(held)
    grip.draw(FIST)
