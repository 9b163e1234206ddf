"""Erasing what is stored about a person, or about a server that has removed the bot."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from bot.errors import StoreError
from bot.shards import Shards
from bot.store import erasing, events, members, news, tables
from bot.store.database import Transaction
from bot.store.news import About, News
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
_LOOKS_AT_OTHERS, _LOOK_EVERY = 40, 0.25


async def ask_to_be_forgotten(house: House, user: int) -> None:
    """Once this returns they will be, even across a restart. `finish_forgetting` does the work."""
    await house.database.write(_begin, user, -1 - secrets.randbits(62), house.clocks.shards)
    _later(house, MINUTE, finish_forgetting)


def _begin(db: Transaction, user: int, anonymous: int, shards: Shards) -> None:
    erasing.begin_forgetting(db, user, anonymous)
    if shards.shared:
        news.tell(db, News(About.FORGETTING))


async def finish_forgetting(house: House) -> bool:
    """This process's part. False if the database failed: it is then tried again by itself."""
    try:
        for user, anonymous in await house.database.read(erasing.being_forgotten):
            await _forget(house, user, anonymous)
        left_to_others = await house.database.read(erasing.being_forgotten)
        if left_to_others and house.clocks.shards.shared:
            # They may sit down here again before the last process has done its part.
            _later(house, MINUTE, finish_forgetting)
        await house.database.scrub()
    except StoreError as error:
        log.warning("Forgetting someone will be finished later: %s", error)
        _later(house, MINUTE, finish_forgetting)
        return False
    return True


async def see_forgotten(house: House, user: int) -> bool:
    """False if it takes longer, as when a server's process is down. It goes on by itself."""
    if await finish_forgetting(house):
        for _ in range(_LOOKS_AT_OTHERS):
            if user not in dict(await house.database.read(erasing.being_forgotten)):
                return True
            await asyncio.sleep(_LOOK_EVERY)
    return False


def drop_from_memory(house: House, user: int) -> None:
    """Any process may have erased them from this one's ended tables."""
    house.settings.reread_person(user)
    house.tables.drop_ended()


async def _forget(house: House, user: int, anonymous: int) -> None:
    """Every step can be repeated. Each process does its own servers, and the last one the rest."""
    shards = house.clocks.shards
    while True:
        await forget_entrant(house, user)
        for table_id in await house.database.read(members.live_tables_naming, user, shards):
            # One that can't be read is set aside by this, and erased below.
            with suppress(Denied):
                await house.tables.change(table_id, people.walk_out, user)
            with suppress(Denied):
                await house.tables.change(table_id, people.anonymise, user, anonymous)
        if await house.database.write(_finish, user, anonymous, shards):
            drop_from_memory(house, user)
            return
        while changed := await house.database.write(_erase_from_ended, user, anonymous):
            await house.tables.drop(changed)


def _erase_from_ended(db: Transaction, user: int, anonymous: int) -> list[str]:
    """Returns the few tables that it changed."""
    ended = members.tables_naming(db, user, live=False, limit=_TABLES_AT_ONCE)
    for table_id in ended:
        try:
            tables.amend(db, table_id, lambda table: people.erase(table, user, anonymous))
        except CorruptTable:
            tables.erase_unreadable(db, table_id)
    return ended


def _finish(db: Transaction, user: int, anonymous: int, shards: Shards) -> bool:
    """False while a table that this process must see to still names them."""
    ended = members.tables_naming(db, user, live=False, limit=1)
    if ended or members.live_tables_naming(db, user, shards):
        return False
    if shards.shared and _named_by_others(db, user, shards):
        return True
    # Two runs at once may both get here, and the second must not undo what the person did since.
    if (user, anonymous) in erasing.being_forgotten(db):
        members.forget(db, user, anonymous)
        erasing.end_forgetting(db, user)
        if shards.shared:
            news.tell(db, News(About.FORGOTTEN, user))
    return True


def _named_by_others(db: Transaction, user: int, shards: Shards) -> bool:
    others = shards.others()
    return bool(members.live_tables_naming(db, user, others) or events.naming(db, user, others))


async def server_removed(house: House, guild: int) -> None:
    await house.database.write(erasing.mark_removed, guild, house.clocks.now(guild))
    await erase_removed_servers(house)


async def server_joined(house: House, guild: int) -> None:
    await house.database.write(erasing.mark_present, guild)


async def servers_listed(house: House, present: Collection[int]) -> None:
    """`present` is every server of this process's shards, those in an outage included."""
    for shard, clock in house.clocks.served.items():
        only = house.clocks.shards.only(shard)
        await house.database.write_in(0, erasing.mark_all, present, clock.now(), only)
    await erase_removed_servers(house)


async def erase_removed_servers(house: House) -> None:
    """Those whose time is up. It calls itself again when the next one's will be."""
    try:
        while removed := await house.database.read(erasing.first_removed, house.clocks.shards):
            guild, removed_at = removed
            left = removed_at + KEPT_AFTER_REMOVAL - house.clocks.now(guild)
            if left > 0:
                _later(house, max(left, MINUTE), erase_removed_servers)
                return
            await _erase_some(house, guild)
    except StoreError as error:
        log.warning("Erasing a server will be finished later: %s", error)
        _later(house, MINUTE, erase_removed_servers)


async def _erase_some(house: House, guild: int) -> None:
    erased = await house.database.write_in(guild, erasing.erase_some_tables, guild, _TABLES_AT_ONCE)
    await house.tables.drop(erased)
    if not erased:
        held = await house.database.read(events.of_server, guild)
        await house.database.write(erasing.erase_server, guild)
        house.events.drop(*held)
        await house.settings.reread_server(guild)
        await house.database.scrub()
        log.info("Erased server %d, which had removed the bot", guild)


def _later(house: House, seconds: float, work: Callable[[House], Awaitable[object]]) -> None:
    house.later(work, seconds, lambda: work(house))
