"""Keeping Discord's failures from costing anybody time."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from bot.store import finding
from bot.tables import outages
from bot.tables.model import Denied, Table
from bot.tables.schedule import NEXT_DEAL_AFTER
from bot.usecases.house import House


async def _each(house: House, ids: Iterable[str], step: Callable[[Table, float], Table]) -> None:
    for table_id in ids:
        with suppress(Denied):
            await house.tables.change(table_id, step)


async def give_back(house: House, table_id: str, since: float) -> None:
    await _each(house, [table_id], partial(outages.give_back, since=since))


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


async def clock_wound_back(house: House, seconds: float) -> None:
    by = house.clock.now() + seconds + NEXT_DEAL_AFTER
    await _each(house, await house.database.read(finding.playing_and_due, by), outages.wound_back)
