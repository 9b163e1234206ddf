"""Two processes' worth of objects on one PostgreSQL database, each serving a shard."""

import asyncio

import pytest

from bot.errors import StoreError
from bot.shards import Shards
from bot.store import erasing
from bot.tables import play
from bot.tables.model import Denied
from bot.usecases import daily, finding, playing, privacy, settings, showing
from bot.usecases.neighbours import Follower
from tests.bot.usecases.room import ANA, BRUNO, CARLA, DINU, HOUR, Room
from tests.databases import dump

FIRST, SECOND = Shards(2, (0,)), Shards(2, (1,))
HOME, AWAY = 1, 1 << 22  # a server on each


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@pytest.fixture
async def room(postgres_url):
    """`room.house` serves HOME, and `room.other` serves AWAY."""
    room = Room(postgres_url)
    room.followers = [Follower(await room.open(shards)) for shards in (FIRST, SECOND)]
    room.other = room.houses[1]
    for house, follower in zip(room.houses, room.followers, strict=True):
        follower.begin()
        await house.save_clock()
    yield room
    await room.close()


def heard_by(house, **how):
    heard = []
    house.feed.listen(lambda before, after: heard.append((before, after)), **how)
    return heard


async def first_move(room, table_id):
    """By the awaited person, in a DM that the other process gets."""
    asker = (await room.awaited(table_id))._replace(server=None)
    table = await finding.table(room.other, asker, table_id)
    move = table.match.view(table.own_seat(asker.id)).legal[0]
    return await playing.move(room.other, asker, table_id, table.match.version, move)


async def test_a_move_made_elsewhere_is_shown_by_the_tables_own_process_alone(room):
    table_id = await room.start(seats=2)
    at_home, elsewhere = heard_by(room.house), heard_by(room.other)
    moved = await first_move(room, table_id)
    await until(lambda: at_home and at_home[-1][1].serial == moved.serial)
    assert at_home[-1][0] is None
    assert (await room.table(table_id)).match.log == moved.match.log
    assert not elsewhere


async def test_a_panel_elsewhere_hears_of_moves_once_it_follows_the_table(room):
    table_id = await room.start(seats=2)
    panels = heard_by(room.other, anywhere=True)
    await room.move(table_id)
    await finding.table(room.other, ANA._replace(server=None), table_id)
    assert not panels
    await showing.follow(room.other, table_id)
    await room.move(table_id)
    latest = await room.table(table_id)
    await until(lambda: panels[-1][1].serial == latest.serial)


async def test_a_signal_made_elsewhere_gives_the_public_table_no_reason_to_change(room):
    table_id = await room.start((ANA, BRUNO, CARLA, DINU), seats=4)
    heard = heard_by(room.house)
    deals = (await room.table(table_id)).match.deals
    signalled = await room.other.tables.change(table_id, play.signal, ANA.id, deals)
    await until(lambda: heard)
    assert [(b.revision, a.serial) for b, a in heard] == [(signalled.revision, signalled.serial)]


@pytest.mark.parametrize("state", ["running", "stopped", "gone"])
async def test_a_move_made_elsewhere_is_timed_on_the_tables_own_clock(room, state):
    table_id = await room.start(seats=2)
    asker, clock = await room.awaited(table_id), room.house.clock
    clock.stop()
    room.time += HOUR
    if state != "stopped":
        clock.resume()
    await room.house.save_clock()
    saved = clock.now()
    if state == "gone":
        await room.houses.pop(0).close()
    room.time += 60
    table = await room.other.tables.get(table_id)
    move = table.match.view(table.own_seat(asker.id)).legal[0]
    dm = asker._replace(server=None)
    moved = await playing.move(room.other, dm, table_id, table.match.version, move)
    assert moved.changed_at == saved + 60 * (state == "running")


