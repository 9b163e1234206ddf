"""Argentino's envido contest."""

from engine.events import Kind, shared_event
from engine.moves import Move, Moves
from engine.seats import team_of
from engine.truco.counts import compare
from engine.truco.state import ACCEPT, DECLINE, ON_ENVIDO, ON_TRUCO, Question, TrucoState

ENVIDO = Move("envido")
REAL_ENVIDO = Move("real-envido")
FALTA_ENVIDO = Move("falta-envido")
OPENINGS = (ENVIDO, REAL_ENVIDO, FALTA_ENVIDO)

_ADDS = {ENVIDO: 2, REAL_ENVIDO: 3}
_SHORT_MATCH = 15  # it has no malas


def still_possible(state: TrucoState) -> bool:
    return state.envido_open and not state.rounds and state.raiser is None


def may_open(state: TrucoState, seat: int) -> bool:
    if not still_possible(state):
        return False
    question = state.question
    if question is None:
        return seat == state.turn
    return question.topic is ON_TRUCO and team_of(seat) != team_of(question.caller)


def answers(state: TrucoState, question: Question) -> Moves:
    if question.calls[-1] == FALTA_ENVIDO.verb:
        return (ACCEPT, DECLINE)
    again = (ENVIDO,) if question.calls == (ENVIDO.verb,) else ()
    real = (REAL_ENVIDO,) if question.if_accepted < state.target else ()
    return (ACCEPT, DECLINE, *again, *real, FALTA_ENVIDO)


def total_after(state: TrucoState, move: Move) -> int:
    if move != FALTA_ENVIDO:
        return _total(state) + _ADDS[move]
    return max(payouts) if (payouts := _winning_falta(state)) else state.needed_to_win


def _winning_falta(state: TrucoState) -> tuple[int, ...]:
    """What each team needs to win, if a falta would now give that."""
    if not state.rules.falta_wins or state.duel:
        return ()
    in_malas = state.target > _SHORT_MATCH and 2 * max(state.score) < state.target
    return tuple(state.target - points for points in state.score) if in_malas else ()


def _total(state: TrucoState) -> int:
    question = state.question
    return question.if_accepted if question and question.topic is ON_ENVIDO else 0


def call(state: TrucoState, seat: int, move: Move) -> TrucoState:
    question, total, before = state.question, total_after(state, move), _total(state)
    if question and question.topic is ON_ENVIDO:
        asked, calls = state.answerers(seat, question), (*question.calls, move.verb)
        postponed = state.postponed
    else:
        asked, calls, postponed = state.answerers(seat), (move.verb,), question
    payouts = _winning_falta(state) if move == FALTA_ENVIDO else ()
    called = shared_event(Kind.CALLED, seat, total, detail=move.verb, numbers=payouts)
    return state._replace(
        question=Question(ON_ENVIDO, seat, asked, calls, total, before or 1, payouts),
        postponed=postponed,
        envido_open=False,
        events=(*state.events, called),
    )


def answer(state: TrucoState, question: Question, seat: int, move: Move) -> TrucoState:
    topic, worth, payouts = question.topic, question.if_accepted, question.payouts
    if move == DECLINE:
        said = shared_event(Kind.DECLINED, seat, detail=topic)
    else:
        said = shared_event(Kind.ACCEPTED, seat, worth, detail=topic, numbers=payouts)
    state = state._replace(question=state.postponed, postponed=None, events=(*state.events, said))
    if move == DECLINE:
        return state.scored(team_of(question.caller), question.if_declined, "envido-declined")
    return compare(state, state.still_in(state.lead), topic, worth, payouts)
