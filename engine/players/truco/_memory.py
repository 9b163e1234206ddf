"""How the rivals have bet in the match's earlier hands, read from the public events.

scripts/truco_training/memory.hpp mirrors it.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from engine.events import Events, Kind
from engine.players.truco.history import usual_hands
from engine.players.truco.knowledge import Knowledge
from engine.seats import team_of, team_seats
from engine.truco.envido import ENVIDO, FALTA_ENVIDO, REAL_ENVIDO
from engine.truco.state import Topic
from engine.truco.view import TrucoView

# What a seat may do in a hand, as bits.
_CALLED, _EARLY, _RAISED, _STAYED, _RAN = (1 << n for n in range(5))
_BID, _REAL, _FALTA, _TOOK, _REFUSED = (1 << n for n in range(5, 10))
_ANSWERS = {
    (Kind.ACCEPTED, Topic.TRUCO.value): _STAYED,
    (Kind.DECLINED, Topic.TRUCO.value): _RAN,
    (Kind.ACCEPTED, Topic.ENVIDO.value): _TOOK,
    (Kind.DECLINED, Topic.ENVIDO.value): _REFUSED,
}
_BIDS = {ENVIDO.verb: _BID, REAL_ENVIDO.verb: _BID | _REAL, FALTA_ENVIDO.verb: _BID | _FALTA}
_BETS = frozenset((Kind.CALLED, Kind.ACCEPTED, Kind.DECLINED))


class Rate(NamedTuple):
    times: int
    chances: int

    def share(self, usual: float, weight: float) -> float:
        """As if it had already had `weight` chances, and taken the `usual` share of them."""
        return (self.times + usual * weight) / (self.chances + weight)


class Habits(NamedTuple):
    calls: Rate  # of the hands: a truco or a raise
    early_calls: Rate  # in the first round
    runs: Rate  # of the hands in which it was asked
    raises: Rate
    bids: Rate  # of the hands without a flor: any envido
    faltas: Rate
    refusals: Rate  # of the envidos that it answered
    reals: Rate  # of the hands without a flor


class _Hand(NamedTuple):
    deeds: list[int]  # by seat
    with_flor: bool


class Memory:
    def __init__(self, view: TrucoView, known: Knowledge) -> None:
        self._view, self._rivals = view, known.seats[1::2]
        self._habits = _recalled(view.earlier, view.seats, known.style.calls)

    def of_rivals(self) -> Habits:
        return self._habits(team_seats(team_of(self._rivals[0]), self._view.seats))

    def of_rival(self) -> Habits:
        """The seat that has called, or else the one that would answer."""
        question = self._view.question
        if question and question.caller >= 0:
            return self._habits((question.caller,))
        return self._habits(tuple(s for s in self._rivals if s not in self._view.out)[:1])


@lru_cache(maxsize=8)  # every decision of a deal has the same past
def _recalled(
    events: Events, seats: int, trucos: tuple[str, ...]
) -> Callable[[tuple[int, ...]], Habits]:
    return cache(partial(_habits, [_deeds_in(hand, seats, trucos) for hand in usual_hands(events)]))


def _habits(hands: list[_Hand], seats: tuple[int, ...]) -> Habits:
    every = [reduce(or_, (hand.deeds[seat] for seat in seats), 0) for hand in hands]
    plain = [done for done, hand in zip(every, hands, strict=True) if not hand.with_flor]
    asked = [done for done in every if done & (_STAYED | _RAN | _RAISED)]
    return Habits(
        _rate(every, _CALLED | _RAISED),
        _rate(every, _EARLY),
        _rate(asked, _RAN),
        _rate(asked, _RAISED),
        _rate(plain, _BID),
        _rate(plain, _FALTA),
        _rate([done for done in plain if done & (_TOOK | _REFUSED)], _REFUSED),
        _rate(plain, _REAL),
    )


def _rate(hands: list[int], deeds: int) -> Rate:
    return Rate(len([done for done in hands if done & deeds]), len(hands))


@lru_cache(maxsize=256)
def _deeds_in(hand: Events, seats: int, trucos: tuple[str, ...]) -> _Hand:
    deeds = [0] * seats
    early, with_flor, truco_open = True, False, False
    for event in hand:
        kind = event.kind
        if kind in _BETS:
            if event.detail in trucos and kind is Kind.CALLED:
                deed, truco_open = _RAISED if truco_open else _CALLED | _EARLY * early, True
            else:
                deed = _ANSWERS.get((kind, event.detail)) or _BIDS.get(event.detail, 0)
                truco_open &= deed != _STAYED
            deeds[event.speaker] |= deed
        with_flor |= kind is Kind.FLOR
        early &= kind not in (Kind.WON_ROUND, Kind.TIED)
    return _Hand(deeds, with_flor)
