"""Watches for what falls due, and asks for it to be done, as a handler does for a tap."""

import logging
from contextlib import suppress

from bot.background import Background
from bot.errors import StoreError
from bot.tables.clock import Alarms, Clock
from bot.tables.model import Denied, Table
from bot.tables.schedule import next_due
from bot.tables.service import Tables, TableStore
from bot.thinking.thinker import Thinker
from bot.usecases.chores import do_what_is_due

log = logging.getLogger(__name__)

_AT_ONCE = 64
_RETRY_AFTER = 10
_SHORTEST_HEARTBEAT = 30
# After a crash the clock goes back to its last heartbeat: at most this share of a wait is lost.
_HEARTBEAT_SHARE = 1 / 8


class Timekeeper:
    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        clock: Clock,
        alarms: Alarms,
        thinker: Thinker,
        background: Background,
    ) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._alarms = alarms
        self._thinker = thinker
        self._background = background
        self._working: set[str] = set()
        self._resting: set[str] = set()
        self._behind = False
        tables.feed.listen(self._changed)

    def look(self) -> None:
        """Find what is due now, and when the next thing will be."""
        if self._clock.running:
            self._background.spawn(self._scan())

    def _changed(self, _before: Table | None, after: Table) -> None:
        due = next_due(after)
        if due:
            self._expect(due.at)

    def _expect(self, moment: float) -> None:
        self._alarms.ring_by("due", self._clock.on_wall(moment), self.look)
        wait = max((moment - self._clock.now()) * _HEARTBEAT_SHARE, _SHORTEST_HEARTBEAT)
        self._alarms.ring_in("heartbeat", wait, lambda: self._background.spawn(self._beat()))

    async def _beat(self) -> None:
        with suppress(StoreError):
            await self._store.save_clock()
        self.look()

    async def _scan(self) -> None:
        limit = len(self._resting) + _AT_ONCE
        try:
            due, later = await self._store.due(self._clock.now(), limit)
        except StoreError as error:
            log.error("Can't read the deadlines: %s", error)
            self._alarms.ring_in("due", _RETRY_AFTER, self.look)
            return
        self._behind = len(due) == limit or bool(self._working.intersection(due))
        for table_id in due:
            if table_id in self._working or table_id in self._resting:
                continue
            if len(self._working) >= _AT_ONCE:
                self._behind = True
                break
            self._working.add(table_id)
            self._background.spawn(self._attend(table_id))
        if later is not None:
            self._expect(later)

    async def _attend(self, table_id: str) -> None:
        try:
            self._changed(None, await do_what_is_due(self._tables, self._thinker, table_id))
        except Exception as error:
            expected = isinstance(error, StoreError | Denied)
            log.error("Table %s will be tried again: %r", table_id, error, exc_info=not expected)
            self._resting.add(table_id)
            self._alarms.ring_in(("rest", table_id), _RETRY_AFTER, lambda: self._retry(table_id))
        finally:
            self._working.discard(table_id)
        if self._behind:
            self._behind = False
            self.look()

    def _retry(self, table_id: str) -> None:
        self._resting.discard(table_id)
        self.look()
