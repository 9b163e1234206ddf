"""Finding room for a new table."""

from bot.store import finding
from bot.tables import endings
from bot.tables.model import Denied, Ending, Phase, Table
from bot.usecases.house import House


async def in_the_way(house: House, guild: int, channel: int, host: int) -> str | None:
    """The empty lobby that must close first, if any. Refuses where that wouldn't make room."""
    try:
        await house.database.read(finding.check_room, guild, channel, host)
    except Denied as full:
        if full.key == "limit-person":
            raise
        where = channel if full.key == "limit-channel" else None
        stalest = await house.database.read(finding.stalest_empty_lobby, guild, where)
        if stalest is None:
            raise
        return stalest
    return None


async def create(house: House, table: Table) -> Table:
    if stalest := await in_the_way(house, table.guild, table.place.channel or 0, table.host):
        await house.tables.change(stalest, _crowded_out)
    return await house.tables.create(table)


def _crowded_out(table: Table, now: float) -> Table:
    empty = table.phase is Phase.LOBBY and len(table.people) == 1
    return endings.close(table, now, Ending.CROWDED_OUT) if empty else table
