"""The benchmarks of Truco's computers find what they look for."""

import shutil
from random import Random

import pytest

from benchmarks._truco_habits import TRAINED
from benchmarks._truco_matches import finished, share_won
from benchmarks.best_response._truco import respond
from benchmarks.best_response.task import Task, Unsupported
from benchmarks.blunders._truco import FAMILY
from benchmarks.truco_exploits import habits_of
from benchmarks.truco_model import win_rates
from engine.dealing import shuffle_with
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match
from engine.moves import Move
from engine.players import decide
from engine.players.truco.medium import medium
from scripts.train_truco import _SOURCES, COMPILER


def move_of(text: str) -> Move:
    verb, *cards = text.split()
    return Move(verb, tuple(cards))


@pytest.mark.parametrize(
    ("key", "hands", "moves", "blunder", "kind"),
    [
        (
            "mineiro",
            "5c 6c 5d|Kc 4c 4d",
            "play 5c,play Kc,play 4d,play 6c,raise",
            "decline",
            "truco",
        ),
        ("mineiro", "Kc 6c 3d|5c Kh 4c", "play Kc,play 5c,play 6c", "down Kh", "card"),
        (
            "mineiro",
            "3c 4d 3d|5c 3h 4c",
            "play 3c,play 5c,play 4d,play 3h,play 4c",
            "raise",
            "call",
        ),
        ("argentino", "7c 6c 4b|4e 5o 6b", "envido,real-envido", "decline", "envido"),
    ],
)
def test_a_blunder_is_found_and_neither_level_makes_it(key, hands, moves, blunder, kind):
    dealt, shuffle = tuple(tuple(hand.split()) for hand in hands.split("|")), shuffle_with(Random())
    match = Match.start(GAMES[key], Setup(2)).then(Deal(dealt))
    for move in map(move_of, moves.split(",")):
        match = match.moved(match.waiting[0], move, shuffle)
    assert FAMILY.judge(match, move_of(blunder), Random(1)).kind.startswith(kind)
    for level in ("medium", "hard"):
        move = decide(key, level, match.view(match.waiting[0]), 1).move
        assert FAMILY.judge(match, move, Random(1)) is None


def test_like_players_win_exactly_one_match_of_each_pair():
    assert share_won(finished("mineiro", medium, medium, 1, 8)).value == 0.5


@pytest.mark.slow
@pytest.mark.parametrize("key", ["paulista", "argentino"])
def test_each_habit_is_a_way_of_playing_of_its_own(key):
    habits = [medium, *habits_of(key).values()]
    logs = {tuple(match.log for match in finished(key, medium, h, 1, 40)) for h in habits}
    assert len(logs) == len(habits) > 12


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which(COMPILER), reason="the trainer needs a C++ compiler")
def test_a_responder_trains_and_beats_medium():
    assert respond(Task("paulista", 2, "medium", 0.05, 100, 1)).win_rate.low > 0.5


def test_the_released_hard_is_not_seated_where_it_never_played():
    with pytest.raises(Unsupported, match="four seats"):
        respond(Task("paulista", 2, "released", 1, 10, 1))


@pytest.mark.parametrize("key", ["paulista", "argentino"])
def test_the_trainer_knows_each_habit_by_name_and_meets_only_the_trained(key):
    league, sparring = ((_SOURCES / name).read_text() for name in ("league.hpp", "sparring.hpp"))
    for name in habits_of(key):
        assert f'"{name}"' in sparring
        assert (f'"{name}"' in league) == (name in TRAINED)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which(COMPILER), reason="the trainer needs a C++ compiler")
def test_in_the_trainer_hard_beats_every_rival():
    rates = [rate for *_, rate in win_rates(["paulista"], 4, 2000, 1)]
    assert len(rates) == 14
    assert min(rate.low for rate in rates) > 0.5
