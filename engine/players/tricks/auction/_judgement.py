"""A learned card play, in every lane at once: it stands for good players in hard's search.

A card's merit is the sum of the weights of the terms that hold for it. A term is a few signs, each
present or, after a `!`, absent.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from engine.players.tricks._trained import weights
from engine.players.tricks.auction._signs import Named, Signs
from engine.players.tricks.auction.facts import Facts
from engine.players.tricks.auction.lanes import Grid, Lanes, Row, Tally, union
from engine.players.tricks.auction.playout import SUITS, TRUMPS, Playout, Variant, no_cards

# A card is e times as likely to gain as to lose against one whose merit is so much less.
MERIT_UNIT = 16
_DIGITS = 8


class Term(NamedTuple):
    weight: int
    table: tuple[str, ...]
    suit: tuple[str, ...]
    card: tuple[str, ...]

    def __str__(self) -> str:
        return " | ".join([f"{self.weight:+}", *map(" ".join, self[1:])]).rstrip()


Judgement = Sequence[Sequence[Term]]  # by place in the trick


class Company(NamedTuple):
    """How the seats are taken to play. With no judgement, all follow the rules of thumb."""

    judgement: Judgement = ()
    bookish: Sequence[Lanes] = ()  # by seat: the lanes in which it follows them anyway


ALL_BOOKISH = Company()


def parsed(text: str) -> list[Term]:
    lines = (line.split("|") for line in text.strip().splitlines())
    return [Term(int(weight), *(tuple(part.split()) for part in parts)) for weight, *parts in lines]


def name_of(variant: Variant) -> str:
    return f"{variant.key.replace('-', '_')}_cards"


@cache
def shipped(variant: Variant) -> Judgement:
    return list(map(parsed, import_module(f"{weights.__name__}.{name_of(variant)}").TERMS))


class _Holding(dict[tuple[str, ...], Lanes]):
    """Where all of some signs hold. Terms that begin alike share the work."""

    def __init__(self, signs: Named, every: Lanes) -> None:
        self._signs, self[()] = signs, every

    def __missing__(self, names: tuple[str, ...]) -> Lanes:
        if len(names) > 1:
            lanes = self[names[:-1]] & self[names[-1:]]
        elif names[0][0] == "!":
            lanes = self[()] ^ self._signs[names[0][1:]]
        else:
            lanes = self._signs[names[0]]
        self[names] = lanes
        return lanes


class Merits:
    """Of the cards of the place whose turn it is."""

    def __init__(self, playout: Playout, facts: Facts, judgement: Judgement) -> None:
        self.signs, self._every = Signs(playout, facts), playout.every
        self._variant = playout.variant
        table = _Holding(self.signs.table, playout.every)
        self._terms = [(term, table[term.table]) for term in judgement[playout.place]]
        self._by_suit: dict[int, tuple[Row, list[tuple[Term, Lanes]]]] = {}

    def of(self, suit: int, card: Row) -> Tally:
        """A card of the suit in each lane, or none. A ninth digit puts any card above none."""
        shared, terms = self._by_suit.get(suit) or self._weigh_suit(suit)
        signs = _Holding(self.signs.of_card(suit, card), self._every)
        holding = ((term.weight, lanes & signs[term.card]) for term, lanes in terms)
        return Tally([*_added(shared, holding, self._every), union(card)])

    def best(self, *, naming: bool = False) -> tuple[Grid, Tally]:
        merit, taken = Tally((0,) * (_DIGITS + 1)), []
        for suit in [TRUMPS] if naming else SUITS:
            for card in self.signs.candidates(suit):
                if any(card):
                    taken.append((suit, card, merit.raise_to(self.of(suit, card))))
        chosen, undecided = no_cards(self._variant), self._every
        for suit, card, better in reversed(taken):
            lanes = better & undecided
            chosen[suit] = [old | new & lanes for old, new in zip(chosen[suit], card, strict=True)]
            undecided ^= lanes
        return chosen, merit

    def _weigh_suit(self, suit: int) -> tuple[Row, list[tuple[Term, Lanes]]]:
        signs = _Holding(self.signs.suits[suit], self._every)
        terms = [(t, both) for t, lanes in self._terms if (both := lanes and lanes & signs[t.suit])]
        halfway = [0] * (_DIGITS - 1) + [self._every]
        shared = _added(halfway, ((t.weight, at) for t, at in terms if not t.card), self._every)
        self._by_suit[suit] = shared, [(term, lanes) for term, lanes in terms if term.card]
        return self._by_suit[suit]


def _added(start: Row, weighted: Iterable[tuple[int, Lanes]], every: Lanes) -> Row:
    """The digits of a sum, less one: what is taken away is added with its digits turned over."""
    gains, losses = [[lanes] for lanes in start], [[0] for _ in start]
    for weight, lanes in weighted:
        if lanes:
            columns = gains if weight > 0 else losses
            for digit in _digits_of(abs(weight)):
                columns[digit].append(lanes)
    for column, lanes in zip(gains, _carried(losses), strict=True):
        column.append(every ^ lanes)
    return list(_carried(gains))


@cache
def _digits_of(weight: int) -> list[int]:
    return [digit for digit in range(_DIGITS) if weight >> digit & 1]


def _carried(columns: list[Row]) -> Iterator[Lanes]:
    """Adds up each column two at a time, which takes half the carries."""
    carries: Row = []
    for column in columns:
        rest, carries = filter(None, column + carries), []
        total = next(rest, 0)
        for one in rest:
            other, odd = next(rest, 0), total ^ one
            carries.append(total & one | odd & other if other else total & one)
            total = odd ^ other if other else odd
        yield total
