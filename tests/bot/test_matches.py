"""Whole matches by clicks, through the real client."""

import pytest

from bot.tables.model import Ending
from engine.games import GAMES
from tests.bot.club import english

every_game = pytest.mark.parametrize(
    "game",
    [
        pytest.param(key, marks=[pytest.mark.slow] * (key not in ("paulista", "toruro")))
        for key in GAMES
    ],
)


def assert_played_out(club, table):
    assert table.ending is Ending.PLAYED
    assert table.match.over
    result = club.public(table.id)
    assert english("button-rematch") in result.labels
    assert result.controls("summary")
    assert result.files[0].startswith(b"\x89PNG")
    assert club.sql("SELECT table_id FROM results") == [(table.id,)]
    assert not club.mentions()


@every_game
@pytest.mark.both_databases
async def test_four_people_play_across_a_restart_and_expired_tokens(club, game):
    table_id = await club.start(game, **({"seats": 4} if game == "toruro" else {}))
    await club.moves(table_id, 2)
    before = await club.table(table_id)
    await club.restart()
    assert (await club.table(table_id)).match == before.match
    await club.moves(table_id, 3)
    await club.wait(16 * 60)
    assert not len(club.bot.panels)
    table = await club.finish(table_id)
    assert_played_out(club, table)
    assert len(table.ratings) == 4


@every_game
async def test_one_person_plays_with_computers(club, game):
    club.bot.core.thinker.queued += 100  # as when overloaded, so that hard thinks briefly
    table_id = await club.start(game, [club.ana], **({"seats": 3} if game == "toruro" else {}))
    table = await club.finish(table_id)
    assert_played_out(club, table)
    assert [seat.computer for seat in table.seats[:3]] == [False, True, True]
    assert not table.ratings
