"""The computers at Cruce for two and for three."""

from functools import cache
from itertools import islice

import pytest

from engine.games import GAMES
from engine.players import LEVELS, decide
from engine.players.tricks.auction.outlook import prospects_of
from engine.tricks.auction import Goal
from tests.engine.players.tricks_tables import choices, sound_players, stacked, turns

CRUCE = GAMES["cruce"]
STRONG = "Ah Th Kh Qh Jh Ac As Ad"
WORTHLESS = "9h Jh 9c Jc 9d Jd 9s Js"
FAIR = "Ah Th 9h Jh Ac Tc 9s Jd"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 3])
def test_the_last_to_speak_bids_no_more_than_takes_the_contract(level, seats):
    hands, passes = "|" * (seats - 1) + STRONG, ", pass" * (seats - 2)
    assert choices(level, stacked("cruce", hands, "pass" + passes)) == {"bid 1"}
    assert choices(level, stacked("cruce", hands, "bid 1" + passes)) == {"bid 2"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hands", [f"|{WORTHLESS}", f"|{WORTHLESS}|"])
def test_nines_and_jacks_do_not_overbid(level, hands):
    assert choices(level, stacked("cruce", hands, "bid 2")) == {"pass"}


@sound_players
def test_a_bid_that_would_win_the_match_is_overbid_on_less(level):
    def answer(**rules):
        return choices(level, stacked("cruce", f"|{FAIR}", "bid 2", score=(9, 9), **rules))

    assert answer() == {"bid 3"}
    assert answer(target=21) == {"pass"}


@sound_players
def test_while_the_stock_lasts_an_ace_is_trumped_by_a_hand_that_could_follow(level):
    hands = "9h Ac Kh Qd Jd 9d Ks Js|Jh Th Tc Td Ts 9s Qs Ad"
    match = stacked("cruce", hands, "bid 1, pass, 9h", stock="Qh 9c")
    assert "Td" not in choices(level, match)
    hands = "Ah Ac Kh Qd Jd 9d Ks Js|Jh 9h Tc Td Ts 9s Qs Jc"
    match = stacked("cruce", hands, "bid 1, pass, Ah, 9s, Ac", stock="Kd 9c")
    assert choices(level, match) <= {"Jh", "9h"}


def test_prospects_follow_the_target_the_margin_and_every_rival():
    def worth(score, target=11, margin=1):
        return prospects_of(CRUCE, Goal(target, margin), score, 0)

    assert worth((11, 10)) > worth((11, 10), margin=2) > worth((11, 10), target=21) > 0
    assert worth((8, 2, 2)) > worth((8, 2, 8)) > worth((8, 8, 8)) > worth((8, 8, 11))
    assert worth((0, 0, 0)) == pytest.approx(worth((11, 11, 11)))
    assert worth((3, 9, 5)) == worth((3, 5, 9))


@pytest.mark.parametrize("table", ["cruce-2", "cruce-2-long"])
@pytest.mark.parametrize("seed", range(8))
def test_with_the_stock_gone_hard_plays_a_card_that_no_other_beats(table, seed):
    """Against every line of play, through the engine itself."""

    @cache
    def best_play(state, seat):
        if state.deal_over:
            return prospects_of(CRUCE, state.goal, state.score, seat)
        worths = (after(state, move, seat) for move in CRUCE.legal(state, state.turn))
        return (max if state.turn == seat else min)(worths)

    def after(state, move, seat):
        return best_play(CRUCE.apply(state, state.turn, move)._replace(events=(), tricks=()), seat)

    late = (match for match in turns(table, "random", seed) if len(match.state.tricks) >= 7)
    for match in islice(late, 6):
        seat = match.waiting[0]
        move = decide("cruce", "hard", match.view(seat), 0).move
        assert after(match.state, move, seat) == best_play(match.state, seat)
