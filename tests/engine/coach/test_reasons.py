"""Every reason that the coach gives is true of the position."""

from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from bot.languages import words_in
from engine.coach import Why, evaluate, hint
from engine.coach._evaluating import analyst_of
from engine.events import Kind
from engine.game import Setup
from engine.games import GAMES
from engine.options import usual_options
from engine.selfplay import positions
from tests.engine.coach.claims import holds
from tests.random_play import random_positions

_NO_CLAIM = {Why.ONLY_MOVE, Why.TRIED_BEST}


def _decisions(game, seeds):
    played = (match for seed in seeds for match in random_positions(GAMES[game], seed, deals=2))
    return [(match, match.waiting[0]) for match in played if match.waiting]


@cache
def _given(game):
    """For and against every legal move. The estimates are made up, to reach every sentence."""
    found, random = [], Random(game)
    decisions = _decisions(game, range(16))
    for match, seat in random.sample(decisions, min(len(decisions), 220)):
        analyst = analyst_of(game, match.view(seat))
        chances = {move: random.random() for move in analyst.moves}
        for move in analyst.moves:
            said = (*analyst.reasons(move, chances), *analyst.drawbacks(move, chances))
            found += [(match, seat, move, reason) for reason in said]
    return found


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_reason_is_true(game):
    false = [
        (move, why) for match, seat, move, why in _given(game) if not holds(match, seat, move, why)
    ]
    assert false == []


@pytest.mark.slow
def test_every_kind_of_reason_was_tested():
    tested = {reason.why for game in GAMES for *_, reason in _given(game)}
    only_in_reviews = {Why.CONTRACT_ODDS, Why.BET_TOO_LOW, Why.BET_TOO_HIGH}
    assert set(Why) - tested == _NO_CLAIM | only_in_reviews


def test_every_kind_of_reason_has_words():
    assert [why for why in Why if not words_in("en").has(f"why-{why}")] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_true_and_always_the_same(game):
    for match, seat in Random(0).sample(_decisions(game, range(4)), 4):
        found = hint(game, match.view(seat))
        assert found == hint(game, match.view(seat))
        assert match.game.refusal(match.state, seat, found.move) is None
        assert found.reason.why in _NO_CLAIM or holds(match, seat, found.move, found.reason)


@pytest.mark.parametrize("game", GAMES)
def test_every_legal_move_has_a_worth_at_every_seat_count(game):
    for seats in GAMES[game].seat_counts:
        played = list(random_positions(GAMES[game], 1, deals=1, setup=Setup(seats)))
        match = Random(seats).choice([each for each in played if each.waiting])
        view = match.view(match.waiting[0])
        worths = evaluate(game, view, batches=1).worths
        assert tuple(worth.move for worth in worths) == view.legal
        assert sum(worth.share for worth in worths) == pytest.approx(1)


def _came_true(end, seat, why):
    events = end.state.events
    if why is Why.BID_ODDS:
        return next(e.detail == "made" for e in events if e.kind is Kind.CONTRACT)
    if why is Why.TRICK_ODDS:
        return not any(e.kind is Kind.LULO and e.seat == seat for e in events)
    return events[-1].team == seat % 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "verb", "why"),
    [
        ("paulista", "accept", Why.ACCEPT_ODDS),
        ("argentino", "accept", Why.ACCEPT_ODDS),
        ("cruce", "bid", Why.BID_ODDS),
        ("touti", "bid", Why.BID_ODDS),
        ("toruro", "stay", Why.TRICK_ODDS),
    ],
)
def test_estimates_come_true_about_as_often_as_they_say(game, verb, why):
    rules, level = GAMES[game], "hard" if verb == "accept" else "medium"
    setup = Setup(rules.usual_seats, usual_options(rules, rules.usual_seats))

    def estimates():
        for seed in range(1000):
            before, said = None, None
            for match in positions(rules, setup, [level] * setup.seats, seed, 0.1):
                if before and before.waiting and match.log[len(before.log)].move.verb == verb:
                    said = before, match.log[len(before.log)].move
                if match.state.deal_over and said:
                    (asked, move), said = said, None
                    seat = asked.waiting[0]
                    analyst = analyst_of(game, asked.view(seat))
                    tried = {} if verb == "accept" else analyst.batch((move,), Random(0))
                    reason = analyst.reasons(move, {m: o.chance for m, o in tried.items()})[-1]
                    if reason.why is why:
                        yield reason.percent / 100, _came_true(match, seat, why)
                before = match

    found = sorted(islice(estimates(), 240), key=lambda pair: pair[0])
    for half in (found[:120], found[120:]):
        said, happened = map(fmean, zip(*half, strict=True))
        assert abs(said - happened) < 0.13
