"""Looking back over one seat's decisions, each by what the seat knew at the time.

The work comes in small pieces (`decisions`, `suspicion`, `judged`), so that whoever runs them can
let other work in between. Their number is bounded, whatever the length of the match.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.coach._evaluating import analyst_of, weigh
from engine.coach._trials import percent
from engine.coach.verdicts import Reason, Why, Worth
from engine.game import Deal, Setup, View
from engine.games import GAMES
from engine.match import BACK, FOR_PARTNER, Entry, Match, Moved, Noted
from engine.moves import Move
from engine.players import decide
from engine.tricks.auction import AuctionView
from engine.truco.state import ACCEPT, DROP

MOST_DECISIONS = 120
MOST_JUDGED = 8
SHOWN = 3

_BLUFFS = (Why.BLUFF, Why.COUNT_BLUFF)
_HARD_TO_BEAT = (Why.UNBEATEN, Why.FEW_BEAT)
_QUICK_BATCHES = 2
# A seed and a number of batches. The costliest mistakes are at high stakes, where luck counts
# most, so a lead that is large but in doubt gets a longer look.
_LOOKS = ((0, 10), (2, 30))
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
    """A mistake or, when `praising`, a good move that was clearly better than another.

    It draws fresh deals, so a decision picked for an unlucky guess is not convicted by it.
    """
    pair = _clearly_apart(game, choice, praising)
    if pair is None:
        return None
    better, worse = pair
    reason = next(_differences(choice.view, better, worse))
    if not praising and _is_a_ruse(reason, better, worse):
        return None
    cost, _ = better.lead_over(worse)
    beside = analyst_of(game, choice.view).drawbacks_beside(worse.move, better.move)
    # To name a third card would give two pieces of advice.
    drawbacks = (d for d in (*beside, *worse.drawbacks) if d.card in (None, *better.move.cards))
    return Finding(choice, better.move, worse.move, cost, reason, next(drawbacks, None))


def _clearly_apart(game: str, choice: Choice, praising: bool) -> tuple[Worth, Worth] | None:
    least = analyst_of(game, choice.view).least_mistake
    for seed, batches in _LOOKS:
        pair = _compared(game, choice, praising, seed, batches)
        cost, error = pair[0].lead_over(pair[1]) if pair else (0, 0)
        if cost < least:
            break
        if cost >= _BELIEVED * error:
            return pair
    return None


def _is_a_ruse(reason: Reason, better: Worth, worse: Worth) -> bool:
    """A bluff, or keeping quiet about a good count. What either gains depends on the rivals."""
    bids_a_good_count = any(each.why is Why.COUNT for each in worse.reasons)
    return reason.why in _BLUFFS or (bids_a_good_count and bool(better.move.cards))


def _differences(view: View, better: Worth, worse: Worth) -> Iterator[Reason]:
    yield from (reason for reason in better.reasons if not _is_matched(reason, worse))
    if not better.move.cards:
        yield from better.reasons  # two bets on one count share their reason
    if isinstance(view, AuctionView) and percent(better.chance) > percent(worse.chance):
        yield Reason(Why.CONTRACT_ODDS, percent=percent(better.chance), risk=percent(worse.chance))
    yield Reason(Why.TRIED_BEST)


def _is_matched(reason: Reason, worse: Worth) -> bool:
    """That few cards beat the better one says nothing, if no more beat the worse."""
    if reason.why is Why.FEW_BEAT:
        return any(
            each.why in _HARD_TO_BEAT and each.number <= reason.number for each in worse.reasons
        )
    return reason in worse.reasons


def _compared(
    game: str, choice: Choice, praising: bool, seed: int, batches: int
) -> tuple[Worth, Worth] | None:
    """The move that should be the better, then the other."""
    analyst, made = analyst_of(game, choice.view), choice.move
    sound = analyst.makes(made)
    if sound is None:
        evaluation = weigh(game, analyst, analyst.moves, seed, batches)
        own, advised = evaluation.of(made), evaluation.advised
        if (own is advised) != praising:
            return None
        others = (worth for worth in evaluation.worths if worth is not own)
        return (own, max(others, key=lambda worth: worth.value)) if praising else (advised, own)
    # Whatever good play sometimes does is no mistake, however it turned out.
    if sound != praising:
        return None
    if praising:
        naive = decide(game, "easy", choice.view, 0).move
        rivals = (m for m in (naive, *analyst.moves) if analyst.kind_of(m) != analyst.kind_of(made))
        better, worse = made, next((move for move in rivals if move != DROP), made)
    else:
        mix = analyst.mix() or {}
        better, worse = max(mix, key=mix.__getitem__), made
    evaluation = weigh(game, analyst, (better, worse), seed, batches, better)
    return evaluation.of(better), evaluation.of(worse)
