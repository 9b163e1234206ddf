"""Finding room for a new table."""

from bot.store import finding
from bot.tables import endings
from bot.tables.model import Denied, Ending, Phase, Table
from bot.usecases.house import House


async def require_room(house: House, guild: int, channel: int, host: int) -> None:
    """An early answer, while a refusal can still be private. The commit decides."""
    try:
        await house.database.read(finding.check_room, guild, channel, host)
    except Denied as full:
        await _in_the_way(house, guild, channel, full)


async def create(house: House, table: Table) -> Table:
    try:
        return await house.tables.create(table)
    except Denied as refusal:
        stalest = await _in_the_way(house, table.guild, table.place.channel, refusal)
    await house.tables.change(stalest, _crowded_out)
    return await house.tables.create(table)


async def _in_the_way(house: House, guild: int, channel: int | None, refusal: Denied) -> str:
    """The empty lobby whose closing would make room. With none, the refusal stands."""
    if refusal.key in ("limit-channel", "limit-server"):
        where = channel if refusal.key == "limit-channel" else None
        if stalest := await house.database.read(finding.stalest_empty_lobby, guild, where):
            return stalest
    raise refusal


def _crowded_out(table: Table, now: float) -> Table:
    empty = table.phase is Phase.LOBBY and len(table.people) == 1
    return endings.close(table, now, Ending.CROWDED_OUT) if empty else table
