"""Cruce for two and for three, and what wins its matches."""

import json
from collections import deque
from random import Random

import pytest

from engine.dealing import cut_key, first_dealer, keyed_shuffle, seed_hash
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match
from engine.records.faults import Fault, RecordError
from engine.records.reading import read_record
from engine.records.verifying import verify
from engine.records.writing import write_record
from engine.tricks.auction import Goal
from tests.engine.players.tricks_tables import stacked, turns
from tests.random_play import random_move, random_positions

CRUCE = GAMES["cruce"]
HANDS = "Ac Tc Kc Qc Ad Td Ah Th|Jc 9c Kd Qd Jd 9d Kh Qh"
STOCK = "As Ts Ks Qs Js 9s Jh 9h"


def read(record):
    return read_record(json.dumps(record).encode())


def test_the_second_player_may_trump_while_able_to_follow_and_then_draws_first():
    match = stacked("cruce", HANDS, "bid 1, pass, Ac, 9d, Ad, 9c", stock=STOCK)
    assert [match.view(seat).drawn for seat in (0, 1, None)] == [("As", "Qs"), ("Ts", "Ks"), ()]
    assert {match.view(seat).stock for seat in (0, 1, None)} == {4}
    assert (match.waiting, match.view(None).held) == ((1,), (8, 8))


def test_the_fourth_trick_is_the_last_without_duties():
    match = stacked("cruce", HANDS, "bid 1, pass, Ac, 9d, Ad, Jd, Td, Qd, Ah", stock=STOCK)
    assert (len(match.view(1).legal), match.view(1).duty) == (8, None)


def test_a_drawn_card_can_complete_a_marriage():
    moves = "bid 1, pass, Ac, 9d, Ad, Jd, Qs"
    assert stacked("cruce", HANDS, moves, stock="Ks As Qs").state.bonuses == (20, 0)


@pytest.mark.parametrize(("seats", "tricks"), [(2, 12), (3, 8), (4, 6)])
def test_every_card_is_played_and_every_point_taken(seats, tricks):
    ends = (m.state for m in random_positions(CRUCE, 1, setup=Setup(seats)) if m.state.deal_over)
    state = next(state for state in ends if state.tricks)
    assert len(state.tricks) == tricks
    assert sorted(card for t in state.tricks for _, card in t.plays) == sorted(CRUCE.pack.cards)
    assert sum(state.points) == 120


@pytest.mark.parametrize("seed", range(5))
def test_a_view_names_no_card_of_the_stock_or_of_the_other_hand(seed):
    for match in turns("cruce-2", "random", seed):
        state = match.state
        married = {card for event in state.events for card in event.cards}
        for seat in (0, 1, None):
            others = (hand for other, hand in enumerate(state.hands) if other != seat)
            hidden = set(sum(others, state.stock)) - married
            assert not [card for card in hidden if repr(card) in repr(match.view(seat))]


@pytest.mark.parametrize(
    ("goal", "score", "winner"),
    [
        (Goal(11), (10, 11, 3), 1),
        (Goal(11), (12, 3, 12), None),
        (Goal(11), (11, 11, 12), 2),
        (Goal(15), (14, -2), None),
        (Goal(11, 2), (11, 9), 0),
        (Goal(11, 2), (10, 2), None),
        (Goal(11, 2), (3, 14, 13), None),
        (Goal(21, 2), (20, 22, 20), 1),
    ],
)
def test_the_winner_is_alone_ahead_at_the_target(goal, score, winner):
    assert goal.winner(score) == winner


@pytest.mark.parametrize(
    ("options", "score", "possible"),
    [
        ({}, [11, 10], False),
        ({"two_clear": True}, [11, 10], True),
        ({"two_clear": True}, [12, 10], False),
        ({"target": 15}, [14, -3], True),
        ({"target": 15}, [15, -3], False),
    ],
)
def test_a_record_cannot_start_from_a_score_that_has_won(options, score, possible):
    record = {"game": "cruce", "options": options, "score": score, "deals": []}
    if possible:
        assert read(record).setup.score == tuple(score)
    else:
        with pytest.raises(RecordError, match=Fault.IMPOSSIBLE_SCORE):
            read(record)


@pytest.mark.parametrize(
    ("stock", "fault"),
    [
        (None, Fault.STOCK_SIZE),
        (STOCK[3:], Fault.STOCK_SIZE),
        ("Ac" + STOCK[2:], Fault.DEALT_TWICE),
    ],
)
def test_a_record_for_two_needs_the_whole_stock(stock, fault):
    with pytest.raises(RecordError, match=fault):
        read({"game": "cruce", "deals": [{"hands": HANDS.split("|"), "stock": stock}]})


def open_record(seats):
    shuffle, random = keyed_shuffle(cut_key("abc", [])), Random(1)
    setup = Setup(seats, {"target": 15, "two_clear": 1}, dealer=first_dealer(seats, shuffle))
    match = Match.start(CRUCE, setup).dealt(shuffle)
    while match.waiting:
        match = match.moved(*random_move(match, random), shuffle)
    return match, write_record(match) | {"seed": "abc", "seed_hash": seed_hash("abc")}


@pytest.mark.parametrize("seats", [2, 3])
def test_an_open_record_verifies(seats):
    match, record = open_record(seats)
    assert record["options"] == {"target": 15, "two_clear": True}
    assert verify(read(record)).state == match.state


def test_a_stock_in_another_order_does_not_verify():
    _, record = open_record(2)
    stock = deque(record["deals"][0]["stock"].split())
    stock.rotate()
    record["deals"][0]["stock"] = " ".join(stock)
    with pytest.raises(RecordError, match=Fault.WRONG_DEAL):
        verify(read(record))
