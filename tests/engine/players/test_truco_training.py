"""The trainer's rules and inputs are the engine's, and its weights survive shipping."""

import json
import shutil
import subprocess
from dataclasses import replace
from itertools import chain
from operator import mul, sub
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import pytest

from engine.events import Events
from engine.game import AnyGame, Deal, Setup
from engine.games import GAMES
from engine.moves import Move
from engine.players.truco._checks import Checks
from engine.players.truco._table_inputs import TableInputs
from engine.players.truco._trained import trained_for
from engine.players.truco.actions import BETS, Action, cards_by_action, sensible_moves
from engine.players.truco.features import lit_inputs
from engine.players.truco.history import conduct_by_seat
from engine.players.truco.knowledge import knowledge_of
from engine.players.truco.medium import _preferences, first_legal
from engine.players.truco.network import Network
from engine.players.truco.strategy import advice_of
from engine.players.truco.weights import _brazilian, brazilian
from engine.truco.state import DROP, RAISE, TrucoState
from engine.truco.styles import STYLES
from engine.truco.view import TrucoView
from scripts.train_truco import (
    COMPILER,
    _league,
    _self_play,
    _tables,
    build,
    layers_of,
    module_for,
    network_of,
    unpack,
)
from tests.engine.players.test_truco_positions import position

MATCHES = 25


@pytest.fixture(scope="module")
def tracer(tmp_path_factory: pytest.TempPathFactory) -> Path:
    if not shutil.which(COMPILER):
        pytest.skip("the trainer needs a C++ compiler")
    folder = tmp_path_factory.mktemp("trainer")
    for module in {network_of(key, seats) for key in STYLES for seats in (2, 4)}:
        unpack(module, folder)
    return build("trace", folder)


def moves_by_action(view: TrucoView) -> dict[int, Move]:
    moves: dict[int, Move] = {BETS[move]: move for move in view.legal if move in BETS}
    if DROP in view.legal:
        moves[len(Action)] = DROP
    cards = cards_by_action(view, knowledge_of(view))
    for action, card in cards.items():
        if Move("play", (card,)) in view.legal:
            moves[action] = Move("play", (card,))
    hidden = [move for move in view.legal if move.verb == "down"]
    return moves | {Action.DOWN: hidden[0]} if hidden else moves


def traced(tracer: Path, key: str, seats: int, matches: int) -> list[dict[str, Any]]:
    network = tracer.with_name(network_of(key, seats))
    arguments = map(str, (matches, list(STYLES).index(key), seats, network))
    return list(map(json.loads, subprocess.check_output([tracer, *arguments]).splitlines()))


class NeverBluffing(Random):
    def random(self):
        return 9.0


def after_step(
    game: AnyGame, state: TrucoState, earlier: Events, step: dict[str, Any], names: list[str]
) -> Any:
    if step["interrupter"] >= 0:
        state = game.apply(state, step["interrupter"], RAISE)
    seat = step["seat"]
    assert sorted(game.waiting(state)) == sorted(step["awaited"])
    if game.may_signal(state, step["signaller"]):
        state = game.signal(state, step["signaller"])
    view = replace(game.view(state, seat), earlier=earlier)
    if view.blind:
        place = state.dealt[seat].index(names[step["card"]]) + 1
        return game.apply(state, seat, Move("blind", numbers=(place,)))
    known, moves = knowledge_of(view), moves_by_action(view)
    assert sum(1 << action for action in moves) == step["legal"]
    assert sum(1 << action for action in sensible_moves(view, known)) == step["sensible"]
    assert TableInputs(view, known, conduct_by_seat(view)).lit == step["inputs"]
    by_thumb = first_legal(view, _preferences(view, known, NeverBluffing()))
    step["same_as_medium"] = by_thumb == moves[step["medium"]]
    if step["sensible"] >> Action.DECLINE & 1:
        step["hard_stays"] = Checks(view, known, Random(0), 1).runs_too_soon(moves[Action.DECLINE])
    return game.apply(state, seat, moves[step["action"]])


def replay(key: str, seats: int, match: dict[str, Any]) -> None:
    game, style = GAMES[key], STYLES[key]
    names = [rank + suit for suit in style.pack.suits for rank in style.ranks]
    options = match["options"] | {"signals": 1}
    state = game.start(Setup(seats, options, tuple(match["start"]), match["lead"] - 1))
    earlier: Events = ()
    for deal in match["deals"][:-1]:
        earlier += state.events
        dealt = [names[card] for card in deal["dealt"]]
        assert set(dealt) <= set(game.pack_for(options).cards)
        hands = tuple(tuple(dealt[start : start + 3]) for start in range(0, len(dealt), 3))
        state = game.deal(state, Deal(hands, names[deal["turn_up"]] if game.turns_up else None))
        for step in deal["steps"][:-1]:
            state = after_step(game, state, earlier, step, names)
        assert state.deal_over
        assert list(state.score) == deal["end"]
    assert state.winners


