"""Playing again with the same people."""

import hashlib
from contextlib import suppress

from bot.tables import lobby
from bot.tables.model import Denied, Mode, Phase, Place, Table
from bot.tables.service import StaleTable
from bot.usecases._access import known_table
from bot.usecases.house import Asker, House


async def rematch(
    house: House, asker: Asker, table_id: str, place: Place | Denied, *, new_teams: bool
) -> Table:
    """The first to ask opens the lobby, and the others sit down in it.

    `place` is where a new lobby would go, or else why none can be opened there.
    """
    old = await known_table(house, asker, table_id)
    old.own_seat(asker.id)
    if old.phase is not Phase.FINISHED or old.mode is Mode.DAILY:
        raise Denied("not-finished")
    for opened in await house.tables.get_many([old.rematch] if old.rematch else []):
        if opened.phase is Phase.LOBBY:
            return await house.tables.change(opened.id, lobby.join, asker.person)
    if isinstance(place, Denied):
        raise place
    fresh = lobby.open_lobby(old.game_key, asker.person, asker.guild, place, house.clock.now())
    fresh = lobby.rematch_of(old, fresh, new_teams=new_teams)._replace(id=_next_id(old))
    created = None
    with suppress(StaleTable):
        created = await house.tables.create(fresh)
    await house.tables.change(old.id, _linked, old.rematch, fresh.id)
    return created or await rematch(house, asker, table_id, place, new_teams=new_teams)


def _next_id(old: Table) -> str:
    """The same for all who ask at once, so that the primary key lets only one of them open it."""
    return hashlib.sha256(f"{old.seed} {old.id} {old.rematch}".encode()).hexdigest()[:12]


def _linked(old: Table, now: float, last: str | None, lobby_id: str) -> Table:
    return lobby.link_rematch(old, now, lobby_id) if old.rematch == last else old
