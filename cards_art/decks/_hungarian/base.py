"""What the four designs of the Hungarian pack draw alike."""

from collections.abc import Mapping

from cards_art.decks.deck import WIDTH, Deck, Suit
from cards_art.drawings._hungarian.knaves import KNAVES
from cards_art.drawings._hungarian.suits import NAMES, PIPS
from cards_art.drawings.busts import BUSTS, FIST, HORSE, WAIST
from cards_art.drawings.heads import HEADS
from cards_art.hungarian import RANK_LABELS
from cards_art.pen import Pen

_COLUMN, _TOP = 17.5, 18  # the middle of a sign in the corner
_LOW = 57  # the under-knave's sign: any lower, and the card's points would cover it
_SIGN_SCALE = 1.14
# The rows of the two columns of pips, about the middle of the card.
_ROWS = {"T": (-54, -27, 0, 27, 54), "9": (-54, -18, 18, 54)}


class Hungarian(Deck):
    """Goes before one of the decks, whose inks, back and palette it keeps."""

    hungarian_colours: Mapping[str, tuple[str, str, str]]  # of the suit, the robe and the trim

    def suit(self, pack: str, letter: str) -> Suit:
        name = NAMES[letter]
        colour, robe, trim = self.hungarian_colours[name]
        look = self._full_look.recoloured(suit=colour, robe=robe, trim=trim)
        return Suit(name, look)

    def draw_rank(self, pen: Pen, rank: str, height: float, width: float) -> None:
        pen.write(RANK_LABELS[rank], "suit", height, width, self.rank_weight)

    def draw_sign(self, pen: Pen, suit: Suit) -> None:
        """In full colour, which is how these suits are known."""
        pen.draw(PIPS[suit.name])

    def draw_heading(self, pen: Pen, rank: str, suit: Suit) -> None:
        """From the card's corner. Where a court's sign stands tells its rank, as on a real one."""
        if rank in _ROWS or rank == "A":
            self.draw_rank(pen.at(WIDTH / 2, _TOP + 1), rank, 19, 27)
        else:
            self.draw_rank(pen.at(_COLUMN - 1, _TOP if rank == "J" else _TOP + 24), rank, 16, 21)
        left, right = (_COLUMN, _TOP), (WIDTH - _COLUMN, _TOP)
        places = {"A": (left, right), "K": (left, right), "Q": (left,), "J": ((_COLUMN, _LOW),)}
        for x, y in places.get(rank, ()):
            self.draw_sign(pen.at(x, y, _SIGN_SCALE), suit)

    def draw_columns(self, pen: Pen, rank: str, suit: Suit, *, two_way: bool) -> None:
        """The pips of the X or the IX, about the middle of the card."""
        across = WIDTH / 2 - _COLUMN
        for y in _ROWS[rank]:
            for x in (-across, across):
                inverted = two_way and (y, -x) > (0, 0)
                self.draw_sign(pen.at(x, y, 1.06, 180 * inverted), suit)
        if rank == "9":
            self.draw_sign(pen.at(0, 0, 1.25), suit)


def draw_knave(waist: Pen, rank: str, suit: Suit, *, holding: bool = True) -> None:
    knave, pen = KNAVES[rank][suit.name], waist.at(0, -WAIST)
    pen.draw(knave.bust)
    pen.draw(knave.head)
    if holding:
        grip = pen.at(22, 25)
        grip.draw(knave.held)
        grip.draw(FIST)


def draw_rider(waist: Pen) -> None:
    """The king from the waist up, behind his horse's neck."""
    king = waist.at(-5, -WAIST - 4)
    king.at(0, 4).draw(BUSTS["king"])
    king.draw(BUSTS["king"])
    king.draw(HEADS["king"])
    waist.at(22, 0, 0.72, wide=-1).at(0, -WAIST).draw(HORSE)
