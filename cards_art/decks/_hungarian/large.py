"""A huge numeral and suit, beside a slab with the season, the pips or the portrait."""

from cards_art.decks._hungarian.base import Hungarian, draw_knave
from cards_art.decks.deck import HEIGHT, Suit
from cards_art.decks.large import MARGIN, SLAB_LEFT, SLAB_WIDTH, LargeIndex
from cards_art.decks.pips import pairs
from cards_art.drawings._hungarian.seasons import EMBLEMS
from cards_art.drawings._hungarian.suits import SIGNS
from cards_art.drawings.busts import BUSTS, HORSE, WAIST
from cards_art.drawings.heads import HEADS
from cards_art.pen import Pen

_PIPS = {"T": pairs(11, -52, -26, 0, 26, 52), "9": [*pairs(11, -52, -26, 26, 52), (0, 0)]}
_PLACES: dict[str, tuple[tuple[float, float], ...]] = {
    "A": ((0, -49), (0, 49)),
    "K": (),
    "Q": ((0, -47),),
    "J": ((0, 47),),
}
_FOOT = HEIGHT / 2 - MARGIN


class HungarianLarge(Hungarian, LargeIndex):
    hungarian_colours = {  # noqa: RUF012
        "reds": ("red", "ink", "mist"),
        "bells": ("amber", "ink", "slate"),
        "leaves": ("green", "ink", "mist"),
        "acorns": ("ink", "slate", "mist"),
    }

    def suit(self, pack: str, letter: str) -> Suit:
        name, look = super().suit(pack, letter)
        return Suit(name, look.recoloured(steel="mist"))

    def draw_sign(self, pen: Pen, suit: Suit) -> None:
        pen.using(suit.look).draw(SIGNS[suit.name])

    def draw_face(self, pen: Pen, rank: str, suit: Suit) -> None:
        pen.box("suit", SLAB_LEFT, MARGIN, SLAB_WIDTH, HEIGHT - 2 * MARGIN, 3)
        slab = pen.at(SLAB_LEFT + SLAB_WIDTH / 2, HEIGHT / 2)
        reversed_out = suit._replace(look=suit.look.recoloured(suit="paper", paper="suit"))
        if rank == "A":
            slab.using(reversed_out.look).at(0, 0, 0.98).draw(EMBLEMS[suit.name])
        elif rank in "KQJ":
            self._draw_portrait(slab, rank, suit)
            self._trim(pen)
        for x, y in _PIPS.get(rank) or _PLACES[rank]:
            self.draw_sign(slab.at(x, y, 0.86 if rank in _PIPS else 1.3), reversed_out)
        self.draw_rank(pen.at(25, 24), rank, 34, 39)
        self.draw_sign(pen.at(25, 61, 1.5), suit)

    def _draw_portrait(self, slab: Pen, rank: str, suit: Suit) -> None:
        if rank == "K":
            king = slab.at(0, -28, 1.35)
            king.draw(BUSTS["king"])
            king.draw(HEADS["king"])
            slab.box("robe", -SLAB_WIDTH / 2, 18, SLAB_WIDTH, _FOOT - 18)
            slab.at(5, _FOOT, 1.02).at(0, -WAIST).draw(HORSE)
        else:
            draw_knave(slab.at(0, _FOOT if rank == "Q" else 26, 1.45), rank, suit, holding=False)
