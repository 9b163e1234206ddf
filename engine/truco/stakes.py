"""Calling truco and raising it, and the end of a hand."""

from engine.events import Event, Kind
from engine.moves import Move
from engine.seats import other_team, team_of
from engine.truco import flor
from engine.truco.state import DECLINE, HandKind, Question, Topic, TrucoState


def end_hand(state: TrucoState, team: int | None, why: str, extra: int = 0) -> TrucoState:
    """Gives the stake and any `extra` to `team`, or with None to nobody."""
    state = flor.settle(state)._replace(deal_over=True, question=None)
    if team is None:
        return state.told(Event(Kind.NO_SCORE))
    return state.scored(team, state.stake + extra, why)


def next_call(state: TrucoState) -> tuple[str, int] | None:
    """The name and worth of the next raise. It builds on a truco that is still unanswered."""
    question, stakes = state.question, state.style.stakes
    stake = question.if_accepted if question and question.topic is Topic.TRUCO else state.stake
    if state.kind is not HandKind.NORMAL or stake == stakes[-1]:
        return None
    level = stakes.index(stake)
    return state.style.calls[level], stakes[level + 1]


def may_call(state: TrucoState, seat: int) -> bool:
    return state.raiser in (None, team_of(seat)) and next_call(state) is not None


def call(state: TrucoState, seat: int) -> TrucoState:
    raised = next_call(state)
    assert raised is not None
    name, worth = raised
    if state.question:
        state = state._replace(stake=state.question.if_accepted, raiser=team_of(seat))
    asked = state.answerers(seat, state.question)
    return state._replace(
        question=Question(Topic.TRUCO, seat, asked, (name,), worth, state.stake),
        last_call=(team_of(seat), len(state.table)),
        events=(*state.events, Event(Kind.CALLED, seat, worth, detail=name)),
    )


def answer(state: TrucoState, question: Question, seat: int, move: Move) -> TrucoState:
    """Accepts or declines a truco, or a hand of eleven."""
    if move == DECLINE:
        state = state.told(Event(Kind.DECLINED, seat, detail=question.topic))
        return end_hand(state, other_team(team_of(seat)), "declined")
    accepted = Event(Kind.ACCEPTED, seat, question.if_accepted, detail=question.topic)
    return state._replace(
        stake=question.if_accepted,
        raiser=team_of(seat),
        question=None,
        events=(*state.events, accepted),
    )