async def test_settings_changed_elsewhere_reach_the_cache_and_the_tables(room):
    table_id = await room.start(seats=2)
    assert not (await settings.of_person(room.house, ANA.id)).autoplay
    told, heard = [], heard_by(room.house)
    room.followers[0].on_settings = told.append
    await settings.prefer(room.other, ANA.id, "en", autoplay=True)
    await until(lambda: told == [ANA.id] and heard)
    assert (await settings.of_person(room.house, ANA.id)).autoplay
    table = await room.table(table_id)
    assert table.seats[table.own_seat(ANA.id)].autoplay


async def test_two_processes_give_one_daily_attempt(room):
    here, there = (ANA._replace(server=server) for server in (HOME, AWAY))
    visits = await asyncio.gather(
        daily.visit(room.house, here, "easy"),
        daily.visit(room.other, there, "hard"),
        return_exceptions=True,
    )
    assert all(v.key == "daily-used" for v in visits if isinstance(v, Denied))
    again = [await daily.visit(room.house, here), await daily.visit(room.other, there)]
    assert room.sql("SELECT id FROM tables") == [(again[0].attempt.id,)] == [(again[1].attempt.id,)]


async def test_forgetting_waits_for_a_process_that_is_down_and_then_leaves_nothing(room):
    table_id = await room.start(seats=2)
    await room.houses.pop(0).close()
    await privacy.ask_to_be_forgotten(room.other, BRUNO.id)
    await privacy.finish_forgetting(room.other)
    assert await room.other.database.read(erasing.being_forgotten)
    await privacy.finish_forgetting(await room.open(FIRST))
    assert await privacy.see_forgotten(room.other, BRUNO.id)
    assert "Bruno" not in dump(room.path)
    assert "Bruno" not in repr((await room.other.tables.get(table_id)).seats)


async def test_forgetting_asked_elsewhere_reaches_what_this_process_has_in_memory(room):
    ended = await room.win([ANA], [BRUNO], seats=2)
    live = await room.start(seats=2)
    await privacy.ask_to_be_forgotten(room.other, BRUNO.id)
    assert await privacy.see_forgotten(room.other, BRUNO.id)
    async with asyncio.timeout(20):
        while "Bruno" in repr([(await room.table(each)).seats for each in (ended, live)]):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_a_process_takes_no_others_server_for_removed(room):
    await room.start(seats=2)
    await privacy.servers_listed(room.other, {AWAY})
    assert room.sql("SELECT guild FROM removals") == []
    await privacy.servers_listed(room.house, set())
    assert room.sql("SELECT guild FROM removals") == [(HOME,)]


@pytest.mark.parametrize("wanted", [FIRST, Shards.all_of(2), Shards(4, (3,))])
async def test_a_claimant_stands_by_until_nobody_is_in_its_way(room, wanted, caplog):
    caplog.set_level("INFO")
    second = asyncio.create_task(room.open(wanted))
    await until(lambda: "Standing by" in caplog.text)
    assert not second.done()
    holders, room.houses = room.houses, []
    for house in holders:
        await house.close()
    assert (await second).clocks.shards == wanted


async def test_a_process_that_a_standby_has_replaced_can_commit_nothing(room):
    table_id = await room.start(seats=2)
    first, displaced = room.house, []
    first.neighbours.on_displaced = lambda: displaced.append(True)
    connections = first.database._open
    # Its writer is busy, as if frozen, for as long as the standby takes.
    frozen = asyncio.Event()
    loop = asyncio.get_running_loop()
    connections.writing.submit(
        lambda: asyncio.run_coroutine_threadsafe(frozen.wait(), loop).result()
    )
    room.sql("SELECT pg_terminate_backend(?, 5000)", connections.writer.pid)
    await room.open(FIRST)
    frozen.set()
    with pytest.raises(StoreError):
        await room.move(table_id)
    await until(lambda: displaced)
    with pytest.raises(StoreError):
        await first.save_clock()
    assert not room.followers[0].in_touch


async def test_turns_are_spaced_among_the_processes(room):
    loop = asyncio.get_running_loop()
    began = loop.time()
    await asyncio.gather(*(h.neighbours.wait_for_turn("request", 0.1) for h in room.houses * 3))
    assert loop.time() - began >= 0.49
