"""Argentino's flor and contraflor."""

from functools import cache

from engine.events import Event, Events, Kind, shared_event
from engine.moves import Move, Moves
from engine.seats import around, team_of
from engine.truco.counts import compare, flors_among, is_flor
from engine.truco.state import ACCEPT, DECLINE, ON_FLOR, Question, TrucoState

FLOR = Move("flor")
ME_ACHICO = Move("me-achico")
CONTRAFLOR = Move("contraflor")
AL_RESTO = Move("contraflor-al-resto")

EACH_FLOR = 3
_BACKING_DOWN = 4
CONTRAFLOR_WORTH = 6


def held_by(state: TrucoState, seat: int) -> bool:
    return not state.rules.no_flor and is_flor(state.dealt[seat], state.piezas)


def announce(state: TrucoState) -> TrucoState:
    seats = state.duel or around(state.dealer + 1, len(state.hands))
    flors = () if state.rules.no_flor else flors_among(seats, state.dealt, state.piezas)
    if not flors:
        return state._replace(envido_open=True)
    sung, rival = _singing(flors)
    state = state._replace(flors=flors, events=state.events + sung)
    caller, worth = flors[0], EACH_FLOR * len(flors)
    if rival is None:
        return state.scored(team_of(caller), worth, ON_FLOR)
    return state._replace(
        question=Question(ON_FLOR, caller, (rival,), (FLOR.verb,), worth, _BACKING_DOWN)
    )


@cache
def _singing(flors: tuple[int, ...]) -> tuple[Events, int | None]:
    """Their announcements, and the first of them who is against the first."""
    rivals = (seat for seat in flors if team_of(seat) != team_of(flors[0]))
    return tuple(Event(Kind.FLOR, seat) for seat in flors), next(rivals, None)


def answers(question: Question) -> Moves:
    last = question.calls[-1]
    if last == FLOR.verb:
        return (FLOR, ME_ACHICO, CONTRAFLOR, AL_RESTO)
    return (ACCEPT, DECLINE, AL_RESTO) if last == CONTRAFLOR.verb else (ACCEPT, DECLINE)


def worth_of(state: TrucoState, move: Move) -> int:
    return CONTRAFLOR_WORTH + (state.needed_to_win if move == AL_RESTO else 0)


def answer(state: TrucoState, question: Question, seat: int, move: Move) -> TrucoState:
    state = state._replace(question=None)
    if move in (CONTRAFLOR, AL_RESTO):
        worth = worth_of(state, move)
        cost = CONTRAFLOR_WORTH if question.calls[-1] == CONTRAFLOR.verb else _BACKING_DOWN
        calls = (*question.calls, move.verb)
        return state._replace(
            question=Question(ON_FLOR, seat, (question.caller,), calls, worth, cost)
        ).told(shared_event(Kind.CALLED, seat, worth, detail=move.verb))
    if move in (ME_ACHICO, DECLINE):
        state = state.told(shared_event(Kind.DECLINED, seat, detail=ON_FLOR))
        return state.scored(team_of(question.caller), question.if_declined, "flor-declined")
    worth, payouts = question.if_accepted, question.payouts
    state = state.told(shared_event(Kind.ACCEPTED, seat, worth, detail=ON_FLOR, numbers=payouts))
    if move == FLOR:
        return state._replace(
            flors_wait=True, flor_payouts=(question.worth_to(0), question.worth_to(1))
        )
    return compare(state, state.flors, ON_FLOR, worth, payouts)


def settle(state: TrucoState) -> TrucoState:
    """Compare the flors that waited for the end of the hand."""
    if not state.flors_wait:
        return state
    worth = EACH_FLOR * len(state.flors)
    settled = state._replace(flors_wait=False, flor_payouts=())
    return compare(settled, state.flors, ON_FLOR, worth, state.flor_payouts)
