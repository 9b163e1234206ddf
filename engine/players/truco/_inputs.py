"""What the learnt strategy's inputs are made from, and the fields that describe one seat.

scripts/truco_training/features.hpp mirrors the inputs field for field: a change to them needs the
same change there, and a new training run.
"""

from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum

from engine.cards import Card, suit_of
from engine.players.truco.actions import Action, cards_by_action
from engine.players.truco.history import Bet, Conduct
from engine.players.truco.knowledge import (
    FACE_DOWN,
    NO_CARD,
    TOP_CARD,
    Knowledge,
    best_on_table,
)
from engine.seats import team_of
from engine.truco.counts import count_of, is_flor, value_of
from engine.truco.rounds import ROUNDS
from engine.truco.state import HandKind, Play, Topic
from engine.truco.styles import PAULISTA
from engine.truco.view import TrucoView

LEVELS = 14
MOST_THREATS = 12
PAIR = 20  # the least that two cards of one suit count
NOBODY, US, THEM, TIED = range(4)

_TOPICS = (None, Topic.TRUCO, Topic.ELEVEN, Topic.ENVIDO, Topic.FLOR)
# Each of Uruguayo's strengths as the level that about as many cards beat in Argentino.
_URUGUAYO_LEVELS = (0, 1, 2, 3, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 10, 10, 11, 12, 13)
# How far round the table the seat in each slot is, by the table's size. Odd slots are rivals.
_OFFSETS = {2: (0, 1), 4: (0, 1, 2, 3), 6: (0, 1, 2, 5, 4, 3)}
_SLOTS = 6
_COUNT_BETS = len(Action) - Action.ACCEPT


class _Standing(IntEnum):
    """How a card stood when it was played."""

    OPENED = 0
    UNDER = 1
    LEVEL = 2
    OVER = 3
    BEHIND_PARTNER = 4


_BETS, _STANDINGS = len(Bet), len(_Standing)


