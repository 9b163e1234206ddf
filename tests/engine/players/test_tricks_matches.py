"""Every level plays by the rules at every kind of table, and its matches end."""

from dataclasses import replace
from itertools import islice

import pytest

from engine.game import Setup
from engine.games import GAMES
from engine.players import LEVELS, decide
from engine.selfplay import positions
from tests.engine.players.tricks_tables import TABLES, turns


def ends(key: str, setup: Setup, levels: list[str], deals: int) -> bool:
    """The engine refuses any illegal move on the way."""
    matches = positions(GAMES[key], setup, levels, seed=1, effort=0)
    return all(match.deals <= deals for match in matches)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_of_all_three_levels_finishes_its_match(table: str) -> None:
    key, setup = TABLES[table]
    if key == "touti":
        setup = replace(setup, score=(480, 480))
    levels = [LEVELS[(seat + 2) % len(LEVELS)] for seat in range(setup.seats)]
    assert ends(key, setup, levels, deals=150)


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_toruro_table_pays_off_its_lulos_without_a_deal_limit(level: str) -> None:
    assert ends("toruro", Setup(10), [level] * 10, deals=60)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("key", "setup"),
    [
        ("cruce", Setup(score=(10, 10))),
        ("cruce", Setup(2, {"two_clear": 1}, (14, 14))),
        ("cruce", Setup(3, {"target": 21}, (20, 20, 20))),
        ("touti", Setup(score=(590, 590))),
    ],
)
def test_sides_on_the_brink_do_not_stall(key: str, setup: Setup, level: str) -> None:
    assert ends(key, setup, [level] * setup.seats, deals=6)


@pytest.mark.parametrize(
    "table", ["cruce", "cruce-2", "cruce-3", "touti-both", "toruro-4", "toruro-9"]
)
def test_any_level_can_take_over_from_a_wild_player_with_narrowed_moves(table: str) -> None:
    for seed, match in enumerate(islice(turns(table, "random", 3), 0, None, 2)):
        view = match.view(match.waiting[0])
        view = replace(view, legal=view.legal[-2:])
        for level in LEVELS:
            move, chance = decide(match.game.key, level, view, seed, 0)
            assert move in view.legal
            assert chance is None or (level == "hard" and 0 <= chance <= 1)
