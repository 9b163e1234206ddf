"""What is true of a bet on an envido or a flor, or of the answer to one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from engine.cards import Cards
from engine.coach._trials import percent
from engine.coach.verdicts import Reason, Why
from engine.moves import Move
from engine.players.truco.knowledge import Knowledge
from engine.truco.counts import count_of, is_flor
from engine.truco.flor import FLOR, ME_ACHICO
from engine.truco.state import ACCEPT, DECLINE, Topic
from engine.truco.view import TrucoView

_GOOD_COUNT = 0.45


def reasons(view: TrucoView, known: Knowledge, move: Move) -> Iterator[Reason]:
    question = view.question
    if question and question.topic is not Topic.TRUCO:
        raises = move not in (ACCEPT, DECLINE, FLOR, ME_ACHICO)
        if raises and known.risked(question) >= known.they_need:
            yield Reason(Why.COUNT_NOTHING_TO_LOSE)
    yield _for_a_count(view, known, move)


def _for_a_count(view: TrucoView, known: Knowledge, move: Move) -> Reason:
    count, question = view.count or 0, view.question
    share = _share_beaten(count, known.unseen, view.piezas, view.has_flor, view.rules.no_flor)
    reason = Reason(Why.COUNT, count, percent=percent(share))
    if question and move in (DECLINE, ME_ACHICO):
        return reason._replace(why=Why.COUNT_TOO_LOW, risk=known.risked(question))
    if share >= _GOOD_COUNT:
        return reason
    if not (question and move in (ACCEPT, FLOR)):
        return reason._replace(why=Why.COUNT_BLUFF)
    contenders = set(view.flors) if view.has_flor else set(known.seats) - view.out
    if contenders.intersection(known.seats[2::2]):
        return reason._replace(why=Why.COUNT_SHARED)
    if question.if_declined:
        return reason._replace(why=Why.COUNT_CHEAP, risk=question.if_declined)
    return reason


@lru_cache(maxsize=8)
def _share_beaten(count: int, unseen: Cards, piezas: Cards, flor: bool, no_flor: bool) -> float:
    """Of the hands in the unseen cards that would contest it: flors for a flor, else the rest."""
    hands = (hand for hand in combinations(unseen, 3) if no_flor or is_flor(hand, piezas) == flor)
    return fmean([count_of(hand, piezas, not no_flor) < count for hand in hands] or [1])
