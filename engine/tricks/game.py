"""The card play that Cruce, Touti and Toruro share."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, Self, TypeVar

from engine.cards import Card, Cards, without
from engine.events import Event, Kind
from engine.game import Game, State, View
from engine.moves import Move, Refusal, play
from engine.seats import put
from engine.tricks.trick import Laid, Trick, TrickRules


class TrickState(State, Protocol):
    @property
    def turn(self) -> int: ...
    @property
    def table(self) -> tuple[Laid, ...]: ...
    @property
    def tricks(self) -> tuple[Trick, ...]: ...
    @property
    def playing(self) -> bool: ...
    @property
    def players(self) -> tuple[int, ...]: ...
    def _replace(self, *args: Any, **changes: Any) -> Self: ...


@dataclass(frozen=True, kw_only=True)
class TrickView(View):
    trump: str
    table: tuple[Laid, ...]
    winning: int | None  # the seat whose card holds the trick so far
    tricks: tuple[Trick, ...]
    duty: Refusal | None  # why some of this seat's cards may not be played now
    must_beat: bool


S = TypeVar("S", bound=TrickState)
V = TypeVar("V", bound=TrickView)


class TrickGame(Game[S, V]):
    ranks: tuple[str, ...]  # best first

    @abstractmethod
    def rules(self, state: S) -> TrickRules: ...

    @abstractmethod
    def _trick_taken(self, state: S) -> S:
        """Score the trick that was just added to `state.tricks`."""

    def waiting(self, state: S) -> tuple[int, ...]:
        return () if state.deal_over else (state.turn,)

    def _playable(self, state: S) -> tuple[Cards, Refusal | None]:
        return self.rules(state).playable(state.hands[state.turn], state.table)

    def forced(self, state: S) -> Move | None:
        hand = state.hands[state.turn]
        return play(hand[0]) if state.playing and len(hand) == 1 else None

    def _explain(self, state: S, seat: int, move: Move) -> Refusal:
        if state.playing and move in map(play, state.hands[seat]):
            duty = self._playable(state)[1]
            assert duty is not None
            return duty
        return super()._explain(state, seat, move)

    def _lay(self, state: S, card: Card, *announced: Event) -> S:
        seat, players = state.turn, state.players
        laid, played = _laying(seat, card)
        table = (*state.table, laid)
        hands = put(state.hands, seat, without(state.hands[seat], card))
        events = (*state.events, played, *announced)
        if len(table) < len(players):
            turn = players[(players.index(seat) + 1) % len(players)]
            return state._replace(hands=hands, table=table, events=events, turn=turn)
        winner = self.rules(state).winning(table).seat
        tricks = (*state.tricks, Trick(table, winner))
        return self._trick_taken(
            state._replace(hands=hands, table=(), events=events, turn=winner, tricks=tricks)
        )

    def _trick_view(self, state: S, seat: int | None, *, sees_hand: bool) -> dict[str, Any]:
        rules = self.rules(state)
        fields = self._common_view(state, seat, sees_hand=sees_hand)
        return fields | {
            "hand": rules.ordered(fields["hand"], self.pack),
            "trump": rules.trump,
            "table": state.table,
            "winning": rules.winning(state.table).seat if state.table else None,
            "tricks": state.tricks,
            "duty": self._playable(state)[1] if state.playing and seat == state.turn else None,
            "must_beat": rules.duties.beat,
        }


@cache
def _laying(seat: int, card: Card) -> tuple[Laid, Event]:
    return Laid(seat, card), Event(Kind.PLAYED, seat, 0, (card,))
