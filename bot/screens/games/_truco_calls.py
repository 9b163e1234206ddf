"""Truco's open question and latest score, for the ribbon and for the text."""

from collections import Counter

from bot.screens.telling import Telling
from cards_art.scene import Call, Gain
from engine.events import Kind
from engine.truco.state import Question, Topic
from engine.truco.view import TrucoView

_MOVES = (Kind.PLAYED, Kind.PLAYED_DOWN, Kind.CALLED, Kind.ACCEPTED, Kind.DECLINED, Kind.DROPPED)


def ribbon(view: TrucoView, question: Question, telling: Telling) -> Call:
    words = telling.words
    worth = words("ribbon-for", worth=_worth(question, telling))
    if _wins_the_match(question):
        worth = words("ribbon-for-the-match")
    if question.topic is Topic.ELEVEN:
        return Call(words("ribbon-eleven", score=max(view.score)), worth=worth)
    cry = words("ribbon-call", call=telling.call(question.calls[-1]).upper())
    return Call(cry, telling.names[_caller(view, question, telling)], worth)


def question_lines(view: TrucoView, question: Question, telling: Telling) -> list[str]:
    """Who asks, and what each answer is worth."""
    words, topic = telling.words, str(question.topic)
    if question.topic is Topic.FLOR and len(question.calls) == 1:
        topic = "flor-piezas" if view.piezas else "flor-opening"
    elif _wins_the_match(question):
        topic = "match"
    elif question.topic is Topic.ELEVEN:
        topic = Topic.TRUCO
    answers = words(
        f"answers-{topic}",
        accept=telling.call("accept"),
        decline=telling.call("decline").replace(" ", "\u00a0"),
        back=telling.call("me-achico"),
        raised=telling.call("con-flor-envido" if view.piezas else "contraflor"),
        accepted=_worth(question, telling),
        declined=question.if_declined,
    )
    if question.topic is Topic.ELEVEN:
        return [answers]
    name, call = telling.names[_caller(view, question, telling)], telling.call(question.calls[-1])
    return [words("question-asked", name=name, call=call), answers]


def _caller(view: TrucoView, question: Question, telling: Telling) -> int:
    caller = telling.caller(view.events, question.calls[-1])
    return question.caller if caller is None else caller


def _wins_the_match(question: Question) -> bool:
    return question.topic is Topic.ENVIDO and bool(question.payouts)


def _worth(question: Question, telling: Telling) -> str:
    low, high = min(question.payouts or (question.if_accepted,)), question.if_accepted
    return str(high) if low == high else telling.words("worth-either", low=low, high=high)


def gains(view: TrucoView, telling: Telling) -> tuple[Gain, ...]:
    """What each side scored by the last move, or by the deal itself."""
    points = Counter[int]()
    reasons: dict[int, list[str]] = {}
    for event in reversed(view.events):
        if event.kind in _MOVES:
            break
        if event.kind is Kind.SCORED:
            points[event.team] += event.amount
            topic = event.detail.partition("-")[0]
            contest = topic in (Topic.ENVIDO, Topic.FLOR)
            why = telling.call(topic) if contest else telling.words("gain-hand")
            reasons.setdefault(event.team, []).insert(0, why)
    return tuple(
        Gain(f"+{points[team]}", telling.side(team), team, " + ".join(dict.fromkeys(reasons[team])))
        for team in sorted(points)
    )
