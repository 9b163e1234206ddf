"""Playing again with the same people."""

import hashlib
from contextlib import suppress

from bot.tables import latecomers, lobby, regrouping
from bot.tables.model import Denied, Mode, Person, Phase, Place, Table
from bot.tables.service import StaleTable
from bot.usecases import _room
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House


async def rematch(
    house: House, asker: Asker, table_id: str, place: Place | Denied, *, new_teams: bool
) -> Table:
    """The first to ask opens the lobby, and the others sit down in it. Once its match has
    started they are given that, unchanged.

    `place` is where a new lobby would go, or else why none can be opened there.
    """
    old = await known_table(house, asker, table_id)
    old.own_seat(asker.id)
    if old.phase is not Phase.FINISHED or old.mode is Mode.DAILY:
        raise Denied("not-finished")
    for opened in await house.tables.get_many([old.rematch] if old.rematch else []):
        if opened.live:
            return await house.tables.change(opened.id, _joined, asker.person)
    if isinstance(place, Denied):
        raise place
    fresh = lobby.open_lobby(
        old.game_key, asker.person, asker.guild, place, house.clocks.now(asker.guild)
    )
    fresh = lobby.rematch_of(old, fresh, new_teams=new_teams)._replace(id=_next_id(old))
    created = None
    with suppress(StaleTable):
        created = await _room.create(house, fresh)
    await house.tables.change(old.id, _linked, old.rematch, fresh.id)
    return created or await rematch(house, asker, table_id, place, new_teams=new_teams)


async def choose_teams(house: House, asker: Asker, table_id: str, *, new_teams: bool) -> Table:
    return await act(house, asker, table_id, regrouping.regroup, new_teams)


async def take_kept_seat(house: House, asker: Asker, table_id: str) -> Table:
    await known_table(house, asker, table_id)
    return await house.tables.change(table_id, latecomers.take_kept_seat, asker.person)


def _joined(table: Table, now: float, person: Person) -> Table:
    waits = table.phase is Phase.LOBBY and table.seat_of(person.id) is None
    return lobby.join(table, now, person) if waits else table


def _next_id(old: Table) -> str:
    """The same for all who ask at once, so that the primary key lets only one of them open it."""
    return hashlib.sha256(f"{old.seed} {old.id} {old.rematch}".encode()).hexdigest()[:12]


def _linked(old: Table, now: float, last: str | None, lobby_id: str) -> Table:
    return lobby.link_rematch(old, now, lobby_id) if old.rematch == last else old
