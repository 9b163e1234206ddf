from datetime import timedelta

import discord

from bot.tables.daily import daily_seed, score_of
from bot.tables.model import Ending
from tests.bot.club import DAY, english


async def begin(club, player, level="easy"):
    panel = (await player.slash("daily", level=level)).message
    return panel.find("refresh").split(":")[2]


async def wait_for_midnight(club, margin):
    now = discord.utils.utcnow()
    midnight = (now + timedelta(days=1)).replace(hour=0, minute=0, second=0, microsecond=0)
    await club.wait(max((midnight - now).total_seconds() + margin, 0))


async def test_the_same_moves_give_the_same_match_across_a_restart_and_under_load(club):
    await wait_for_midnight(club, 1)
    first, second = await begin(club, club.ana), await begin(club, club.bruno)
    await club.moves(first, 10)
    await club.moves(second, 4)
    await club.restart()
    club.bot.core.thinker.queued += 100
    await club.moves(second, 6)
    for table_id in (first, second):
        await club.next_player(table_id)
    assert club.stored(first).match.deals > 1
    assert club.stored(first).match.log == club.stored(second).match.log
    assert not club.carla.sees()


def test_the_deals_depend_on_the_installation_and_the_day():
    assert len({daily_seed("a", 1), daily_seed("a", 2), daily_seed("b", 1)}) == 3


async def test_a_daily_begun_before_midnight_is_finished_after_it(club):
    await wait_for_midnight(club, 1)
    await wait_for_midnight(club, -60)
    ana = club.ana
    table_id = await begin(club, ana)
    await club.wait(DAY / 2)
    assert not club.mentions()
    panel = (await ana.click((await ana.slash("daily")).message, "hand")).message
    assert not panel.controls("hint")
    table = await club.finish(table_id)
    assert table.ending is Ending.PLAYED
    own, other = table.match.state.score
    score = 10 * max(own, 0) + 10 * max(11 - other, 0) + 100 * table.won(0)
    assert score_of(table) == score

    shared = (await ana.click(panel, "share")).message
    assert [message.id for message in club.bruno.sees()] == [shared.id]
    assert f"scored **{score}**" in shared.text
    assert not shared.files
    assert (await ana.click(panel, "share")).text == english("already-shared")

    board = (await ana.click(panel, "daily-board")).message
    assert f"Ana: **{score}** · days in a row: 1" in board.text
    await ana.click(board, "Today")
    assert english("daily-board-empty") in board.text

    assert (await ana.click(panel, "replay")).message.files
    refused = await club.bruno.forge(shared, f"tb1:replay:{table_id}")
    assert refused.text == english("no-such-table")


async def test_one_attempt_a_day_across_servers_listed_where_it_was_opened(club):
    await wait_for_midnight(club, 1)
    table_id = await begin(club, club.ana)
    await club.resign(club.ana, table_id)
    away = club.elsewhere(club.ana)
    message = (await away.slash("help")).message
    assert english("daily-board-empty") in (await away.forge(message, "tb1:daily-board")).text
    again = (await away.slash("daily", level="hard")).message
    assert english("ending-resigned") in (await away.click(again, "hand")).text
    assert "Ana: **0**" in (await away.click(again, "daily-board")).text
    await club.wait(DAY)
    assert await begin(club, club.ana) != table_id
