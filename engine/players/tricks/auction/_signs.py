"""What a learned card play is told: signs of the table, of a suit and of a card, lane by lane.

Like the facts on which they build, they come from the mover's hand and the cards played.
"""

from collections.abc import Iterator
from itertools import accumulate
from operator import and_, or_, xor
from typing import TypeAlias

from engine.players.tricks.auction.facts import Facts
from engine.players.tricks.auction.lanes import Lanes, Row, at_least, union
from engine.players.tricks.auction.playout import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SUITS,
    TEN,
    TRUMPS,
    Playout,
)

Named: TypeAlias = dict[str, Lanes]

_TRICKS_LEFT = (2, 3, 4, 5, 7, 9)
_PARTNER, _NEXT, _PREVIOUS = 2, 1, 3


class Signs:
    """For four seats. A name that ends in a number means at least so many."""

    def __init__(self, playout: Playout, facts: Facts) -> None:
        self._playout, self._facts, self._every = playout, facts, playout.every
        self._hand = playout.hands[playout.place]
        self._out = [list(map(xor, *r)) for r in zip(playout.unplayed, self._hand, strict=True)]
        # By suit and rank: where another seat holds a better card, and where it holds two.
        self._one_above = [[0, *accumulate(row[:-1], or_)] for row in self._out]
        self._two_above = [
            [0, *accumulate(map(and_, row[:-1], above), or_)]
            for row, above in zip(self._out, self._one_above, strict=True)
        ]
        self._masters = [
            [card ^ card & rival for card, rival in zip(*rows, strict=True)]
            for rows in zip(self._hand, self._one_above, strict=True)
        ]
        self.suits = list(map(self._of_suit, SUITS))
        self.table = self._of_table() | (self._of_trick() if playout.place else {})

    def candidates(self, suit: int) -> Iterator[Row]:
        """The best legal card, the lowest, and between them the cheapest taker or the best."""
        legal = self._facts.legal[suit]
        yield (best := _first(legal))
        rest = list(map(xor, legal, best))
        yield (lowest := _first(rest[::-1])[::-1])
        rest = list(map(xor, rest, lowest))
        if self._playout.place:
            beating = self._playout.beating[suit]
            short = self._every ^ union(map(and_, lowest, beating))
            taker = _first([a & b & short for a, b in zip(rest, beating, strict=True)][::-1])[::-1]
            none = self._every ^ union(taker)
            rest = [card & none | taking for card, taking in zip(rest, taker, strict=True)]
        yield _first(rest)

    def of_card(self, suit: int, card: Row) -> Named:
        def among(row: Row) -> Lanes:
            return union(map(and_, card, row))

        there, others = union(card), list(map(xor, self._hand[suit], card))
        signs = {
            "ace": card[ACE],
            "ten": card[TEN],
            "king": card[KING],
            "honour": card[ACE] | card[TEN],
            "king_or_queen": card[KING] | card[QUEEN],
            "blank": union(card[JACK + 1 :]),
            "beaten": among(self._one_above[suit]),
            "beaten_twice": among(self._two_above[suit]),
            "keeps_higher": among([0, *accumulate(others[:-1], or_)]),
            "keeps_lower": union(map(and_, others, accumulate(card, or_))),
            "keeps_master": there & union(map(and_, others, self._masters[suit])),
            "of_couple": (card[KING] | card[QUEEN]) & self._facts.couple[suit],
        }
        if self._playout.place:
            signs["takes"] = among(self._playout.beating[suit])
        return signs

    def _void(self, turn: int, suit: int) -> Lanes:
        return self._playout.voids[(self._playout.place + turn) % len(self._playout.voids)][suit]

    def _of_suit(self, suit: int) -> Named:
        own, out, playout = self._hand[suit], self._out[suit], self._playout
        most = playout.variant.ranks // 2 + 1
        signs = {
            "trump": self._every if suit == TRUMPS else 0,
            **{f"held_{n}": lanes for n, lanes in enumerate(at_least(own, most - 1), 1)},
            **{f"out_{n}": lanes for n, lanes in enumerate(at_least(out, most), 1)},
            "has_ace": own[ACE],
            "has_ten": own[TEN],
            "ace_out": out[ACE],
            "ten_out": out[TEN],
            "honour_out": out[ACE] | out[TEN],
            "has_master": union(self._masters[suit]),
            "couple": self._facts.couple[suit],
            "couple_out": out[KING] & out[QUEEN] & (self._every ^ playout.melded[suit]),
            "partner_void": self._void(_PARTNER, suit),
            "next_void": self._void(_NEXT, suit),
            "previous_void": self._void(_PREVIOUS, suit),
        }
        if playout.place:
            return signs | {"led": playout.led[suit]}
        return signs | {"ruffable": self._facts.ruffed[suit]}

    def _of_table(self) -> Named:
        playout, facts, trumps = self._playout, self._facts, self.suits[TRUMPS]
        left, place, sides = playout.tricks_left, playout.place, self.suits[TRUMPS + 1 :]
        masters = at_least((suit["has_master"] for suit in sides), 2)
        return {
            **{f"tricks_{n + 1}": self._every * (left > n) for n in _TRICKS_LEFT},
            **{f"trumps_{name}": lanes for name, lanes in trumps.items() if name != "trump"},
            "bidder": playout.bidder[place],
            "attacking": facts.attacking[TRUMPS],
            "bidder_next": playout.bidder[(place + _NEXT) % len(playout.bidder)],
            "trumps_against": facts.trumps_against[TRUMPS],
            "side_masters_1": masters[0],
            "side_masters_2": masters[1],
            "any_couple": union(facts.couple),
            "any_void": union(self._every ^ suit["held_1"] for suit in sides),
        }

    def _of_trick(self) -> Named:
        playout, facts = self._playout, self._facts

        def of_led(name: str) -> Lanes:
            return union(suit[name] & suit["led"] for suit in self.suits)

        honours = at_least((row[rank] for row in playout.table for rank in (ACE, TEN)), 2)
        over = [union(map(and_, *rows)) for rows in zip(self._out, playout.beating, strict=True)]
        return {
            "partner_holds": playout.holder[playout.place - _PARTNER],
            "partner_sure": facts.partner_sure[TRUMPS],
            "ruffed": facts.ruffed[TRUMPS],
            "trumped": union(playout.table[TRUMPS]),
            "honours_1": honours[0],
            "honours_2": honours[1],
            "courts": union(row[KING] | row[QUEEN] for row in playout.table),
            "can_be_topped": union(map(and_, over, playout.led)),
            "can_be_trumped": over[TRUMPS],
            **{
                f"led_{name}": of_led(name)
                for name in ("held_1", "out_1", "out_2", "out_3", "honour_out", "partner_void")
            },
        }


def _first(row: Row) -> Row:
    """In each lane, only the first of the row that is there."""
    firsts, seen = [], 0
    for lanes in row:
        firsts.append(lanes and lanes ^ lanes & seen)
        seen |= lanes
    return firsts
