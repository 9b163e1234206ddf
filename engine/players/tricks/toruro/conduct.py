"""What a seat has done in this deal, and how well each possible hand explains it."""

from dataclasses import dataclass, field
from itertools import combinations
from math import prod
from typing import NamedTuple

from engine.events import Kind
from engine.players.tricks.clues import plays_by_trick
from engine.players.tricks.toruro import tactics
from engine.players.tricks.toruro._habits import whims
from engine.players.tricks.toruro.model import (
    HAND_SIZE,
    POWER,
    TRUMPS,
    Hand,
    answers,
    beats,
    leads,
    numbering_in,
    without,
)
from engine.tricks.toruro_state import ToruroView

# The chance of staying, from 3 short of the strength that the rules of thumb ask for to 2 over.
_STAYS = (0.02, 0.1, 0.25, 0.8, 0.92, 0.99)
_SHORT_BY = 3
# The chance that a card outside trumps is kept in the exchange, by power.
_KEEPS = (0, 0.02, 0.02, 0.02, 0.02, 0.02, 0.03, 0.04, 0.08, 0.15, 0.8)
# Any hand explains a little, because people and other programs have their own habits.
_WHIM = 0.02
_ODD_CARD = 0.25
# Not zero, so that a walk that starts on an impossible deal can tell which way is out.
_IMPOSSIBLE = 1e-12


class Play(NamedTuple):
    card: int
    led: int
    best: int  # the card that held the trick; 0 for a lead
    last: bool


@dataclass
class Conduct:
    must_beat: bool
    needed: int | None = None  # the strength that staying called for, if there was a choice
    passed: bool = False
    exchanged: int | None = None
    plays: list[Play] = field(default_factory=list)
    whim: float = 0  # the chance of staying on any hand; below zero, of passing

    def likelihood(self, hand: Hand) -> float:
        """`hand` is the three cards after any exchange, including those played since."""
        return (self._before_play(hand) + _WHIM) * self._in_play(hand)

    def _before_play(self, hand: Hand) -> float:
        if self.exchanged is None:
            return 1 - self._stays(hand) if self.passed else self._stays(hand)
        likelihood = 0.0
        for kept in combinations(hand, HAND_SIZE - self.exchanged):
            keeps = prod(_KEEPS[card & POWER] for card in kept if card < TRUMPS)
            likelihood += self._stays(kept) * keeps
        return likelihood

    def _stays(self, cards: Hand) -> float:
        if self.needed is None:
            return 1
        step = tactics.strength(cards) - self.needed + _SHORT_BY
        soundly = _STAYS[min(max(step, 0), len(_STAYS) - 1)]
        return soundly * (1 - abs(self.whim)) + max(self.whim, 0)

    def _in_play(self, hand: Hand) -> float:
        likelihood = 1.0
        for card, led, best, last in self.plays:
            if best:
                legal = answers(hand, led, best, self.must_beat)
                usual = tactics.answer(hand, led, best, last, self.must_beat)
            else:
                legal, usual = leads(hand), tactics.lead(hand)
            if card != usual:
                likelihood *= _ODD_CARD if card in legal else _IMPOSSIBLE
            hand = without(hand, card)
        return likelihood


def conduct_by_seat(view: ToruroView) -> dict[int, Conduct]:
    """For every seat that has stayed or passed."""
    whim, spoken = whims(view), (*view.players, *view.passed)
    conduct = {seat: Conduct(view.must_beat, whim=whim[seat]) for seat in spoken}
    stayed, to_speak = 0, view.seats
    for kind, seat, amount, *_ in view.events:
        if kind in (Kind.STAYED, Kind.PASSED):
            to_speak -= 1
            conduct[seat].needed = tactics.strength_needed(stayed, to_speak)
            conduct[seat].passed = kind is Kind.PASSED
            stayed += kind is Kind.STAYED
        elif kind in (Kind.KEPT, Kind.EXCHANGED):
            conduct[seat].exchanged = amount
    number = numbering_in(view)
    for plays in plays_by_trick(view):
        best = 0
        for place, (seat, name) in enumerate(plays, 1):
            card, led = number[name], number[plays[0].card]
            conduct[seat].plays.append(Play(card, led, best, place == len(view.players)))
            if not best or beats(card, best):
                best = card
    return conduct
