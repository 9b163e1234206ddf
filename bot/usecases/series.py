"""Playing the best of several matches."""

from contextlib import suppress

from bot.tables import series
from bot.tables.model import Denied, Table
from bot.tables.service import StaleTable, Tables
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House


async def set_length(house: House, asker: Asker, table_id: str, best_of: int) -> Table:
    return await act(house, asker, table_id, series.set_length, best_of)


async def follow(tables: Tables, ended: Table) -> Table:
    """Opens the next match, unless it is open already. Returns the one that has ended."""
    with suppress(StaleTable):
        await tables.create(series.next_match(ended, tables.clocks.now(ended.guild)))
    return await tables.change(ended.id, series.mark_followed)


async def next_match(house: House, asker: Asker, table_id: str) -> Table:
    """The series' newest match, dealt now if it was still to come."""
    table = await known_table(house, asker, table_id)
    if table.own_seat(asker.id) in series.leavers(table):
        raise Denied("series-left")
    if series.next_is_owed(table):
        table = await follow(house.tables, table)
    if not table.series.followed:
        raise Denied("table-over")
    while table.series.followed:
        table = await house.tables.get(series.next_id(table))
    return table
