"""Calling truco and raising it, and the end of a hand."""

from functools import cache

from engine.events import Event, Kind, shared_event
from engine.moves import Move
from engine.seats import other_team, team_of
from engine.truco import flor
from engine.truco.state import DECLINE, NORMAL_HAND, ON_TRUCO, HandKind, Question, TrucoState
from engine.truco.styles import Style


def end_hand(state: TrucoState, team: int | None, why: str, extra: int = 0) -> TrucoState:
    """Gives the stake and any `extra` to `team`, or with None to nobody."""
    if state.flors_wait:
        state = flor.settle(state)
    if team is None:
        return state._replace(deal_over=True, question=None).told(shared_event(Kind.NO_SCORE))
    return state.scored(team, state.stake + extra, why, ends_hand=True)


def next_call(state: TrucoState) -> tuple[str, int] | None:
    """The name and worth of the next raise. It builds on a truco that is still unanswered."""
    question = state.question
    stake = question.if_accepted if question and question.topic is ON_TRUCO else state.stake
    return _call_above(state.style, state.kind, stake)


@cache
def _call_above(style: Style, kind: HandKind, stake: int) -> tuple[str, int] | None:
    if kind is not NORMAL_HAND or stake == style.stakes[-1]:
        return None
    level = style.stakes.index(stake)
    return style.calls[level], style.stakes[level + 1]


def may_call(state: TrucoState, seat: int) -> bool:
    raiser = state.raiser
    if raiser is not None and raiser != team_of(seat):
        return False
    if state.question:
        return next_call(state) is not None
    return state.kind is NORMAL_HAND and state.stake != state.style.stakes[-1]


def call(state: TrucoState, seat: int) -> TrucoState:
    before, team = state.question, team_of(seat)
    stake = before.if_accepted if before else state.stake
    question, event = _calling(state.style, stake, seat, state.answerers(seat, before))
    return state._replace(
        stake=stake,
        raiser=team if before else state.raiser,
        question=question,
        last_call=(team, len(state.table)),
        events=(*state.events, event),
    )


@cache
def _calling(style: Style, stake: int, seat: int, asked: tuple[int, ...]) -> tuple[Question, Event]:
    raised = _call_above(style, NORMAL_HAND, stake)
    assert raised is not None
    name, worth = raised
    called = Event(Kind.CALLED, seat, worth, detail=name)
    return Question(ON_TRUCO, seat, asked, (name,), worth, stake), called


def answer(state: TrucoState, question: Question, seat: int, move: Move) -> TrucoState:
    """Accepts or declines a truco, or a hand of eleven."""
    if move == DECLINE:
        state = state.told(shared_event(Kind.DECLINED, seat, 0, (), question.topic))
        return end_hand(state, other_team(team_of(seat)), "declined")
    accepted = shared_event(Kind.ACCEPTED, seat, question.if_accepted, (), question.topic)
    return state._replace(
        stake=question.if_accepted,
        raiser=team_of(seat),
        question=None,
        events=(*state.events, accepted),
    )
