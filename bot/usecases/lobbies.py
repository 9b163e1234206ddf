"""Sitting down, and what a host may do before the first deal."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.errors import StoreError
from bot.tables import consent, lobby, play
from bot.tables.model import Denied, Mode, Pace, Person, Table
from bot.tables.terms import Terms
from bot.usecases import usual_tables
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


async def start(
    house: House, asker: Asker, table_id: str, mode: Mode = Mode.NORMAL, *, for_two: bool = False
) -> Table:
    table = await act(house, asker, table_id, _started, mode, for_two)
    # The match has begun, and a failure here mustn't say otherwise.
    with suppress(StoreError):
        await usual_tables.remember(house, asker, Terms.of(table))
    return table


def _started(table: Table, now: float, host: int, mode: Mode, for_two: bool) -> Table:
    lobby.require_host(table, host)
    consent.require(table)
    return play.start(lobby.for_two(table) if for_two else table, now, host, mode)


async def could_start_for_two(house: House, asker: Asker, table_id: str) -> bool:
    table = await hosted(house, asker, table_id)
    consent.require(table)
    return lobby.could_be_for_two(table)


async def agree(house: House, asker: Asker, table_id: str, mark: str) -> Table:
    return await act(house, asker, table_id, consent.agree, mark)


async def choose(
    house: House, asker: Asker, table_id: str, setting: str, values: Sequence[str]
) -> Table:
    """A preset, a style, a size or a number: see `presets.chosen`."""
    return await act(house, asker, table_id, lobby.choose, setting, values)


async def set_pace(house: House, asker: Asker, table_id: str, pace: Pace) -> Table:
    return await act(house, asker, table_id, partial(lobby.configure, pace=pace))


async def set_level(house: House, asker: Asker, table_id: str, level: str) -> Table:
    return await act(house, asker, table_id, partial(lobby.configure, level=level))


async def set_switches(
    house: House, asker: Asker, table_id: str, chosen: Sequence[str], mark: str = ""
) -> Table:
    """`mark` is that of the table as the host saw it when choosing."""
    return await act(house, asker, table_id, _switched, chosen, mark)


def _switched(table: Table, now: float, host: int, chosen: Sequence[str], mark: str) -> Table:
    lobby.require_host(table, host)
    if mark not in ("", consent.mark_of(table)):
        raise Denied("options-outdated")
    return lobby.set_switches(table, now, host, chosen)


async def pick_partners(
    house: House, asker: Asker, table_id: str, occupants: Sequence[str]
) -> Table:
    return await act(house, asker, table_id, lobby.pick_partners, occupants)


async def remove(house: House, asker: Asker, table_id: str, occupant: str) -> Table:
    return await act(house, asker, table_id, lobby.remove, occupant)


async def invite(house: House, asker: Asker, table_id: str, guests: Sequence[Person]) -> Table:
    return await act(house, asker, table_id, lobby.invite, guests)


async def cut(house: House, asker: Asker, table_id: str, word: str) -> Table:
    return await act(house, asker, table_id, lobby.cut, word)