@pytest.mark.parametrize("matches", [MATCHES, pytest.param(12 * MATCHES, marks=pytest.mark.slow)])
@pytest.mark.parametrize("seats", [2, 4, 6])
@pytest.mark.parametrize("key", STYLES)
def test_the_trainer_plays_and_sees_what_the_engine_does(
    tracer: Path, key: str, seats: int, matches: int
) -> None:
    played = traced(tracer, key, seats, matches)
    assert len(played) == matches
    for match in played:
        replay(key, seats, match)
    steps = [step for m in played for deal in m["deals"][:-1] for step in deal["steps"][:-1]]
    # The model of medium works in shorter floats, and rounds a few close decisions the other way.
    assert fmean(step.get("same_as_medium", True) for step in steps) > 0.99
    # Each side draws its own deals, so the guards differ near the line.
    guards = [(step["guarded"], step["hard_stays"]) for step in steps if "hard_stays" in step]
    held = [model == real for model, real in guards if model or real]
    assert matches == MATCHES or fmean(held) > 0.65
    # A new table rule fails here until the trainer knows it.
    for option in GAMES[key].options:
        if option.recorded and option.fits(seats):
            values = {match["options"][option.key] for match in played}
            assert values == set(option.values or (0, 1)) or (option.values and len(values) > 2)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("key", STYLES)
def test_the_shipped_weights_have_a_row_for_each_input(tracer: Path, key: str, seats: int) -> None:
    steps = (step for deal in traced(tracer, key, seats, 1)[0]["deals"] for step in deal["steps"])
    trained = trained_for(key in ("argentino", "uruguayo"), seats == 2)
    assert trained.__name__.endswith(f".{network_of(key, seats)}")
    first = trained.LAYERS[0]
    *rows, _biases = first.rows()
    assert len(rows) == next(filter(None, steps))["width"]


@pytest.mark.parametrize(
    ("hands", "answer"),
    [("5c 6d 6h|4c 7h 4d|Jc Jd Jh|Qc Qd Qh", True), ("5c 6d 6h|4s 5h 4d|Jc Jd Jh|Qc Qd Qh", False)],
)
def test_the_four_seat_network_still_reads_its_own_inputs(hands: str, answer: bool) -> None:
    view = position("mineiro", hands, "raise")
    lit = lit_inputs(view, knowledge_of(view), conduct_by_seat(view))
    scores = Network(*brazilian.LAYERS).outputs(lit)
    assert (scores[Action.ACCEPT] > scores[Action.DECLINE]) == answer


def test_rows_added_side_by_side_give_the_plain_sums() -> None:
    lit = list(range(0, 600, 7))
    first, *others = _brazilian.LAYERS
    *rows, biases = first.rows()
    values = [sum(column) for column in zip(biases, *(rows[number] for number in lit), strict=True)]
    unit = first.unit
    for layer in others:
        *rows, biases = layer.rows()
        rectified = [max(value, 0) for value in values]
        columns = zip(biases, zip(*rows, strict=True), strict=True)
        values = [round(bias / unit) + sum(map(mul, rectified, column)) for bias, column in columns]
        unit *= layer.unit
    assert Network(*_brazilian.LAYERS).outputs(lit) == [value * unit for value in values]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which(COMPILER), reason="the trainer needs a C++ compiler")
@pytest.mark.parametrize(
    ("train", "module"), [(_league, "_brazilian"), (_self_play, "_brazilian_2")]
)
def test_a_short_run_changes_the_network_and_leaves_it_sound(tmp_path, train, module):
    trained = train("brazilian", 150_000, 1, True, tmp_path).read_text()
    layers, start = list(layers_of(trained)), (tmp_path / module).read_text()
    # So short a run moves weights by less than a shipped one can show, but by more than rounding.
    before, after = (chain(*next(_tables(text))) for text in (start, trained))
    assert max(map(abs, map(sub, before, after))) > 0.002
    for hands, stays in (("4d 5d 6d|4c 7h 5s", True), ("4d 5d 6d|4s 5h 6s", False)):
        view = position("mineiro", hands, "raise")
        advice = advice_of(Network(*layers), view, knowledge_of(view), conduct_by_seat(view))
        assert (advice.scores[Action.ACCEPT] > advice.scores[Action.DECLINE]) == stays


def test_a_shipped_network_computes_what_was_trained() -> None:
    trained = "4 2\n1 -2\n0.5 0.5\n9 9\n0.25 0.5\n3 1\n2\n7\n-1\n\n1 2\n0.5 -0.03125\n"
    module: dict[str, Any] = {}
    exec(module_for(trained, "a test"), module)
    # The hidden units are 1.75 and -1, and the second is rectified away.
    assert Network(*module["LAYERS"]).outputs([0, 1]) == pytest.approx([2.5], abs=0.1)
    assert module["READER"].rows() == [[16, -1]]
