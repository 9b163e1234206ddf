"""How hard expects the other seats to play, and what it learns of them from earlier deals."""

from dataclasses import replace
from itertools import islice
from math import exp
from random import Random

import pytest

from engine.game import Setup
from engine.games import GAMES
from engine.players.tricks._odds import odds_from
from engine.players.tricks.auction._bookish import CHANCES, SURE, bookish_chances, bookish_lanes
from engine.players.tricks.auction._expecting import expected
from engine.players.tricks.auction._judgement import Merits, parsed, shipped
from engine.players.tricks.auction.by_rule import by_the_book
from engine.players.tricks.auction.facts import Facts
from engine.players.tricks.auction.hand_value import appraise
from engine.players.tricks.auction.inference import likely_deals
from engine.players.tricks.auction.lanes import first
from engine.players.tricks.auction.layout import layout_for, resume
from engine.players.tricks.auction.outlook import match_chance, prospects
from engine.players.tricks.auction.playout import CRUCE
from engine.selfplay import positions
from tests.engine.players.tricks_tables import stacked, turns


def view_after(key, levels, deals):
    played = positions(GAMES[key], Setup(), levels, seed=3, effort=0)
    return next(match for match in played if match.deals > deals).view(0)


def playout_of(match, hands, bookish=()):
    view = match.view(match.waiting[0])
    layout = layout_for(match.game, view.must_beat, view.trump)
    return layout, resume(layout, view, [layout.grid(hand, 1) for hand in hands], 1, bookish)


@pytest.mark.parametrize("key", ["cruce", "touti"])
def test_earlier_deals_tell_medium_from_easy(key):
    view = view_after(key, ["medium", "medium", "easy", "medium"], deals=4)
    chances = bookish_chances(GAMES[key], replace(view, waiting=(0,)))
    assert chances[0] == chances[2] == 0
    assert min(chances[1], chances[3]) > 0.75 * SURE


def test_in_the_first_deal_a_quarter_of_the_guesses_take_a_seat_for_bookish():
    view = stacked("cruce", "|||").view(0)
    assert bookish_chances(GAMES["cruce"], view) == [0] + [CHANCES[0]] * 3
    counts = [lanes.bit_count() for lanes in bookish_lanes(GAMES["cruce"], view, 4000, Random(1))]
    assert counts == pytest.approx([0, 1000, 1000, 1000], abs=100)


def test_a_bookish_seats_bid_is_taken_at_its_word():
    game, view = GAMES["cruce"], stacked("cruce", "|||", "bid 2").view(1)
    layout = layout_for(game, False, "")

    def too_weak(earlier):
        known = replace(view, earlier=earlier)
        holdings, _ = likely_deals(game, known, 400, Random(1), shipped(CRUCE))
        points, _ = appraise(CRUCE, layout.spread(holdings[0]), first(400))
        return 400 - points.reaches(84, first(400)).bit_count()

    assert too_weak(view_after("cruce", ["medium"] * 4, deals=5).earlier) < 20
    assert too_weak(view_after("cruce", ["easy"] * 4, deals=5).earlier) > 100


@pytest.mark.parametrize("table", ["cruce", "touti", "touti-must-beat"])
def test_an_expected_card_is_legal_and_owes_nothing_to_the_other_hands(table):
    for match in islice(turns(table, "random", 2), 0, None, 2):
        seat, hands = match.waiting[0], match.state.hands
        view = match.view(seat)
        if not view.trump:
            continue
        alone = [hand if at == seat else () for at, hand in enumerate(hands)]
        found = []
        for known, bookish in ((hands, 0), (alone, 0), (hands, 1)):
            layout, playout = playout_of(match, known, [bookish] * 4)
            found.append(layout.cards(expected(playout, shipped(layout.variant))))
        assert found[0] == found[1]
        assert found[0] in [move.cards for move in view.legal]
        assert found[2] == by_the_book(match.game, view).cards


def test_a_cards_merit_is_the_sum_of_the_terms_that_hold():
    match = stacked("touti", "1o 2o 1c 2c|||", "bid 70, pass, pass, pass, trump o")
    layout, playout = playout_of(match, match.state.hands)
    terms = parsed(
        "+9 | bidder | trump | ace\n-20 | | !trump | ace\n+5 | | trump |\n+7 | !bidder | |"
    )
    merits = Merits(playout, Facts(playout), [terms])

    def merit(card):
        suit = layout.spots[card][0]
        digits = merits.of(suit, layout.grid((card,), 1)[suit]).digits
        return sum(digit << place for place, digit in enumerate(digits))

    assert [merit(card) - merit("2c") for card in ("1o", "2o", "1c")] == [14, 5, -20]
    assert layout.cards(merits.best()[0]) == ("1o",)


def test_a_cruce_point_counts_for_more_the_more_is_needed_of_the_other_side():
    def chance(ours, theirs):
        return match_chance(prospects(GAMES["cruce"], ours, theirs))

    assert chance(10, 10) == 0.5
    assert chance(10, 9) < 0.56 < 0.7 < chance(10, 7) < 0.8
    for theirs in range(-6, 11):
        chances = [chance(ours, theirs) for ours in range(-6, 12)]
        assert chances == sorted(set(chances))


@pytest.mark.parametrize("power", [-2, -0.3, 0, 1, 2])
def test_odds_are_nearly_exponential(power):
    assert odds_from(power) == pytest.approx(exp(power), rel=0.025)
