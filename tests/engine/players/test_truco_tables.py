"""Positions that turn on the seats or on a table rule."""

import pytest

from engine.players import LEVELS, decide
from engine.players.truco.knowledge import knowledge_of
from tests.engine.players.test_truco_positions import (
    answers,
    cards_chosen,
    choices,
    position,
    sound_players,
)


@sound_players
def test_the_target_decides_whether_running_loses_the_match(level):
    hands, moves = "1e 3b 7o|4c 5o 6b", "play 3b,play 4c,raise"
    assert answers(level, position("argentino", hands, moves, (14, 14), target=15)) == {"accept"}
    assert answers(level, position("argentino", hands, moves, (14, 14), target=30)) == {"decline"}


@sound_players
def test_kings_and_aces_are_good_cards_only_in_a_whole_pack(level):
    hands = "Jc Jd Jh|Ac Kd Qh"
    assert answers(level, position("mineiro", hands, "raise")) == {"accept"}
    assert answers(level, position("mineiro", hands, "raise", clean_pack=1)) == {"decline"}


@sound_players
def test_a_pieza_takes_the_ace_of_espadas(level):
    view = position("uruguayo", "3e 1e 5c|10o 4c 3b", "play 3e,play 4c,play 1e", turn_up="7o")
    assert cards_chosen(level, view) == {"10o"}


@pytest.mark.parametrize("level", LEVELS)
def test_the_twelve_is_played_for_the_pieza_that_it_stands_for(level):
    view = position("uruguayo", "3e 1e 5c|12o 4c 3b", "play 3e,play 4c,play 1e", turn_up="2o")
    assert cards_chosen(level, view) == {"12o"}


@sound_players
def test_a_count_that_takes_a_falta_in_argentino_is_too_low_among_piezas(level):
    hands, moves = "4e 5c 6o|7c 3c 4b", "falta-envido"
    assert answers(level, position("argentino", hands, moves)) == {"accept"}
    # Between two, hard now and then catches a bluff with a middling count.
    assert choices(level, position("uruguayo", hands, moves, turn_up="3o"), 100)["decline"] >= 75
    low = position("uruguayo", "4e 5c 6o|4c 3c 4b", moves, turn_up="3o")
    assert (low.count, answers(level, low)) == (27, {"decline"})
    best = position("uruguayo", "4e 5c 6o|2o 7c 4b", moves, turn_up="3o")
    assert (best.count, answers(level, best)) == (37, {"accept"})


@sound_players
def test_three_of_a_suit_are_an_envido_where_there_is_no_flor(level):
    view = position("argentino", "4e 5c 6o|7c 6c 4c", "falta-envido", no_flor=1)
    assert answers(level, view) == {"accept"}


@sound_players
def test_the_best_flor_raises_and_a_middling_one_refuses_the_rest(level):
    best = position("uruguayo", "10c 11c 4c|2o 4o 7e", turn_up="3o")
    assert choices(level, best).keys() <= {"con-flor-envido", "contraflor-al-resto"}
    middling = position("uruguayo", "10o 4c 1c|2o 4o 7e", "contraflor-al-resto", turn_up="3o")
    assert choices(level, middling).keys() == {"decline"}


@sound_players
@pytest.mark.parametrize("holder", [3, 5])
def test_either_partners_signal_turns_a_fold_into_a_call(level, holder):
    hands = ["Kc 5d 4c", "4d 4h 4s", "6c 6d Kd", "3c 5h 6h", "7c 7d Ks", "5s 6s 5c"]
    hands[holder] = hands[holder][:-2] + "Qc"
    moves = "play Kc,play 4d,play 6c,play 3c,play 7c,play 5s,play 5h,play 7d,play 6s,raise"
    assert answers(level, position("paulista", "|".join(hands), moves)) == {"decline"}
    assert answers(level, position("paulista", "|".join(hands), moves, signals=True)) == {"accept"}


@sound_players
def test_a_hand_of_eleven_is_judged_on_all_nine_cards(level):
    hands = "4c 5s 6s|Kc Kd Kh|4d 4h 7d|Ac Ad Ah|{}|Jc Jd Jh"
    strong = position("paulista", hands.format("Qc Qh 3s"), score=(11, 5))
    weak = position("paulista", hands.format("5c 5d 6h"), score=(11, 5))
    assert choices(level, strong).keys() == {"accept"}
    assert choices(level, weak).keys() == {"decline"}


@pytest.mark.parametrize(("signals", "kept"), [(False, "3h"), (True, "5h")])
def test_a_partners_face_down_card_is_taken_for_its_weakest_unless_it_signals(signals, kept):
    hands = "4c 5s 6s|Kc Kd Kh|2h 3h 5h|Ac Ad Ah"
    moves = "accept,play 4c,play Kc,play 2h,play Ac,down 3h,play Ad"
    known = knowledge_of(position("paulista", hands, moves, (11, 5), signals=signals))
    assert known.partner_holds == (kept,)
    assert not {"3h", "5h"} & set(known.unseen)


@sound_players
def test_an_open_iron_hand_is_played_with_care(level):
    view = position("mineiro", "Kc 5c 6c|4c 2d 4d", "play Kc", (10, 10), open_iron=1)
    assert choices(level, view).keys() == {"play 2d"}


@sound_players
def test_with_plain_ties_a_tie_that_takes_the_hand_is_worth_a_call(level):
    hands, moves = "3c 4d Kc|4c 3h Kh", "play 3c,play 4c,play 4d,play 3h,play Kh"
    assert choices(level, position("paulista", hands, moves)).keys() == {"play Kc"}
    assert choices(level, position("paulista", hands, moves, plain_ties=1))["raise"] >= 7


@sound_players
def test_a_duel_remembers_the_cards_of_the_duels_before_it(level):
    """The 7 of oros can't be beaten once the three cards above it have been played."""
    hands = "1e 1b 4c|7o 3c 4e|10c 11o 12b|7e 5c 6o|2b 3e 5o|10o 11b 12c"
    first = "play 1e,play 7e,play 1b,play 5c,"
    view = position(
        "argentino", hands, first + "play 3c,play 2b,play 4e,play 3e,raise", (6, 6), pica_pica=1
    )
    assert (view.duel, view.hand) == ((1, 4), ("7o",))
    assert "decline" not in choices(level, view)
    assert decide("argentino", "hard", view, 1).chance == 1


@sound_players
def test_any_opponent_answers_on_its_own_cards(level):
    hands = "4e 5c 6o|4c 5o 10b|4o 5e 6b|7c 6c 4b"
    view = position("argentino", hands, "falta-envido", any_answers=1)
    assert view.waiting == (1, 3)
    assert answers(level, view) == {"decline"}
    assert answers(level, position("argentino", hands, "falta-envido", any_answers=1, seat=3)) == {
        "accept"
    }
