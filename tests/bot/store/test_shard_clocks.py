"""Each shard's clock is saved apart, and survives a change in the number of shards."""

import pytest

from bot.errors import OwnerError
from bot.shards import Shards
from bot.tables.schedule import Chore, deadline, next_due
from bot.usecases import outages
from tests.bot.usecases.room import ANA, BRUNO, HOUR, Room


def in_shard(asker, shard):
    return asker._replace(server=shard << 22 | 1)


@pytest.fixture
async def room(database):
    room = Room(database)
    yield room
    await room.close()


async def reopen(room, count):
    await room.house.save_clock()
    await room.close()
    room.time += 5 * HOUR
    return await room.open(Shards.all_of(count))


async def time_left(room, table_id):
    table = await room.table(table_id)
    return deadline(table) - room.house.clocks.now(table.guild)


async def two_shards_one_of_them_down_for_an_hour(room):
    house = await room.open(Shards.all_of(2))
    house.clocks.served[1].stop()
    room.time += HOUR
    house.clocks.served[1].resume()
    pairs = [(in_shard(ANA, shard), in_shard(BRUNO, shard)) for shard in (0, 1)]
    return [await room.start(pair, seats=2) for pair in pairs]


@pytest.mark.parametrize(
    ("count", "gained"), [(2, [0, 0]), (4, [0, 0]), (6, [0, 0]), (3, [HOUR, 0]), (1, [HOUR, 0])]
)
async def test_another_number_of_shards_takes_time_from_nobody(room, count, gained):
    tables = await two_shards_one_of_them_down_for_an_hour(room)
    before = [await time_left(room, table) for table in tables]
    await reopen(room, count)
    after = [await time_left(room, table) for table in tables]
    assert [now - then for now, then in zip(after, before, strict=True)] == gained


async def test_a_computer_does_not_wait_for_the_slower_clock_that_it_is_given(room):
    await two_shards_one_of_them_down_for_an_hour(room)
    table_id = await room.start([in_shard(ANA, 0)], seats=2)
    while next_due(await room.table(table_id)).chore not in (Chore.MOVE, Chore.DEAL):
        await room.move(table_id)
    await reopen(room, 3)
    house = await reopen(room, 1)
    assert house.tables_ahead == {0: HOUR}
    await outages.clock_wound_back(house, house.tables_ahead[0])
    assert next_due(await room.table(table_id)).at - house.clock.now() <= 30
    assert (await reopen(room, 1)).tables_ahead == {0: 0}


async def test_only_a_shards_own_tables_fall_due_on_it(room):
    tables = await two_shards_one_of_them_down_for_an_hour(room)
    house = room.house
    house.clocks.served[1].stop()
    room.time += 2 * HOUR
    assert (await house.store.due_on(0, 10))[0] == tables[:1]
    assert await house.store.due_on(1, 10) == ([], next_due(await room.table(tables[1])).at)


@pytest.mark.sqlite_only
async def test_a_file_cannot_be_shared(room):
    with pytest.raises(OwnerError, match="copy-db"):
        await room.open(Shards(2, (0,)))
