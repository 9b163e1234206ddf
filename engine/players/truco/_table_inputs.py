"""All the strategy's inputs: the hand, what tells tables apart, and how the rivals play."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from engine.players.truco._hand_inputs import FOUR, MOST_NEEDED, HandInputs
from engine.players.truco._inputs import PAIR
from engine.players.truco._memory import Habits, Memory, Rate
from engine.players.truco._reading import Look, Reading, lead_of, readings
from engine.players.truco.actions import CARD_ACTIONS
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import NO_CARD, Knowledge
from engine.seats import other_team
from engine.truco.state import HandKind
from engine.truco.styles import MINEIRO, URUGUAYO
from engine.truco.view import TrucoView

_SHARES = 16
_RATES = 10
_LAST_SLOTS = (FOUR, FOUR + 1)
_SHORT_MATCH = 15
_DEGREES = (-64, -32, 0, 24, 48, 80, 128)  # of a look's lead


class TableInputs(HandInputs):
    def __init__(self, view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]) -> None:
        super().__init__(view, known, conduct)
        self._size = len(known.seats) // 2 - 1
        self._second_style = known.style in (MINEIRO, URUGUAYO)  # of the two that a network plays
        self._kind = self._size * 2 + self._second_style
        self._rules()
        self._seating()
        self._shares()
        for slot in _LAST_SLOTS:
            self._history(slot)
        if view.count is not None:
            self._table_counts(view.count)
        memory = Memory(view, known)
        rivals = memory.of_rivals()
        self._habits(rivals)
        self._habits(memory.of_rival())
        if view.count is not None:
            self._habit(rivals.reals, bears=self._count_matters)
        if by_team := readings(view):
            for look in Look:
                self._likeness(look, by_team[other_team(known.team)])
            self._likeness(Look.BY_THUMB, by_team[known.team])  # so that a feint can be learnt

    def _rules(self) -> None:
        view, rules, size, add = self._view, self._view.rules, self._size, self._add
        in_malas = view.target > _SHORT_MATCH and 2 * max(view.score) < view.target
        add(self._kind, 6)
        self._flag(rules.any_answers and size > 0)
        self._flag(rules.plain_ties)
        self._flag(rules.no_flor)
        self._flag(view.kind is HandKind.IRON)
        self._flag(bool(view.duel))
        self._flag(rules.falta_wins and in_malas and not view.duel)
        add(size if rules.clean_pack else None, 3)
        for need in (self._known.we_need, self._known.they_need):
            add((need - MOST_NEEDED - 1) // 2 if need > MOST_NEEDED else None, 8)
        add(size * 3 + self._on_brink, 9)
        add((size * 5 + self._step) * 5 + self._topic, 75)

    def _seating(self) -> None:
        add = self._add
        add(self._size * 6 + self._place, 18)
        add((self._size * 7 + self._stage) * 6 + len(self._view.table), 126)
        add((self._leading * 4 + self._to_come) * 3 + self._partners_to_come, 48)
        holders = [
            (seat == self._slots[FOUR]) * 2 + (seat in self._done) for _, seat in self._shown
        ]
        for holder in [*holders, None, None][:2]:
            add(holder, 4)
        self._stale_signal(1)

    def _shares(self) -> None:
        """The share of the unseen cards that a card beats means the same with any pack."""
        cards = [*map(self._own.get, CARD_ACTIONS), self._shown[0][0] if self._shown else None]
        powers = [self._known.strength[card] if card else NO_CARD for card in cards]
        for power in (*powers, max(self._ours, self._theirs)):
            share = bisect_left(self._unseen, power) * _SHARES // (len(self._unseen) + 1)
            self._add(self._size * _SHARES + share if power >= 0 else None, 3 * _SHARES)

    def _table_counts(self, count: int) -> None:
        view, add, matters = self._view, self._add, self._count_matters
        own = max(count - PAIR + 1, 0)
        add(self._kind * 19 + own if matters and not view.has_flor else None, 6 * 19)
        add(self._second_style * 29 + own if matters and view.has_flor else None, 2 * 29)
        add(min(view.needed_to_win, 30) // 3 if matters else None, 11)
        for slot in _LAST_SLOTS:
            self._seat_counts(slot)
        for seat in self._slots[1:]:
            add(self._piezas_promised(seat) if self._piezas and seat is not None else None, 16)

    def _habits(self, of: Habits) -> None:
        for rate in (of.calls, of.early_calls, of.runs, of.raises):
            self._habit(rate, bears=not self._on_counts)
        for rate in (of.bids, of.faltas, of.refusals) if self._view.count is not None else ():
            self._habit(rate, bears=self._count_matters)

    def _habit(self, rate: Rate, *, bears: bool) -> None:
        """A few chances move it less from the middle than many do."""
        level = _RATES * (rate.times + 1) // (rate.chances + 3)
        self._add(level if bears and rate.chances else None, _RATES)

    def _likeness(self, look: Look, reading: Reading) -> None:
        self.lit += range(self._width, self._width + bisect_right(_DEGREES, lead_of(look, reading)))
        self._width += len(_DEGREES)

    def _piezas_promised(self, seat: int) -> int | None:
        """A flor or a high count promises a pieza, until one has been played."""
        said, flor = self._conduct[seat].said, seat in self._view.flors
        if not self._view.held[seat] or (said is None and not flor):
            return None
        played = any(card in self._piezas for card in self._played(seat))
        return played * 8 + (0 if flor or said is None else 1 + max(said - 25, 0) // 2)
