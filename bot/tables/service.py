"""The one path by which a table changes: lock, step, commit, unlock, tell."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from itertools import count
from typing import Concatenate, ParamSpec, Protocol
from weakref import WeakValueDictionary

from bot.errors import StoreError
from bot.recent import Elastic, Recent
from bot.tables.clock import Clock
from bot.tables.clocks import Clocks
from bot.tables.feed import Feed
from bot.tables.model import Denied, Table

log = logging.getLogger(__name__)

P = ParamSpec("P")

_LIVE_IN_MEMORY, _ENDED_IN_MEMORY = 600, 50
# A table takes about 20 KB, and reading it back costs as much as a third of a move.
_BUSY_IN_MEMORY, _BUSY_FOR = 5_000, 2 * 60
_VISITED_IN_MEMORY = 10_000
_TRIES = 5


class CorruptTable(Exception):
    """What is stored for a table is no longer a table."""


class StaleTable(StoreError):
    """The table has changed since it was read, or a new one's id is taken."""


class TableStore(Protocol):
    async def load(self, table_id: str) -> Table | None: ...
    async def save(self, before: Table | None, after: Table) -> Table: ...
    async def set_aside(self, table_id: str) -> None: ...
    async def due(self, now: float, limit: int) -> tuple[list[str], float | None]: ...
    async def save_clock(self) -> None: ...

    # Only where there are several shards.
    async def due_on(self, shard: int, limit: int) -> tuple[list[str], float | None]: ...
    async def newest(self, table: Table) -> Table | None: ...


class Tables:
    """The database decides which of two changes comes first. The lock only saves retries.

    A copy of another process's table is checked against the database each time that it is used.
    """

    def __init__(self, store: TableStore, clock: Clock, clocks: Clocks | None = None) -> None:
        self.clocks = clocks or Clocks(clock)
        self.feed = Feed(self.clocks.serves)
        self.listeners = self.feed.listeners
        self._store = store
        self.clock = clock
        self._live: Recent[str, Table] = Elastic(_LIVE_IN_MEMORY, _BUSY_IN_MEMORY, self._busy)
        self._ended: Recent[str, Table] = Recent(_ENDED_IN_MEMORY)
        self._visited: Recent[str, bool] = Recent(_VISITED_IN_MEMORY)  # other processes' tables
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def _busy(self, table: Table) -> bool:
        return self.clocks.now(table.guild) - table.changed_at < _BUSY_FOR

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _remembered(self, table_id: str) -> Table | None:
        return self._live.get(table_id) or self._ended.get(table_id)

    def _remember(self, table: Table) -> None:
        self._forget(table.id)
        (self._live if table.live else self._ended).put(table.id, table)
        if not self.clocks.serves(table.guild):
            self._visited.put(table.id, True)

    def _forget(self, table_id: str) -> None:
        self._live.pop(table_id)
        self._ended.pop(table_id)

    async def get(self, table_id: str) -> Table:
        """The last committed state."""
        table = self._remembered(table_id)
        if table and self.clocks.serves(table.guild):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def get_many(self, table_ids: list[str]) -> list[Table]:
        """Leaves out any that can't be read."""
        found = []
        for table_id in table_ids:
            try:
                found.append(await self.get(table_id))
            except Denied:
                continue
        return found

    async def _load(self, table_id: str) -> Table:
        try:
            table = self._remembered(table_id) or await self._store.load(table_id)
            if table and not self.clocks.serves(table.guild):
                table = await self._store.newest(table)
        except CorruptTable as error:
            log.error("Table %s is corrupt (%s) and is set aside", table_id, error)
            await self._store.set_aside(table_id)
            raise Denied("table-corrupt") from None
        if table is None:
            raise Denied("no-such-table")
        self._remember(table)
        return table

    async def drop(self, table_ids: Iterable[str]) -> None:
        """For tables that were written directly, so that they are read again."""
        for table_id in table_ids:
            async with self._lock(table_id):
                self._forget(table_id)

    def drop_ended(self) -> None:
        self._ended.clear()

    def drop_all(self) -> None:
        self._live.clear()
        self._ended.clear()

    def concerned(self, guild: int, *table_ids: str) -> bool:
        """Whether this process must hear of another's change to any of these."""
        return self.clocks.serves(guild) or any(map(self._visited.get, table_ids))

    async def changed_elsewhere(self, table_id: str, *, revised: bool) -> None:
        """Unless it is `revised`, the public table must show no sign of it: it may be a signal."""
        async with self._lock(table_id):
            if (known := self._remembered(table_id)) and self.clocks.serves(known.guild):
                self._forget(table_id)
            table = await self._load(table_id)
        self.feed.announce(None if revised else table, table)
        if self.clocks.serves(table.guild):
            # After a crash, the clock must not start from before the time that the table now holds.
            await self._store.save_clock()

    async def create(self, table: Table) -> Table:
        async with self._lock(table.id):
            table = await self._commit(None, table)
        log.info("Table %s opened: %s #%d", table.id, table.game_key, table.number)
        self.feed.announce(None, table)
        return table

    async def change(
        self,
        table_id: str,
        step: Callable[Concatenate[Table, float, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """A step that raises, or returns the table that it was given, changes nothing."""
        async with self._lock(table_id):
            for tries in count(1):
                before = await self._load(table_id)
                after = step(before, self.clocks.now(before.guild), *args, **kwargs)
                if after is before:
                    return before
                try:
                    after = await self._commit(before, after)
                    break
                except StaleTable:
                    if tries == _TRIES:
                        raise
        if after.phase is not before.phase:
            log.info("Table %s is %s", table_id, after.phase)
        self.feed.announce(before, after)
        return after

    async def _commit(self, before: Table | None, after: Table) -> Table:
        try:
            saved = await self._store.save(before, after)
        except BaseException:
            # Whether or not the write landed, the disk is what counts.
            self._forget(after.id)
            raise
        self._remember(saved)
        return saved
