"""Erasing what is stored about a person, or about a server that has removed the bot."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from bot.errors import StoreError
from bot.store import erasing, events, members, tables
from bot.store.database import Transaction
from bot.tables import people
from bot.tables.model import Denied
from bot.tables.schedule import DAY, MINUTE
from bot.tables.service import CorruptTable
from bot.usecases.house import House
from bot.usecases.tournaments._forgetting import forget_entrant

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * DAY
# Few enough that a move never waits long behind the transaction.
_TABLES_AT_ONCE = 50


async def ask_to_be_forgotten(house: House, user: int) -> None:
    """Once this returns they will be, even across a restart. `finish_forgetting` does the work."""
    await house.database.write(erasing.begin_forgetting, user, -1 - secrets.randbits(62))
    _later(house, MINUTE, finish_forgetting)


async def finish_forgetting(house: House) -> bool:
    """False if the database failed. It is then tried again by itself."""
    try:
        for user, anonymous in await house.database.read(erasing.being_forgotten):
            await _forget(house, user, anonymous)
        await house.database.scrub()
    except StoreError as error:
        log.warning("Forgetting someone will be finished later: %s", error)
        _later(house, MINUTE, finish_forgetting)
        return False
    return True


async def forget(house: House, user: int) -> bool:
    await ask_to_be_forgotten(house, user)
    return await finish_forgetting(house)


async def _forget(house: House, user: int, anonymous: int) -> None:
    """Every step can be repeated."""
    while True:
        await forget_entrant(house, user)
        for table_id in await house.database.read(members.tables_naming, user, live=True):
            # One that can't be read is set aside by this, and erased below.
            with suppress(Denied):
                await house.tables.change(table_id, people.walk_out, user)
            with suppress(Denied):
                await house.tables.change(table_id, people.anonymise, user, anonymous)
        changed = await house.database.write(_forget_some, user, anonymous)
        if changed is None:
            house.settings.people.pop(user)
            return
        await house.tables.drop(changed)


def _forget_some(db: Transaction, user: int, anonymous: int) -> list[str] | None:
    """Returns the tables that it changed, or None once it has finished."""
    ended = members.tables_naming(db, user, live=False, limit=_TABLES_AT_ONCE)
    for table_id in ended:
        try:
            tables.amend(db, table_id, lambda table: people.erase(table, user, anonymous))
        except CorruptTable:
            tables.erase_unreadable(db, table_id)
    if ended or members.tables_naming(db, user, live=True):
        return ended
    # Two runs at once may both get here, and the second must not undo what the person did since.
    if (user, anonymous) in erasing.being_forgotten(db):
        members.forget(db, user, anonymous)
        erasing.end_forgetting(db, user)
    return None


async def server_removed(house: House, guild: int) -> None:
    await house.database.write(erasing.mark_removed, guild, house.clock.now())
    await erase_removed_servers(house)


async def server_joined(house: House, guild: int) -> None:
    await house.database.write(erasing.mark_present, guild)


async def servers_listed(house: House, present: Collection[int]) -> None:
    """`present` is every server that has the bot, those in an outage included."""
    await house.database.write(erasing.mark_all, present, house.clock.now())
    await erase_removed_servers(house)


async def erase_removed_servers(house: House) -> None:
    """Those whose time is up. It calls itself again when the next one's will be."""
    try:
        while removed := await house.database.read(erasing.first_removed):
            guild, left = removed[0], removed[1] + KEPT_AFTER_REMOVAL - house.clock.now()
            if left > 0:
                _later(house, max(left, MINUTE), erase_removed_servers)
                return
            await _erase_some(house, guild)
    except StoreError as error:
        log.warning("Erasing a server will be finished later: %s", error)
        _later(house, MINUTE, erase_removed_servers)


async def _erase_some(house: House, guild: int) -> None:
    erased = await house.database.write(erasing.erase_some_tables, guild, _TABLES_AT_ONCE)
    await house.tables.drop(erased)
    if not erased:
        held = await house.database.read(events.of_server, guild)
        await house.database.write(erasing.erase_server, guild)
        house.events.drop(*held)
        await house.settings.reread_server(guild)
        await house.database.scrub()
        log.info("Erased server %d, which had removed the bot", guild)


def _later(house: House, seconds: float, work: Callable[[House], Awaitable[object]]) -> None:
    async def run() -> None:
        await work(house)

    house.alarms.ring_in(work, seconds, lambda: house.background.spawn(run()))
