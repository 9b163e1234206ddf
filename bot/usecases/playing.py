"""Playing a match."""

from bot.tables import play, shouting
from bot.tables.model import Denied, Table
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House
from engine.moves import Move


async def move(house: House, asker: Asker, table_id: str, version: int, chosen: Move) -> Table:
    return await act(house, asker, table_id, play.move, version, chosen)


async def next_deal(house: House, asker: Asker, table_id: str, deals: int) -> Table:
    return await act(house, asker, table_id, play.next_deal, deals)


async def signal(house: House, asker: Asker, table_id: str, deals: int) -> Table:
    return await act(house, asker, table_id, play.signal, deals)


async def watch(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, play.watch)


async def shout(house: House, asker: Asker, table_id: str, what: str) -> Table:
    table = await known_table(house, asker, table_id)
    server = await house.settings.of_server(table.guild)
    if server.quiet or (await house.settings.of_person(asker.id)).quiet:
        raise Denied("shouts-off")
    return await act(house, asker, table_id, shouting.shout, what)
