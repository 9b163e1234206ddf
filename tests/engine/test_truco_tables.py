"""Truco's other tables, beyond the worked cases."""

import json
from itertools import combinations
from random import Random

import pytest

from engine.dealing import cut_key, first_dealer, keyed_shuffle, make_deal, seed_hash, shuffle_with
from engine.events import Kind
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match
from engine.moves import Move
from engine.records.faults import Fault, RecordError
from engine.records.reading import read_record
from engine.records.verifying import verify
from engine.records.writing import write_record
from engine.truco.counts import count_of, is_flor
from engine.truco.styles import URUGUAYO, gesture, piezas_of
from tests.engine.test_cases import replay
from tests.random_play import every_rule_on, random_move, random_positions

TWO = ["7e 6e 4o", "1e 5c 2c"]
SIX = [*TWO, "3o 12b 4c", "1b 11o 10o", "5e 5o 6b", "3c 2b 7o"]
FRENCH_SIX = ["4c 6h Qd", "4s 6d Kh", "Ac 7s 4h", "Jd 7c 6c", "3h 2c Js", "3d Qs Kc"]


def played(game, hands, moves="", turn_up=None, deals=1, score=(0, 0), **options):
    record = {"game": game, "options": options, "score": score}
    record["deals"] = [{"hands": hands, "turn_up": turn_up}] * deals
    return replay(record | {"moves": [move for move in moves.split(",") if move]})


def score_after(*record, **more):
    return played(*record, **more).position()["score"]


@pytest.mark.parametrize(
    ("game", "hands", "options", "fault", "named"),
    [
        ("mineiro", FRENCH_SIX, {"plain_ties": True}, Fault.UNKNOWN_OPTION, "plain_ties"),
        ("uruguayo", TWO, {"no_flor": True}, Fault.UNKNOWN_OPTION, "no_flor"),
        ("argentino", SIX[:4], {"pica_pica": True}, Fault.OPTION_SEATS, "pica_pica"),
        ("argentino", TWO, {"target": 20}, Fault.OPTION_VALUE, "target: 20"),
        ("argentino", TWO, {"target": 0}, Fault.OPTION_VALUE, "target: 0"),
        ("argentino", TWO, {"target": True}, Fault.WRONG_TYPE, "target"),
        ("argentino", SIX[:3], {}, Fault.HAND_COUNT, "3"),
        ("argentino", TWO, {"target": 15, "score": [15, 0]}, Fault.IMPOSSIBLE_SCORE, "[15, 0]"),
        ("uruguayo", TWO, {}, Fault.NO_TURN_UP, ""),
        ("mineiro", FRENCH_SIX, {"clean_pack": True}, Fault.OUTSIDE_CLEAN_PACK, "6h"),
    ],
)
def test_a_record_is_refused_by_name(game, hands, options, fault, named):
    with pytest.raises(RecordError) as caught:
        played(game, hands, **options)
    assert (caught.value.fault, caught.value.value) == (fault, named)


@pytest.mark.parametrize(("game", "size"), [("paulista", 24), ("mineiro", 27)])
def test_a_clean_pack_is_all_that_is_dealt(game, size):
    shuffle, dealt = shuffle_with(Random(0)), set()
    for _ in range(30):
        deal = make_deal(GAMES[game], 6, shuffle, 1, {"clean_pack": 1})
        dealt.update(*deal.hands, [deal.turn_up] if deal.turn_up else [])
    assert len(dealt) == size
    assert {card for card in dealt if card[0] in "4567"} <= {"4c", "7h", "7d"}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_an_open_record_is_verified_at_every_size_with_every_rule(game):
    for seats in game.seat_counts[:3]:
        shuffle, random = keyed_shuffle(cut_key("seed", [])), Random(seats)
        setup = Setup(seats, every_rule_on(game, seats), dealer=first_dealer(seats, shuffle))
        match = Match.start(game, setup).dealt(shuffle)
        while not match.state.deal_over:
            match = match.moved(*random_move(match, random), shuffle)
        record = write_record(match) | {"seed": "seed", "seed_hash": seed_hash("seed")}
        assert verify(read_record(json.dumps(record).encode())).state.score == match.state.score


@pytest.mark.parametrize("muestra", ["7o", "2o", "10c", "12e"])
def test_the_best_envido_is_37_and_the_best_flor_47(muestra):
    piezas = piezas_of(URUGUAYO, muestra)
    hands = list(combinations(set(URUGUAYO.pack.cards) - {muestra}, 3))
    assert max(count_of(hand, piezas) for hand in hands if not is_flor(hand, piezas)) == 37
    assert max(count_of(hand, piezas) for hand in hands if is_flor(hand, piezas)) == 47


def test_uruguayos_gestures():
    cards = ["2o", "12o", "5o", "11o", "10o", "1e", "1b", "7e", "7o", "3c", "2c", "1c", "12c", "4c"]
    assert [gesture(URUGUAYO, "4o", card) for card in cards] == [
        *(1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 9, 10, 11, 11)
    ]


