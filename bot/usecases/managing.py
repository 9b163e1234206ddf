"""What those who manage a server may do to its tables and standings."""

from collections.abc import Sequence

from bot.store import finding, members, results, settings
from bot.tables import endings
from bot.tables.model import Denied, Ending, Mode, Person, Table
from bot.usecases.house import House


async def left_out(house: House, guild: int) -> list[Person]:
    return [Person(*member) for member in await house.database.read(members.left_out, guild)]


async def toggle_left_out(house: House, guild: int, people: Sequence[Person]) -> None:
    chosen = [(person.id, person.name) for person in people]
    await house.database.write(members.toggle_left_out, guild, chosen)


async def live_tables(house: House, guild: int, channel: int) -> list[Table]:
    """The newest, with those in this channel first."""
    ids = await house.database.read(finding.public_live, guild, channel)
    return await house.tables.get_many(ids)


async def recent_results(house: House, guild: int) -> list[Table]:
    ids = await house.database.read(results.recent, guild, finding.LISTED)
    return await house.tables.get_many(ids)


async def numbered(house: House, guild: int, number: int) -> str:
    return await house.database.read(finding.by_number, guild, number)


async def _managed(house: House, guild: int, table_id: str) -> Table:
    table = await house.tables.get(table_id)
    if table.guild != guild:
        raise Denied("no-such-table")
    return table


async def closable(house: House, guild: int, table_id: str) -> Table:
    table = await _managed(house, guild, table_id)
    # A daily is its player's one attempt in every server.
    if table.mode is Mode.DAILY or not table.live:
        raise Denied("no-such-table" if table.live else "table-over")
    return table


async def close(house: House, guild: int, table_id: str) -> Table:
    await closable(house, guild, table_id)
    return await house.tables.change(table_id, endings.close, Ending.SHUT)


async def voidable(house: House, guild: int, table_id: str) -> Table:
    table = await _managed(house, guild, table_id)
    await house.database.read(results.voidable, guild, table_id)
    return table


async def void(house: House, guild: int, table_id: str) -> Table:
    table = await _managed(house, guild, table_id)
    await house.database.write(results.void, guild, table_id)
    return table


async def start_season(house: House, guild: int, number: int) -> int:
    """Only the season after the present one can start, and only once. Returns the present one."""
    await house.database.write(settings.start_season, guild, number)
    return (await house.settings.reread_server(guild)).season
