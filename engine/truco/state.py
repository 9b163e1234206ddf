"""The state of a Truco match, and the steps that all its parts share."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from engine._tuples import quick_to_replace
from engine.cards import Card, Cards
from engine.events import Event, Events, Kind
from engine.moves import Move
from engine.seats import add, around, team_of, team_seats
from engine.truco.styles import Style, piezas_of, strengths
from engine.truco.table_rules import TableRules

RAISE = Move("raise")
ACCEPT = Move("accept")
DECLINE = Move("decline")
DROP = Move("drop")

DUEL_FALTA = 6


class HandKind(StrEnum):
    NORMAL = "normal"
    ELEVEN = "eleven"  # Mineiro's hand of ten too
    IRON = "iron"


class Topic(StrEnum):
    TRUCO = "truco"
    ELEVEN = "eleven"
    ENVIDO = "envido"
    FLOR = "flor"


# Every move reads these, and reading an enum's member is slow before Python 3.12.
NORMAL_HAND, IRON_HAND = HandKind.NORMAL, HandKind.IRON
ON_TRUCO, ON_ENVIDO, ON_FLOR = Topic.TRUCO, Topic.ENVIDO, Topic.FLOR


def topic_of(detail: str) -> Topic:
    """What a call, or the reason for a score, is about."""
    return next((topic for topic in (Topic.FLOR, Topic.ENVIDO) if topic in detail), Topic.TRUCO)


@quick_to_replace
class Question(NamedTuple):
    """`if_declined` goes to the team that isn't asked. A hand of eleven has no caller: -1.

    Where the worth depends on who wins, `payouts` gives it by team and `if_accepted` is the most.
    """

    topic: Topic
    caller: int
    asked: tuple[int, ...]
    calls: tuple[str, ...]
    if_accepted: int
    if_declined: int
    payouts: tuple[int, ...] = ()

    def worth_to(self, team: int) -> int:
        return self.payouts[team] if self.payouts else self.if_accepted


class Play(NamedTuple):
    """In a view, `card` is None when it is face down."""

    seat: int
    card: Card | None
    down: bool = False


class Round(NamedTuple):
    plays: tuple[Play, ...]
    winner: int | None  # a seat, or None for a tie


class Duel(NamedTuple):
    """A finished duel of pica-pica. `table` is the round that it left unfinished."""

    seats: tuple[int, ...]
    rounds: tuple[Round, ...]
    table: tuple[Play, ...]


@quick_to_replace
class TrucoState(NamedTuple):
    style: Style
    score: tuple[int, ...]
    dealer: int
    hands: tuple[Cards, ...]
    signals_on: bool
    deal_over: bool = True
    winners: tuple[int, ...] = ()
    events: Events = ()
    dealt: tuple[Cards, ...] = ()
    turn_up: Card | None = None
    kind: HandKind = HandKind.NORMAL
    eleven_team: int | None = None
    turn: int = 0
    table: tuple[Play, ...] = ()
    rounds: tuple[Round, ...] = ()
    stake: int = 0
    raiser: int | None = None  # the only team that may call next
    question: Question | None = None
    postponed: Question | None = None  # a truco that waits for an envido
    last_call: tuple[int, int] | None = None  # in this round: the team, and cards down by then
    out: frozenset[int] = frozenset()  # those who dropped, and those who aren't in this duel
    envido_open: bool = False
    flors: tuple[int, ...] = ()  # their seats, from the lead seat
    flors_wait: bool = False  # to be compared when the hand ends
    signals: tuple[Card | None, ...] = ()
    rules: TableRules = TableRules()
    flor_payouts: tuple[int, ...] = ()  # of the flors that wait, as in a Question
    duel: tuple[int, ...] = ()  # its lead seat, then the seat opposite
    duels: tuple[Duel, ...] = ()  # this deal's earlier ones
    old_signals: frozenset[int] = frozenset()  # seats that have played face down since signalling

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def lead(self) -> int:
        return self.duel[0] if self.duel else (self.dealer + 1) % len(self.hands)

    @property
    def target(self) -> int:
        return self.rules.target or self.style.target

    @property
    def blind(self) -> bool:
        return self.kind is IRON_HAND and not self.rules.open_iron

    @property
    def piezas(self) -> Cards:
        return piezas_of(self.style, self.turn_up)

    @property
    def strength(self) -> Mapping[Card, int]:
        return strengths(self.style, self.turn_up, self.rules.clean_pack)

    @property
    def needed_to_win(self) -> int:
        """What the leader lacks, as a falta or a contraflor al resto counts it."""
        return DUEL_FALTA if self.duel else self.target - max(self.score)

    def still_in(self, first: int) -> tuple[int, ...]:
        return _still_in(first, len(self.hands), self.out)

    def next_opponent(self, seat: int) -> int:
        return _next_opponent(seat, len(self.hands), self.out)

    def answerers(self, caller: int, raised: Question | None = None) -> tuple[int, ...]:
        """Who may answer a truco or an envido, or a raise of the question `raised`."""
        if self.rules.any_answers:
            return tuple(seat for seat in self.still_in(caller) if team_of(seat) != team_of(caller))
        return (raised.caller if raised else _next_opponent(caller, len(self.hands), self.out),)

    def told(self, *events: Event) -> "TrucoState":
        fields: list[object] = [*self]
        fields[_EVENTS] = self.events + events
        return tuple.__new__(TrucoState, fields)

    def laid(
        self, hands: tuple[Cards, ...], table: tuple[Play, ...], turn: int, event: Event
    ) -> "TrucoState":
        fields: list[object] = [*self]
        fields[_HANDS], fields[_TABLE], fields[_TURN] = hands, table, turn
        fields[_EVENTS] = (*self.events, event)
        return tuple.__new__(TrucoState, fields)

    def scored(self, team: int, points: int, why: str, ends_hand: bool = False) -> "TrucoState":
        """Ends the match if the points are enough, and does nothing once it has ended."""
        if self.winners:
            return self
        fields: list[object] = [*self]
        fields[_SCORE] = score = add(self.score, team, points)
        fields[_EVENTS] = (*self.events, _scoring(team, points, why))
        if score[team] >= self.target:
            fields[_WINNERS], ends_hand = team_seats(team, len(self.hands)), True
        if ends_hand:
            fields[_DEAL_OVER], fields[_QUESTION] = True, None
        return tuple.__new__(TrucoState, fields)


# The commonest steps set these by their places, which saves `_replace`'s look-ups by name.
_place = TrucoState._fields.index
_HANDS, _TABLE, _TURN, _EVENTS = map(_place, ("hands", "table", "turn", "events"))
_SCORE, _WINNERS, _DEAL_OVER, _QUESTION = map(_place, ("score", "winners", "deal_over", "question"))


@lru_cache(maxsize=1024)
def _scoring(team: int, points: int, why: str) -> Event:
    return Event(Kind.SCORED, amount=points, detail=why, team=team)


@cache
def _still_in(first: int, seats: int, out: frozenset[int]) -> tuple[int, ...]:
    return tuple(seat for seat in around(first, seats) if seat not in out)


@cache
def _next_opponent(seat: int, seats: int, out: frozenset[int]) -> int:
    return next(other for other in _still_in(seat, seats, out) if team_of(other) != team_of(seat))
