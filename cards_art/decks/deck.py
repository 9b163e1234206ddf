"""What every deck has to supply, and the parts that they draw alike."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from cards_art.decks.pips import pip_places
from cards_art.drawings import suits
from cards_art.fonts import BOLD
from cards_art.palette import Blend, Colour, Palette, dimmed
from cards_art.pen import Look, Pen

WIDTH, HEIGHT = 100, 144  # of a card, in the units of its drawings
SIZE = complex(WIDTH, HEIGHT)
NUMBERS = {"A": 1, "T": 10, **{str(n): n for n in range(1, 10)}}
COURTS = {"J": "page", "Q": "queen", "K": "king", "10": "page", "11": "knight", "12": "king"}


class Suit(NamedTuple):
    name: str
    look: Look  # with the colours `suit`, and `robe` and `trim` for its figures

    @property
    def french(self) -> bool:
        return self.name in suits.FRENCH

    @property
    def long(self) -> bool:
        return self.name in suits.LONG


class Deck(ABC):
    felt: Colour
    look: Look
    blends: tuple[Blend, ...]
    spanish_pips: Mapping[str, str] = suits.SPANISH
    suit_colours: Mapping[str, tuple[str, str, str]]  # of the suit, the robe and the trim
    rank_weight = BOLD
    # What only the Hungarian pack needs. All of a deck's packs share one palette.
    _more_inks: Mapping[str, Colour] = MappingProxyType({})
    _more_blends: tuple[Blend, ...] = ()

    @abstractmethod
    def draw_face(self, pen: Pen, rank: str, suit: Suit) -> None: ...

    @abstractmethod
    def draw_back(self, pen: Pen) -> None: ...

    @property
    def _full_look(self) -> Look:
        return replace(self.look, colours={**self.look.colours, **self._more_inks})

    @cached_property
    def palette(self) -> Palette:
        lines = {f"{name} line": line for name, line in self.look.edges.items()}
        inks = {**self._full_look.colours, **lines}
        blends = (*self.blends, *self._more_blends)
        return Palette(self.felt, {**inks, "dim": dimmed(inks["paper"])}, blends)

    def suit(self, pack: str, letter: str) -> Suit:
        name = suits.NAMES[pack][letter]
        colour, robe, trim = self.suit_colours[name]
        return Suit(name, self.look.recoloured(suit=colour, robe=robe, trim=trim))

    def draw_rank(self, pen: Pen, rank: str, height: float, width: float) -> None:
        pen.write("10" if rank == "T" else rank, "suit", height, width, self.rank_weight)

    def draw_sign(self, pen: Pen, suit: Suit) -> None:
        """The suit in one colour, as in an index."""
        pen = pen.using(suit.look.solid())
        if suit.french:
            pen.draw(f"paint= suit {suits.FRENCH[suit.name]}")
        else:
            pen.at(0, 0, turn=35 if suit.long else 0).draw(suits.SPANISH_SIGNS[suit.name])

    def draw_pip(self, pen: Pen, suit: Suit) -> None:
        if suit.french:
            self.draw_sign(pen, suit)
        else:
            pen.draw(self.spanish_pips[suit.name])

    def draw_pips(self, pen: Pen, count: int, suit: Suit) -> None:
        """About the pen's origin, in a field 60 wide and 116 tall."""
        for place in pip_places(count, suit.name):
            self.draw_pip(pen.at(*place), suit)

    def draw_indices(self, pen: Pen, rank: str, suit: Suit) -> None:
        inverted = pen.at(WIDTH, HEIGHT, turn=180)
        for corner in (pen, inverted):
            self.draw_rank(corner.at(14, 17.5), rank, 21, 17.5)
            # A standing figure's feet, or its horse, need the lower corner.
            if corner is pen or suit.french:
                self.draw_sign(corner.at(13.5, 38.5, 0.66 if suit.french else 0.78), suit)
