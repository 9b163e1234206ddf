"""Keeping Discord's failures from costing anybody time."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from bot.store import clocks, finding
from bot.tables import outages
from bot.tables.model import Denied, Table
from bot.tables.schedule import NEXT_DEAL_AFTER
from bot.usecases.house import House


async def _each(house: House, ids: Iterable[str], step: Callable[[Table, float], Table]) -> None:
    for table_id in ids:
        with suppress(Denied):
            await house.tables.change(table_id, step)


async def give_back_since(house: House, table_id: str, moment: Callable[[int], float]) -> None:
    """`moment` tells the time of it on a server's clock."""
    await _each(house, [table_id], lambda t, now: outages.give_back(t, now, moment(t.guild)))


async def played_by(house: House, user: int, guild: int | None) -> list[str]:
    return await house.database.read(finding.playing, user, guild)


async def server_down(house: House, guild: int) -> None:
    shown = await house.database.read(finding.shown_in, guild)
    await _each(house, (table_id for table_id, _ in shown), outages.suspend)


async def out_of_reach(house: House, guild: int) -> list[Table]:
    tables = await house.tables.get_many(await house.database.read(finding.out_of_reach, guild))
    return [table for table in tables if table.place.lost_at is not None]


async def regain(house: House, table_ids: Iterable[str], *, quietly: bool = False) -> None:
    await _each(house, table_ids, partial(outages.regain, quietly=quietly))


async def clock_wound_back(house: House, seconds: float, shard: int = 0) -> None:
    shards, by = house.clocks.shards, house.clocks.served[shard].now() + seconds + NEXT_DEAL_AFTER
    waiting = await house.database.read(finding.playing_and_due, by, shards.only(shard))
    await _each(house, waiting, outages.wound_back)
    if house.tables_ahead.pop(shard, 0):
        await house.database.write(clocks.caught_up, shard, shards.count)