@pytest.mark.parametrize(
    ("best", "moves", "score"),
    [
        (0, "1 flor,1 drop,3 drop", [7, 0]),
        (1, "1 flor,1 drop,3 drop", [1, 3]),
        (0, "1 con-flor-envido,0 accept", [8, 0]),
        (1, "1 con-flor-envido,0 accept", [0, 5]),
        (0, "1 con-flor-envido,0 decline", [0, 3]),
        (1, "1 con-flor-envido,0 contraflor-al-resto,1 decline", [8, 0]),
        (0, "1 contraflor-al-resto,0 decline", [0, 3]),
        (1, "1 contraflor-al-resto,0 accept", [0, 39]),
    ],
)
def test_two_flors_against_one_pay_each_team_its_own(best, moves, score):
    strong, weak = "2o 4o 5o", "1c 2c 3c"
    hands = [(strong, weak)[best], (weak, strong)[best], "1b 2b 3b", "1e 6c 6b"]
    assert score_after("uruguayo", hands, moves, "7o") == score


def test_a_falta_for_the_match_gives_its_winner_just_what_they_need():
    moves = "0 falta-envido,1 accept"
    assert score_after("argentino", TWO, moves, score=(9, 2), falta_wins=True) == [24, 2]
    assert score_after("argentino", TWO, moves, score=(2, 6), falta_wins=True, target=15) == [11, 6]
    declined = "0 envido,1 falta-envido,0 decline"
    assert score_after("argentino", TWO, declined, falta_wins=True) == [0, 2]


@pytest.mark.parametrize(
    ("hands", "moves", "score"),
    [
        (TWO, "0 play 4o,1 drop", [2, 0]),
        (TWO, "0 play 4o,1 play 5c,1 drop", [1, 0]),
        (TWO, "0 raise,1 accept,1 drop", [2, 0]),
        (["7e 6e 4e", "1e 5c 2c"], "0 drop", [3, 1]),
    ],
)
def test_dropping_costs_the_envido_only_while_it_could_be_called(hands, moves, score):
    assert score_after("argentino", hands, moves, drop_costs_envido=True) == score


def test_any_opponent_still_in_answers_an_envido_and_its_raise():
    raised = played("argentino", SIX, "3 drop,2 drop,0 envido", any_answers=True)
    assert raised.game.waiting(raised.state) == (1, 5)
    assert raised.game.waiting(raised.game.apply(raised.state, 5, Move("envido"))) == (0, 4)


def duelling(moves="", hands=SIX, score=(4, 0), **options):
    """After an ordinary hand, so that seat 1 is the lead seat."""
    record = {"game": "argentino", "score": score, "options": {"pica_pica": True, **options}}
    moves = ["0 raise", "1 decline", *filter(None, moves.split(","))]
    return replay(record | {"deals": [{"hands": SIX}, {"hands": hands}], "moves": moves})


def test_a_flor_is_announced_only_as_its_duel_starts():
    hands = [*SIX[:2], "3b 12b 4b", *SIX[3:]]
    first = duelling(hands=hands, signals=True)
    assert not any(event.kind is Kind.FLOR for event in first.events)
    assert first.game.view(first.state, 2).has_flor
    assert not any(first.game.may_signal(first.state, seat) for seat in range(6))
    assert duelling("1 drop", hands).position()["score"] == [9, 0]


def test_in_a_duel_a_contraflor_al_resto_is_12_and_a_falta_never_wins():
    hands = [SIX[0], "1e 2e 3e", *SIX[2:4], "1c 2c 7c", SIX[5]]
    assert duelling("4 contraflor-al-resto,1 accept", hands).position()["score"] == [17, 0]
    assert duelling("1 falta-envido,4 accept", falta_wins=True).position()["score"] == [5, 6]


def test_a_duels_own_lead_seat_wins_a_level_envido():
    hands = [*SIX[:5], "3c 2b 4e"]
    assert duelling("1 drop,2 envido,5 accept", hands).position()["score"] == [8, 0]


def test_a_match_can_end_in_the_first_duel():
    ended = duelling("1 falta-envido,4 accept", score=(0, 9), target=15)
    assert (ended.position()["winners"], ended.position()["legal"]) == ([1, 3, 5], [])


def test_a_signal_and_a_hand_of_eleven_reach_both_partners_and_nobody_else():
    table = played("paulista", FRENCH_SIX, turn_up="4d", score=(11, 0), signals=True)
    game, state = table.game, table.game.signal(table.state, 4)
    assert [bool(game.view(state, seat).signals) for seat in range(6)] == [True, False] * 3
    assert [len(game.view(state, seat).open_hands) for seat in range(6)] == [2, 0] * 3


def test_two_players_have_no_signals():
    match = next(random_positions(GAMES["argentino"], 0, 1, Setup(2, {"signals": 1})))
    assert not any(match.view(seat).may_signal for seat in (0, 1))
