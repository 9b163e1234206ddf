"""Finding a table."""

from bot.store import finding
from bot.tables.lobby import has_room_for
from bot.tables.model import Denied, Phase, Table
from bot.usecases._access import known_table
from bot.usecases.house import Asker, House


async def table(house: House, asker: Asker, table_id: str) -> Table:
    return await known_table(house, asker, table_id)


async def own_tables(house: House, asker: Asker) -> list[Table]:
    """Those in this server, and the private ones."""
    ids = await house.database.read(finding.playing, asker.id, asker.guild)
    return await house.tables.get_many(ids)


async def own_matches(house: House, asker: Asker) -> list[Table]:
    own = await own_tables(house, asker)
    started = [table for table in own if table.started]
    if not started:
        raise Denied("not-started" if own else "no-tables")
    return started


async def open_lobbies(house: House, asker: Asker) -> list[Table]:
    """The server's newest that have a seat for this person."""
    lobbies = await house.tables.get_many(await house.database.read(finding.lobbies, asker.guild))
    return [table for table in lobbies if has_room_for(table, asker.id) and not table.started]


async def finished_match(house: House, asker: Asker, table_id: str) -> Table:
    table = await known_table(house, asker, table_id)
    if table.phase is not Phase.FINISHED:
        raise Denied("not-finished")
    return table


async def open_record(house: House, asker: Asker, table_id: str) -> Table:
    table = await finished_match(house, asker, table_id)
    if not table.open_record:
        raise Denied("no-record")
    return table