class Inputs:
    """Fields are added in order. Each has some inputs, and lights one of them or none."""

    def __init__(self, view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]) -> None:
        self.lit: list[int] = []
        self._width = 0
        self._view, self._known, self._conduct = view, known, conduct
        strength, seats = known.strength, known.seats
        self._slots: list[int | None] = [seats[offset] for offset in _OFFSETS[len(seats)]]
        self._slots += [None] * (_SLOTS - len(seats))
        self._piezas = view.piezas
        self._gap = 0
        if known.style is PAULISTA and view.turn_up:
            self._gap = (strength[view.turn_up] + 1) % TOP_CARD
        self._unseen = sorted(map(strength.__getitem__, known.unseen))
        self._own = cards_by_action(view, known)
        shown = [(c, p.seat) for p in known.partners if p.seat not in view.out for c in p.holds]
        self._shown = sorted(shown, key=lambda held: -strength[held[0]])
        self._tables = [*(finished.plays for finished in view.rounds), view.table, ()]

        self._ours, self._theirs = ours, theirs = best_on_table(view, known)
        leading = US if ours > theirs else THEM if theirs > ours else TIED
        self._leading = leading if view.table else NOBODY
        first = (self._side(view.rounds[0].winner) or TIED) if view.rounds else NOBODY
        self._stage = first + 3 * (len(view.rounds) == ROUNDS - 1)
        self._done = view.out | {play.seat for play in view.table}
        self._to_come = len(set(seats[1::2]) - self._done)
        self._partners_to_come = len(set(seats[2::2]) - self._done)
        self._place = -seats.index(view.lead) % len(seats)

        on_brink = view.score.index(max(view.score)) if view.kind is HandKind.ELEVEN else None
        self._on_brink = self._side(on_brink)
        self._step = known.style.stakes.index(view.stake)
        topic = view.question.topic if view.question else None
        self._topic = _TOPICS.index(topic)
        self._on_counts = topic in (Topic.ENVIDO, Topic.FLOR)
        may_bid = view.envido_open and not view.rounds and view.raiser is None
        self._count_matters = self._on_counts or may_bid

    def _add(self, value: int | None, size: int) -> None:
        if value is not None:
            self.lit.append(self._width + value)
        self._width += size

    def _flag(self, on: bool) -> None:
        if on:
            self.lit.append(self._width)
        self._width += 1

    def _level(self, strength: int) -> int:
        """On one scale for every style, in which the best plain card is about a 9."""
        if self._piezas and strength >= 0:
            return _URUGUAYO_LEVELS[strength]
        return strength + (0 <= strength < self._gap)  # the gap that Paulista's top rank leaves

    def _threats(self, strength: int) -> int:
        return min(len(self._unseen) - bisect_right(self._unseen, strength), MOST_THREATS)

    def _side(self, seat_or_team: int | None) -> int:
        if seat_or_team is None:
            return NOBODY
        return US if team_of(seat_or_team) == self._known.team else THEM

    def _played(self, seat: int) -> list[Card]:
        return [p.card for table in self._tables for p in table if p.seat == seat and p.card]

    def _stale_signal(self, number: int) -> None:
        """The limit that a partner's signal still sets, once its card has been played."""
        level = None
        for seat, holds, limit in self._known.partners[number : number + 1]:
            if not holds and self._view.held[seat] and seat in dict(self._view.signals):
                level = self._level(limit)
        self._add(level, LEVELS)

    def _history(self, slot: int) -> None:
        seat = self._slots[slot]
        if seat is None:
            self._add(None, 1 + ROUNDS * _BETS + 2 * (LEVELS + 1 + _STANDINGS))
            return
        self._flag(seat in self._view.out)
        bets = self._conduct[seat].bets
        for number in range(ROUNDS):
            if bets:
                self.lit += sorted(self._width + bet for when, bet in bets if when == number)
            self._width += _BETS
            if number < ROUNDS - 1:
                self._play(seat, self._tables[number])

    def _play(self, seat: int, table: Sequence[Play]) -> None:
        ours = theirs = NO_CARD
        for play in table:
            power = self._known.power(play)
            if play.seat == seat:
                self._add(self._level(power) - FACE_DOWN, LEVELS + 1)
                self._add(standing_of(power, ours, theirs), _STANDINGS)
                return
            if team_of(play.seat) == team_of(seat):
                ours = max(ours, power)
            else:
                theirs = max(theirs, power)
        self._width += LEVELS + 1 + _STANDINGS

    def _seat_counts(self, slot: int) -> None:
        seat = self._slots[slot]
        if seat is None:
            self._add(None, 1 + _COUNT_BETS + 8 + 9 + slot % 2 * 3 * LEVELS)
            return
        conduct, played = self._conduct[seat], self._played(seat)
        self._flag(seat in self._view.flors)
        self.lit += [self._width + bet - Action.ACCEPT for bet in sorted(conduct.count_bets)]
        self._width += _COUNT_BETS
        self._add(value_of(played[0]) if self._count_matters and played else None, 8)
        self._add(count_said(conduct), 9)
        if slot % 2:
            implied = [self._level(self._known.strength[c]) for c in self._implied(seat, played)]
            held = self._view.held[seat]
            self._add(min(implied) if implied else None, LEVELS)
            self._add((held - 1) * LEVELS + max(implied) if implied else None, 2 * LEVELS)

    def _implied(self, seat: int, played: Sequence[Card]) -> list[Card]:
        """The unseen cards that would explain the seat's flor or count."""
        said, flor, piezas = self._conduct[seat].said, seat in self._view.flors, self._piezas
        if not self._view.held[seat] or (said is None and not flor):
            return []
        if piezas:
            return [
                card
                for card in (self._known.unseen if len(played) == ROUNDS - 1 else ())
                if is_flor((*played, card), piezas) == flor
                and said in (None, count_of((*played, card), piezas))
            ]
        pair_shown = len({suit_of(card) for card in played}) < len(played)
        return [
            card
            for shown in played
            for card in self._known.unseen
            if suit_of(card) == suit_of(shown)
            if flor or (not pair_shown and PAIR + value_of(shown) + value_of(card) == said)
        ]


def count_said(conduct: Conduct) -> int | None:
    """One of nine values, of which the first is that it conceded."""
    if conduct.said is None:
        return None if conduct.conceded_to is None else 0
    return 1 + min(max(conduct.said - 18, 0), 15) // 2


def standing_of(power: int, ours: int, theirs: int) -> _Standing:
    if ours == theirs == NO_CARD:
        return _Standing.OPENED
    if ours > theirs:
        return _Standing.BEHIND_PARTNER
    return _Standing(_Standing.UNDER + (power >= theirs) + (power > theirs))
