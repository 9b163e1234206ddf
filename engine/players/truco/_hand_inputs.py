"""The inputs that describe a hand at any table as the nearest one at a table of four."""

from collections.abc import Sequence

from engine.cards import Card
from engine.moves import Move
from engine.players.truco._inputs import LEVELS, MOST_THREATS, PAIR, Inputs
from engine.players.truco.actions import BETS, CARD_ACTIONS, Action
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import NO_CARD, STYLES, TOP_CARD, Knowledge, losing_tie
from engine.truco.counts import value_of
from engine.truco.rounds import ROUNDS
from engine.truco.state import Topic
from engine.truco.styles import ARGENTINO, MINEIRO, PAULISTA
from engine.truco.view import TrucoView

FOUR = 4
MOST_NEEDED = 24

# About what piezas add to a count, by whether it is a flor.
_PIEZAS_ADD = (4, 6)


class HandInputs(Inputs):
    def __init__(self, view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]) -> None:
        super().__init__(view, known, conduct)
        self._stakes()
        self._position()
        self._cards()
        for slot in range(FOUR):
            self._history(slot)
        if view.count is not None:
            self._counts(view.count)

    def _decides(self, points: int) -> int:
        return 2 * (points >= self._known.we_need) + (points >= self._known.they_need)

    def _as_of_four(self, place: int) -> int:
        """First, last, or between them on the same side."""
        return 0 if not place else 3 if place == len(self._known.seats) - 1 else 2 - place % 2

    def _stakes(self) -> None:
        view, known, question, add = self._view, self._known, self._view.question, self._add
        shift = MINEIRO.target if known.style is MINEIRO else 0
        on_truco = question is not None and question.topic is Topic.TRUCO
        add(list(STYLES).index(ARGENTINO.key if self._piezas else view.style), len(STYLES))
        for need in (known.we_need, known.they_need):
            add(min(need, MOST_NEEDED) - 1 + shift, MOST_NEEDED)
        add(min(max(known.they_need - known.we_need + 12, 0), 24) // 2, 13)
        add((self._step * 3 + self._side(view.raiser)) * 2 + on_truco, 30)
        add(self._on_brink, 3)
        add(self._decides(view.stake), 4)
        add(self._decides(view.next_call[1] if view.next_call else 0), 4)
        add(self._on_counts * 4 + self._decides(known.risked(question)) if question else None, 8)

    def _position(self) -> None:
        view, known, add = self._view, self._known, self._add
        best = max(self._ours, self._theirs)
        add(self._as_of_four(self._place), FOUR)
        add(self._stage * FOUR + self._as_of_four(len(view.table)), 28)
        add(self._topic * FOUR + self._as_of_four(known.seats.index(view.turn)), 20)
        add((self._leading * 3 + min(self._to_come, 2)) * 2 + (self._partners_to_come > 0), 24)
        add(self._level(self._ours) - NO_CARD, LEVELS + 2)
        add(self._level(self._theirs) - NO_CARD, LEVELS + 2)
        add(self._threats(best) if view.table else None, MOST_THREATS + 1)
        tie = losing_tie(view, known)
        add(self._side(tie.team if tie and tie.strength == best else None), 3)
        turn_up = view.turn_up if known.style is PAULISTA else None
        add(self._level(known.strength[turn_up]) if turn_up else None, TOP_CARD)

    def _cards(self) -> None:
        for action in CARD_ACTIONS:
            self._card(self._own.get(action))
        for place in range(ROUNDS):
            self._card(self._shown[place][0] if place < len(self._shown) else None)
        self._stale_signal(0)
        self._flag(self._known.seat in dict(self._view.signals))

    def _card(self, card: Card | None) -> None:
        if card is None:
            self._add(None, LEVELS + MOST_THREATS + 1 + 6)
            return
        power = self._known.strength[card]
        self._add(self._level(power), LEVELS)
        self._add(self._threats(power), MOST_THREATS + 1)
        self._add(((power >= self._theirs) + (power > self._theirs)) * 2 + (power > self._ours), 6)

    def _counts(self, count: int) -> None:
        view, add, matters = self._view, self._add, self._count_matters
        count -= _PIEZAS_ADD[view.has_flor] if self._piezas else 0
        own = min(max(count - PAIR + 1, 0), 19)
        add(own if matters else None, 20)
        add(own // 3 if matters else None, 7)
        if self._on_counts and (asked := view.question):
            last = max(BETS[Move(asked.calls[-1])] - Action.BID, 0)
            add((min(len(asked.calls), 3) - 1) * 3 + last, 9)
            add(min(self._known.risked(asked), 16) // 2, 9)
            add(min(asked.if_declined, 7), 8)
        else:
            add(None, 9 + 9 + 8)
        add(value_of(self._shown[0][0]) if matters and self._shown else None, 8)
        self._flag(view.postponed is not None)
        self._flag(view.flors_wait)
        for slot in range(FOUR):
            self._seat_counts(slot)
