"""Playing a match."""

import secrets

from bot.tables import play, shouting
from bot.tables.model import Denied, Mode, Table
from bot.tables.turns import awaited, player_view
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House
from engine.moves import Move
from engine.players.decision import Decision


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


async def hint(house: House, asker: Asker, table_id: str) -> tuple[Table, int, Decision]:
    """With the table and the seat that it is for."""
    table = await known_table(house, asker, table_id)
    seat = play.present_seat(table, asker.id)
    if table.mode is not Mode.PRACTICE or seat not in awaited(table):
        raise Denied("practice-only")
    view, seed = player_view(table, seat), secrets.randbits(64)
    return table, seat, await house.thinker.decide(table.game_key, "hard", view, seed)
