"""Sitting down, and what a host may do before the first deal."""

from collections.abc import Sequence
from functools import partial

from bot.tables import lobby, play
from bot.tables.model import Mode, Pace, Person, Table
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House


async def join(house: House, asker: Asker, table_id: str) -> Table:
    await known_table(house, asker, table_id)
    return await house.tables.change(table_id, lobby.join, asker.person)


async def leave(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, lobby.leave)


async def host_has_gone(house: House, table_id: str, host: int) -> Table:
    """For a host who has left the server."""
    return await house.tables.change(table_id, lobby.leave, host)


async def hosted(house: House, asker: Asker, table_id: str) -> Table:
    table = await known_table(house, asker, table_id)
    lobby.require_host(table, asker.id)
    return table


async def add_computer(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, lobby.add_computer)


async def cancel(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, lobby.cancel)


async def start(house: House, asker: Asker, table_id: str, mode: Mode = Mode.NORMAL) -> Table:
    return await act(house, asker, table_id, play.start, mode)


async def set_style(house: House, asker: Asker, table_id: str, game_key: str) -> Table:
    return await act(house, asker, table_id, lobby.set_style, game_key)


async def resize(house: House, asker: Asker, table_id: str, seats: int) -> Table:
    return await act(house, asker, table_id, lobby.resize, seats)


async def set_pace(house: House, asker: Asker, table_id: str, pace: Pace) -> Table:
    return await act(house, asker, table_id, partial(lobby.configure, pace=pace))


async def set_level(house: House, asker: Asker, table_id: str, level: str) -> Table:
    return await act(house, asker, table_id, partial(lobby.configure, level=level))


async def set_switches(house: House, asker: Asker, table_id: str, chosen: Sequence[str]) -> Table:
    return await act(house, asker, table_id, lobby.set_switches, chosen)


async def set_deals(house: House, asker: Asker, table_id: str, key: str, each: int) -> Table:
    return await act(house, asker, table_id, lobby.set_deals, key, each)


async def pick_partner(house: House, asker: Asker, table_id: str, occupant: str) -> Table:
    return await act(house, asker, table_id, lobby.pick_partner, occupant)


async def remove(house: House, asker: Asker, table_id: str, occupant: str) -> Table:
    return await act(house, asker, table_id, lobby.remove, occupant)


async def invite(house: House, asker: Asker, table_id: str, guests: Sequence[Person]) -> Table:
    return await act(house, asker, table_id, lobby.invite, guests)


async def cut(house: House, asker: Asker, table_id: str, word: str) -> Table:
    return await act(house, asker, table_id, lobby.cut, word)
