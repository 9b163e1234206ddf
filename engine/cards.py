"""Cards and packs. A card is its name in a record: rank then suit, as in `Td` or `12o`."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]


def rank_of(card: Card) -> str:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def without(cards: Cards, card: Card) -> Cards:
    left = [*cards]
    left.remove(card)
    return tuple(left)


@dataclass(frozen=True)
class Pack:
    """`style` is `french` or `spanish`. `c` is clubs in one and cups in the other."""

    style: str
    ranks: tuple[str, ...]
    suits: tuple[str, ...]
    left_out: frozenset[Card] = frozenset()

    @cached_property
    def cards(self) -> Cards:
        """Suit by suit. Checkable deals shuffle this order, so it must never change."""
        every = (rank + suit for suit in self.suits for rank in self.ranks)
        return tuple(card for card in every if card not in self.left_out)


FRENCH_SUITS = ("c", "d", "h", "s")
SPANISH_SUITS = ("o", "c", "e", "b")

FRENCH_40 = Pack("french", ("A", "2", "3", "4", "5", "6", "7", "J", "Q", "K"), FRENCH_SUITS)
FRENCH_24 = Pack("french", ("A", "9", "T", "J", "Q", "K"), FRENCH_SUITS)
SPANISH_40 = Pack("spanish", ("1", "2", "3", "4", "5", "6", "7", "10", "11", "12"), SPANISH_SUITS)
