"""Truco Paulista and Mineiro: face-down cards, the hand of eleven and the iron hand.

House rulings: after a tie the first tied card opens; four face-down cards tie; either partner
answers a hand of eleven; an iron hand with three ties is dealt again.
"""

from collections.abc import Sequence
from functools import cache

from engine.cards import Card
from engine.events import Event, Kind
from engine.game import Option
from engine.moves import Move, Moves, play
from engine.seats import other_team, team_seats
from engine.truco import stakes, table_rules
from engine.truco.game import Truco, unplayed_places
from engine.truco.state import IRON_HAND, RAISE, HandKind, Play, Question, Topic, TrucoState


@cache
def _down(card: Card) -> Move:
    return Move("down", (card,))


class Brazilian(Truco):
    options: tuple[Option, ...] = (
        table_rules.SIGNALS,
        table_rules.CLEAN_PACK,
        table_rules.ANY_ANSWERS,
        table_rules.OPEN_IRON,
    )

    def _begin(self, state: TrucoState) -> TrucoState:
        first, second = self.style.stakes[:2]
        brink = self.style.target - first
        if brink not in state.score:
            return state
        if state.score.count(brink) > 1:
            iron = Event(Kind.IRON, detail="open" if state.rules.open_iron else "")
            return state._replace(kind=HandKind.IRON).told(iron)
        team = state.score.index(brink)
        question = Question(Topic.ELEVEN, -1, team_seats(team, state.seats), (), second, first)
        state = state._replace(kind=HandKind.ELEVEN, eleven_team=team, question=question)
        return state.told(Event(Kind.ELEVEN, amount=brink, team=team))

    def legal(self, state: TrucoState, seat: int) -> Moves:
        if state.deal_over:
            return ()
        if state.question:
            return self._stake_answers(state) if seat in state.question.asked else ()
        if seat != state.turn:
            return ()
        if state.blind:
            return tuple(Move("blind", numbers=(place,)) for place in unplayed_places(state, seat))
        hand = state.hands[seat]
        moves = tuple(map(play, hand))
        if state.rounds and state.kind is not IRON_HAND:
            moves += tuple(map(_down, hand))
        return (*moves, RAISE) if stakes.may_call(state, seat) else moves

    def forced(self, state: TrucoState) -> Move | None:
        moves = self.legal(state, state.turn) if state.kind is HandKind.IRON else ()
        return moves[0] if len(moves) == 1 else None

    def _after(self, state: TrucoState, seat: int, move: Move) -> TrucoState:
        if move.cards:
            return self._lay(state, seat, move.cards[0], move.verb == "down")
        if move.numbers:
            return self._lay(state, seat, state.dealt[seat][move.numbers[0] - 1])
        if move == RAISE:
            return stakes.call(state, seat)
        assert state.question is not None
        return stakes.answer(state, state.question, seat, move)

    def _opener_after_tie(self, state: TrucoState, tied: Sequence[Play]) -> int:
        return tied[0].seat

    def _all_tied(self, state: TrucoState) -> int | None:
        return None


class Paulista(Brazilian):
    """The caller loses a tie, and three ties lose a hand of eleven."""

    options = (*Brazilian.options, table_rules.PLAIN_TIES)

    def _tie_loser(self, state: TrucoState, tied: Sequence[Play]) -> int | None:
        if state.last_call is None or state.rules.plain_ties:
            return None
        team, cards_down = state.last_call
        return team if tied[0] in state.table[:cards_down] else None

    def _all_tied(self, state: TrucoState) -> int | None:
        return None if state.eleven_team is None else other_team(state.eleven_team)
