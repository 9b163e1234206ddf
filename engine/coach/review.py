"""Looking back over one seat's decisions, each by what the seat knew at the time.

The work comes in small pieces (`decisions`, `suspicion`, `judged`), so that whoever runs them can
let other work in between. Their number is bounded, whatever the length of the match.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.coach._evaluating import analyst_of, weigh
from engine.coach.verdicts import Reason, Why, Worth
from engine.game import Deal, Setup, View
from engine.games import GAMES
from engine.match import BACK, FOR_PARTNER, Entry, Match, Moved, Noted
from engine.moves import Move
from engine.players import decide
from engine.truco.state import ACCEPT

MOST_DECISIONS = 120
MOST_JUDGED = 8
SHOWN = 3

_QUICK_BATCHES, _FULL_BATCHES = 2, 10
# A lead is believed at this many standard errors: with ten batches, one false alarm in 300.
_BELIEVED = 3.5


class Choice(NamedTuple):
    place: int  # in the match's log: the first entry that this decision added
    deal: int
    view: View
    move: Move


class Finding(NamedTuple):
    """`better` leads `worse` by `cost`. In a mistake the seat chose the worse of the two."""

    choice: Choice
    better: Move
    worse: Move
    cost: float
    reason: Reason  # for the better
    drawback: Reason | None  # of the worse


class Review(NamedTuple):
    looked_at: int
    whole: bool  # False where a long match's earlier decisions were left out
    mistakes: tuple[Finding, ...]  # the costliest first
    best: Finding | None  # only where there is no mistake


def decisions(game: str, setup: Setup, log: Sequence[Entry], seat: int, taps: int) -> list[Choice]:
    """The latest of the seat's real choices, one more than a review takes if there are as many.

    Only its last `taps` moves count: before those, a computer had the seat.
    """
    own = deque(_own_moves(game, setup, log, seat), maxlen=taps)
    return list(filter(_is_a_decision, own))[-MOST_DECISIONS - 1 :]


def _is_a_decision(choice: Choice) -> bool:
    """A call out of turn is left out: the other choice was to wait, which is no move."""
    view = choice.view
    asked = view.seat in view.waiting or ACCEPT in view.legal
    return asked and len(view.legal) > 1 and choice.move.verb != "blind"


def _own_moves(game: str, setup: Setup, log: Sequence[Entry], seat: int) -> Iterator[Choice]:
    match, away, missed = Match.start(GAMES[game], setup), False, False
    for place, entry in enumerate(log):
        if isinstance(entry, Noted) and entry.seat == seat and entry.what != FOR_PARTNER:
            away = entry.what != BACK
            missed |= away  # the stand-in plays the missed turn even if they are back by then
        elif isinstance(entry, Moved):
            before = log[place - 1]
            noted = before if isinstance(before, Noted) and before.what == FOR_PARTNER else None
            if (noted or entry).seat == seat:
                if not (away or missed or match.game.forced(match.state)):
                    view = match.view(seat)
                    extra = match.game.partner_answers(match.state) if noted else ()
                    view = replace(view, legal=extra + view.legal)
                    yield Choice(place - bool(noted), match.deals, view, entry.move)
                missed = False
        match = match.then(entry)
        if isinstance(entry, Deal):
            match = replace(match, log=(entry,), earlier=())


def suspicion(game: str, choice: Choice, praising: bool = False) -> float:
    """A quick guess at what `judged` would find, for choosing which decisions to judge."""
    pair = _compared(game, choice, praising, 1, _QUICK_BATCHES)
    return pair[0].lead_over(pair[1])[0] if pair else 0


def judged(game: str, choice: Choice, praising: bool = False) -> Finding | None:
    """A mistake or, when `praising`, a move clearly better than a beginner's.

    It draws fresh deals, so a decision picked for an unlucky guess is not convicted by it.
    """
    pair = _compared(game, choice, praising, 0, _FULL_BATCHES)
    if pair is None:
        return None
    better, worse = pair
    cost, error = better.lead_over(worse)
    if cost < max(_BELIEVED * error, analyst_of(game, choice.view).least_mistake):
        return None
    telling = (reason for reason in better.reasons if reason not in worse.reasons)
    reason = next(telling, Reason(Why.TRIED_BEST))
    return Finding(choice, better.move, worse.move, cost, reason, next(iter(worse.drawbacks), None))


def _compared(
    game: str, choice: Choice, praising: bool, seed: int, batches: int
) -> tuple[Worth, Worth] | None:
    """The move that should be the better, then the other."""
    analyst = analyst_of(game, choice.view)
    made, mix, moves = choice.move, analyst.mix(), analyst.moves
    naive = decide(game, "easy", choice.view, 0).move
    if praising and naive.in_any_order() == made.in_any_order():
        return None
    if mix:
        # Whatever good play sometimes does is no mistake, however it turned out.
        if (made in mix) != praising:
            return None
        moves = (made, naive if praising else max(mix, key=mix.__getitem__))
    evaluation = weigh(game, analyst, moves, seed, batches)
    own = evaluation.of(made)
    if not praising:
        return None if own is evaluation.advised else (evaluation.advised, own)
    return (own, evaluation.of(naive)) if own.share else None
