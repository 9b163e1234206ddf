"""Truco Uruguayo: Argentino with a muestra, its own flor contest, and truco only in turn.

House ruling: the answers to a flor, and what each pays.
"""

from engine.events import Event, Kind
from engine.moves import Move, Moves
from engine.seats import TEAMS, team_of
from engine.truco import flor, table_rules
from engine.truco.argentino import Argentino
from engine.truco.state import ACCEPT, DECLINE, Question, Topic, TrucoState
from engine.truco.styles import URUGUAYO

CON_FLOR_ENVIDO = Move("con-flor-envido")

ENVIDO_ADDS = 2


def _own_flors(state: TrucoState) -> tuple[int, ...]:
    """What each team's flors are worth."""
    worth = [0] * TEAMS
    for seat in state.flors:
        worth[team_of(seat)] += flor.EACH_FLOR
    return tuple(worth)


def _payouts(state: TrucoState, move: Move) -> tuple[int, ...]:
    own = _own_flors(state)
    if move == flor.AL_RESTO:
        return (sum(own) + state.needed_to_win,) * TEAMS
    return tuple(points + ENVIDO_ADDS * (move == CON_FLOR_ENVIDO) for points in own)


def _paying(question: Question, payouts: tuple[int, ...]) -> Question:
    differ = len(set(payouts)) > 1
    return question._replace(if_accepted=max(payouts), payouts=payouts if differ else ())


class Uruguayo(Argentino):
    options = (
        table_rules.SIGNALS,
        table_rules.target_option(URUGUAYO.target),
        table_rules.ANY_ANSWERS,
        table_rules.FALTA_WINS,
        table_rules.DROP_COSTS_ENVIDO,
        table_rules.PICA_PICA,
    )
    _calls_out_of_turn = False
    _flor_raises = (CON_FLOR_ENVIDO, flor.AL_RESTO)

    def _begin(self, state: TrucoState) -> TrucoState:
        state = super()._begin(state)
        if state.question is None:
            return state
        no_way_out = state.question._replace(if_declined=0)
        return state._replace(question=_paying(no_way_out, _own_flors(state)))

    def _flor_answers(self, question: Question) -> Moves:
        if question.calls[-1] == flor.FLOR.verb:
            return (flor.FLOR, *self._flor_raises)
        higher = (flor.AL_RESTO,) if question.calls[-1] == CON_FLOR_ENVIDO.verb else ()
        return (ACCEPT, DECLINE, *higher)

    def _flor_worth(self, state: TrucoState, move: Move) -> int:
        return max(_payouts(state, move))

    def _raise_flor(
        self, state: TrucoState, question: Question, seat: int, move: Move
    ) -> TrucoState:
        # Declining pays what the asking team would have won by the call before.
        cost, calls = question.worth_to(team_of(seat)), (*question.calls, move.verb)
        asked = Question(Topic.FLOR, seat, (question.caller,), calls, 0, cost)
        asked = _paying(asked, _payouts(state, move))
        return state._replace(question=asked).told(
            Event(Kind.CALLED, seat, asked.if_accepted, detail=move.verb, numbers=asked.payouts)
        )
