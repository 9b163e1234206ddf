"""Each use case is called twice at once, from two independent sets of objects on one file."""

import asyncio

import pytest

from bot.tables.model import Denied, Place
from bot.tables.service import StaleTable
from bot.tables.turns import player_view
from bot.usecases import daily, leaving, lobbies, managing, playing, rematch, showing
from tests.bot.usecases.room import ANA, BRUNO, CARLA, CHANNEL, GUILD
from tests.databases import refusing


@pytest.fixture
async def houses(room):
    return [room.house, await room.open()]


async def at_once(*calls):
    """What came of each: a value, or a refusal's key."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert not [r for r in results if isinstance(r, Exception) and not isinstance(r, Denied)]
    return [result.key if isinstance(result, Denied) else result for result in results]


async def test_a_commit_fails_if_the_table_has_moved_since_it_was_read(room):
    read = await room.table(await room.lobby())
    await room.house.store.save(read, read._replace(level="hard"))
    with pytest.raises(StaleTable):
        await room.house.store.save(read, read._replace(level="easy"))
    assert (await room.house.store.load(read.id)).level == "hard"


async def test_two_who_join_at_once_both_get_a_seat(room, houses):
    table_id = await room.lobby([ANA])
    await houses[1].tables.get(table_id)
    await at_once(*map(lobbies.join, houses, (BRUNO, CARLA), [table_id] * 2))
    assert (await room.house.store.load(table_id)).players == {ANA.id, BRUNO.id, CARLA.id}


async def test_one_move_sent_twice_is_made_once(room, houses):
    table_id = await room.start()
    asker, table = await room.awaited(table_id), await houses[1].tables.get(table_id)
    move = player_view(table, table.own_seat(asker.id)).legal[0]
    version = table.match.version
    results = await at_once(*(playing.move(h, asker, table_id, version, move) for h in houses))
    assert results.count("stale") == 1
    assert (await room.house.store.load(table_id)).match.version == version + 1


async def test_two_who_ask_for_a_rematch_sit_in_one_lobby(room, houses):
    old = await room.win([ANA], [BRUNO])
    await houses[1].tables.get(old)
    first, second = await at_once(
        *(
            rematch.rematch(house, asker, old, Place(CHANNEL), new_teams=False)
            for house, asker in zip(houses, (ANA, BRUNO), strict=True)
        )
    )
    assert room.sql("SELECT id FROM tables WHERE live") == [(first.id,)] == [(second.id,)]
    assert (await room.house.store.load(first.id)).players == {ANA.id, BRUNO.id}


async def test_a_rematch_that_was_opened_but_not_linked_is_found_again(room):
    old = await room.win([ANA], [BRUNO])
    unlinkable = refusing(room.path, "UPDATE ON tables", f"new.id = '{old}'")
    with unlinkable, pytest.raises(Exception, match="no"):
        await rematch.rematch(room.house, ANA, old, Place(CHANNEL), new_teams=False)
    await room.restart()
    lobby = await rematch.rematch(room.house, BRUNO, old, Place(CHANNEL), new_teams=False)
    assert lobby.players == {ANA.id, BRUNO.id}


async def test_a_score_is_shared_once_even_across_a_restart(room, houses):
    attempt = (await daily.visit(room.house, ANA, "easy")).attempt.id
    await leaving.resign(room.house, ANA, attempt)
    results = await at_once(*(daily.share(house, ANA, attempt, CHANNEL) for house in houses))
    assert results.count("already-shared") == 1
    await room.restart()
    assert await at_once(daily.share(room.house, ANA, attempt, CHANNEL)) == ["already-shared"]
    await daily.unshare(room.house, attempt, CHANNEL)
    assert (await daily.share(room.house, ANA, attempt, CHANNEL))[0].id == attempt


async def test_a_season_starts_once(room, houses):
    assert await at_once(*(managing.start_season(house, GUILD, 2) for house in houses)) == [2, 2]
    assert await managing.start_season(houses[0], GUILD, 3) == 3
    # The other set of objects still has season 2 in memory.
    assert await managing.start_season(houses[1], GUILD, 2) == 3
    assert await managing.start_season(houses[1], GUILD, 5) == 3


async def test_a_result_is_voided_once(room, houses):
    await room.win([ANA], [BRUNO])
    table_id = await room.win([ANA], [BRUNO])
    results = await at_once(*(managing.void(house, GUILD, table_id) for house in houses))
    assert results.count("no-result") == 1
    assert room.sql("SELECT DISTINCT wins FROM tallies WHERE user = ?", ANA.id) == [(1,)]


async def test_one_daily_is_begun(room, houses):
    await at_once(*(daily.visit(house, ANA, "easy") for house in houses))
    assert room.sql("SELECT count(*) FROM tables") == [(1,)]


async def test_a_listener_that_fails_stops_neither_the_change_nor_the_others(room):
    heard = []
    room.house.feed.listen(lambda _before, _after: 1 / 0)
    room.house.feed.listen(lambda _before, after: heard.append(len(after.people)))
    await room.lobby([ANA, BRUNO])
    assert heard == [1, 2]


async def test_what_was_committed_but_not_shown_is_found_after_a_restart(room):
    shown, unshown = await room.lobby(), await room.lobby()
    showing.shown(room.house, await room.table(shown))
    await room.restart()
    assert await showing.unshown(room.house) == [(unshown, True)]
