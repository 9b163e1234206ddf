import json

import pytest

from engine.arena import play_one, setup_for
from engine.game import Setup
from engine.games import GAMES

QUICK = ("medium", "random", "--matches", 4, "--jobs", 1)


def test_the_seats_and_rules_asked_for_are_played(trucobot):
    options = ("--option", "Must_Beat", "--option", "deal_limit = 1")
    found = json.loads(trucobot("arena", "toruro", *QUICK, "--seats", 4, *options, "--json").out)
    assert (found["seats"], found["options"]) == (4, {"deal_limit": 1, "must_beat": 1})
    setup = Setup(4, found["options"])
    outcomes = [play_one("toruro", "medium", "random", 0, number, setup) for number in range(4)]
    assert [outcome.deals for outcome in outcomes] == [1] * 4
    assert found["chips_per_deal"] == sum(outcome.net for outcome in outcomes) / 4


def test_the_usual_table_is_four_seats_with_signals_unless_they_are_turned_off(trucobot):
    assert setup_for(GAMES["paulista"]) == Setup(4, {"signals": 1})
    assert setup_for(GAMES["cruce"]) == Setup(4)
    assert setup_for(GAMES["toruro"]) == Setup(5, {"deal_limit": 15})
    ran = trucobot("arena", "paulista", *QUICK, "--option", "signals=false")
    assert ran.out.startswith("paulista for 4, signals=0: medium against random")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("touti --seats 3", "touti seats 4, not 3"),
        ("touti --option flor", "no option 'flor': choose must_beat or contract_scoring"),
        ("touti --option must_beat=2", "must_beat is true or false, not '2'"),
        ("touti --option must_beat=", "must_beat is true or false, not ''"),
        ("touti --option must_beat --option must_beat=off", "must_beat is given twice"),
        ("paulista --seats 3", "paulista seats 2, 4 or 6, not 3"),
        ("cruce --option target=12", "target is 11, 15 or 21, not '12'"),
        ("argentino --option pica_pica", "pica_pica needs 6 seats, not 4"),
        ("toruro --option deal_limit", "deal_limit needs a value"),
        ("toruro --option deal_limit=-1", "deal_limit is a whole number"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_by_name(trucobot, typed, message):
    game, *flags = typed.split()
    ran = trucobot("arena", game, *QUICK, *flags)
    assert (ran.status, ran.out) == (1, "")
    assert message in ran.err


def test_in_cruce_for_three_the_first_player_takes_each_seat_against_two(trucobot):
    flags = ("--seats", 3, "--option", "target=15", "--matches", 3, "--json")
    assert json.loads(trucobot("arena", "cruce", *QUICK, *flags).out)["win_rate"] == 1
    setup = Setup(3, {"target": 15})
    outcomes = [play_one("cruce", "easy", "easy", 0, number, setup) for number in range(3)]
    assert sum(outcome.won for outcome in outcomes) == 1
    assert max(outcome.net for outcome in outcomes) >= 15
