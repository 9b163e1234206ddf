"""Medium and hard remember how their rivals bet in the match's earlier hands."""

from dataclasses import replace

import pytest

from benchmarks._truco_matches import finished
from engine.events import Event, Kind
from engine.players import PLAYERS
from engine.players.truco._memory import Memory
from engine.players.truco._reading import Look, lead_of, readings
from engine.players.truco.knowledge import knowledge_of
from tests.engine.players.test_truco_positions import choices, position, sound_players

DEALT = Event(Kind.DEALT, 0)


def hand(caller: int, answer: Kind, call: str = "truco", topic: str = "truco") -> tuple[Event, ...]:
    called = Event(Kind.CALLED, caller, detail=call)
    return DEALT, called, Event(answer, (caller + 1) % 2, detail=topic)


def times(level, move, views, earlier) -> int:
    return sum(choices(level, replace(view, earlier=earlier), 20)[move] for view in views)


@sound_players
def test_a_rival_who_always_calls_is_run_from_less(level):
    holdings = ("Kc Qd 5h", "Ac 6d 5h", "Jc Qd 6h", "2c 5d 4h", "Ac Kd 4h", "7c 6d 5h")
    views = [position("paulista", f"4c 4d 5s|{own}", "raise", turn_up="2s") for own in holdings]
    wild, quiet = hand(0, Kind.ACCEPTED) * 6, (DEALT,) * 6
    assert times(level, "decline", views, wild) + 10 < times(level, "decline", views, quiet)


@sound_players
def test_a_rival_who_never_runs_is_bluffed_less(level):
    views = [
        position("paulista", f"{won} {rest}|{lost} Kd Kh", f"play {won},play {lost}")
        for won in ("3c", "2c", "Ac")
        for lost in ("4c", "6c", "Jc")
        for rest in ("4d 4h", "4s 5s", "6s 4d", "7c 4h", "5d 5h")
    ]
    stubborn, timid = hand(0, Kind.ACCEPTED) * 6, hand(0, Kind.DECLINED) * 6
    assert times(level, "raise", views, stubborn) + 90 < times(level, "raise", views, timid)


@sound_players
def test_a_falta_in_every_hand_is_taken_with_a_fair_count(level):
    holdings = ("7c 1c 4b", "6c 3c 4b", "7c 10c 4b", "7c 3c 4b")
    views = [position("argentino", f"4e 5o 6b|{own}", "falta-envido") for own in holdings]
    wild, quiet = hand(0, Kind.DECLINED, "falta-envido", "envido") * 5, (DEALT,) * 5
    assert times(level, "accept", views, wild) > times(level, "accept", views, quiet) + 10


def test_an_answer_given_for_a_partner_counts_for_whoever_gave_it():
    view = position("mineiro", "4c 5d 6h|Kc Kd Kh|Jc Jd Jh|Qc Qd Qh")
    ran = (
        DEALT,
        Event(Kind.CALLED, 0, detail="truco"),
        Event(Kind.DECLINED, 1, detail="truco", by=3),
    )
    memory = Memory(replace(view, earlier=ran), knowledge_of(view))
    assert (memory.of_rival().runs, memory.of_rivals().runs) == ((0, 0), (1, 1))


@pytest.mark.parametrize("kind", [Kind.ELEVEN, Kind.IRON, Kind.DUEL])
def test_a_hand_in_which_a_seat_may_not_call_says_nothing_of_it(kind):
    view = position("mineiro", "4c 5d 6h|Kc Kd Kh")
    memory = Memory(replace(view, earlier=(DEALT, Event(kind), DEALT)), knowledge_of(view))
    assert memory.of_rivals().calls == (0, 1)


@pytest.mark.parametrize("key", ["paulista", "argentino"])
def test_medium_and_hard_are_told_apart_by_the_end_of_a_match(key):
    right = 0
    for number, match in enumerate(
        finished(key, PLAYERS[key]["medium"], PLAYERS[key]["hard"], 1, 6)
    ):
        by_thumb = [lead_of(Look.BY_THUMB, reading) for reading in readings(match.view(0))]
        right += (by_thumb[number % 2] > 0) + (by_thumb[1 - number % 2] < 0)
    assert right >= 9  # of 12
