"""Truco Argentino: calls at any time, dropping out, envido and flor.

House rulings: after a tie the lead seat opens; a dropped seat has no envido; no envido once a
truco is accepted; a count that beats nothing stays private.
"""

from collections.abc import Sequence
from functools import cache

from engine.events import Event, Events, Kind
from engine.game import Option
from engine.moves import Move, Moves, play
from engine.seats import other_team, team_of, team_seats
from engine.truco import duels, envido, flor, stakes, table_rules
from engine.truco.counts import count_of
from engine.truco.game import Truco
from engine.truco.state import (
    DROP,
    ON_ENVIDO,
    ON_TRUCO,
    RAISE,
    Play,
    Question,
    Topic,
    TrucoState,
)
from engine.truco.styles import ARGENTINO

_CONTESTS = {Topic.ENVIDO: envido.answer, Topic.FLOR: flor.answer}


class Argentino(Truco):
    options: tuple[Option, ...] = (
        table_rules.SIGNALS,
        table_rules.target_option(ARGENTINO.target),
        table_rules.NO_FLOR,
        table_rules.ANY_ANSWERS,
        table_rules.FALTA_WINS,
        table_rules.DROP_COSTS_ENVIDO,
        table_rules.PICA_PICA,
    )
    _calls_out_of_turn = True
    _flor_raises = (flor.CONTRAFLOR, flor.AL_RESTO)

    def _begin(self, state: TrucoState) -> TrucoState:
        return flor.announce(state)

    def legal(self, state: TrucoState, seat: int) -> Moves:
        if state.deal_over or seat in state.out:
            return ()
        openings = envido.OPENINGS if state.envido_open and envido.may_open(state, seat) else ()
        question = state.question
        if question:
            return self._answers(state, question) + openings if seat in question.asked else openings
        in_turn = seat == state.turn
        cards = map(play, state.hands[seat]) if in_turn else ()
        if (in_turn or self._calls_out_of_turn) and stakes.may_call(state, seat):
            return (*cards, RAISE, *openings, DROP)
        return (*cards, *openings, DROP)

    def _allows(self, state: TrucoState, seat: int, move: Move) -> bool:
        """As `legal` has it, without listing every move for the sake of a common one."""
        question = state.question
        if question is None:
            if move.cards:
                card = move.cards[0]
                return seat == state.turn and card in state.hands[seat] and move == play(card)
            if move == DROP:
                return seat not in state.out
            if move == RAISE and seat == state.turn:
                return stakes.may_call(state, seat)
        elif seat in question.asked and move in self._answers(state, question):
            return True
        return move in self.legal(state, seat)

    def _answers(self, state: TrucoState, question: Question) -> Moves:
        if question.topic is ON_TRUCO:
            return self._stake_answers(state)
        if question.topic is ON_ENVIDO:
            return envido.answers(state, question)
        return self._flor_answers(question)

    def _flor_answers(self, question: Question) -> Moves:
        return flor.answers(question)

    def _flor_worth(self, state: TrucoState, move: Move) -> int:
        return flor.worth_of(state, move)

    def _raise_flor(
        self, state: TrucoState, question: Question, seat: int, move: Move
    ) -> TrucoState:
        return flor.answer(state, question, seat, move)

    def _after(self, state: TrucoState, seat: int, move: Move) -> TrucoState:
        cards = move.cards
        state = self._lay(state, seat, cards[0]) if cards else self._said(state, seat, move)
        if state.duel and duels.goes_on(state):
            return self._begin(duels.begin_next(state))
        return state

    def _said(self, state: TrucoState, seat: int, move: Move) -> TrucoState:
        if move == RAISE:
            return stakes.call(state, seat)
        if move == DROP:
            return self._drop(state, seat)
        if move in envido.OPENINGS:
            return envido.call(state, seat, move)
        assert state.question is not None
        if move in self._flor_raises:
            return self._raise_flor(state, state.question, seat, move)
        return _CONTESTS.get(state.question.topic, stakes.answer)(state, state.question, seat, move)

    def _drop(self, state: TrucoState, seat: int) -> TrucoState:
        out, event, whole_team = _dropping(seat, len(state.hands), state.out)
        if not whole_team:
            return self._pass_turn(state, out, event)
        state = state._replace(out=out, events=(*state.events, event))
        others = other_team(team_of(seat))
        if state.rules.drop_costs_envido and envido.still_possible(state):
            return stakes.end_hand(state, others, "dropped-early", extra=1)
        return stakes.end_hand(state, others, "dropped")

    def _opener_after_tie(self, state: TrucoState, tied: Sequence[Play]) -> int:
        return state.lead

    def _all_tied(self, state: TrucoState) -> int | None:
        return team_of(state.lead)

    def _count(self, state: TrucoState, seat: int) -> tuple[int | None, bool]:
        count = count_of(state.dealt[seat], state.piezas, not state.rules.no_flor)
        return count, flor.held_by(state, seat)

    def _bet_worth(self, state: TrucoState, move: Move) -> int:
        if move in envido.OPENINGS:
            return envido.total_after(state, move)
        if move in self._flor_raises:
            return self._flor_worth(state, move)
        return super()._bet_worth(state, move)

    def figures(self, events: Events, seat: int) -> dict[str, int]:
        won = (e for e in events if e.kind is Kind.SCORED and e.team == team_of(seat))
        return super().figures(events, seat) | {
            "envidos-won": sum(event.detail.startswith(Topic.ENVIDO) for event in won),
            "flors": events.count(Event(Kind.FLOR, seat)),
        }


@cache
def _dropping(seat: int, seats: int, out: frozenset[int]) -> tuple[frozenset[int], Event, bool]:
    """Who is then out, the event, and whether that is the seat's whole team."""
    out |= {seat}
    return out, Event(Kind.DROPPED, seat), out.issuperset(team_seats(team_of(seat), seats))
