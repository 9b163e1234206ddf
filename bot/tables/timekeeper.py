"""Watches for what falls due, and asks for it to be done, as a handler does for a tap."""

import logging
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.background import Background
from bot.errors import StoreError
from bot.recent import Recent
from bot.tables.clock import Alarms, Clock
from bot.tables.model import Denied, Table
from bot.tables.schedule import Chore, next_due
from bot.tables.service import Tables, TableStore
from bot.thinking.thinker import Thinker
from bot.usecases.chores import do_what_is_due

log = logging.getLogger(__name__)

_AT_ONCE = 64
# So that a backlog never puts more than a few commits and decisions ahead of a person's.
_UNWATCHED_AT_ONCE = 8
_WATCHED_FOR, _SOON = 15 * 60, 2 * 60
_COSTS_NOBODY = (Chore.MOVE, Chore.DEAL, Chore.ALERT, Chore.ABANDON, Chore.START, Chore.NEXT_MATCH)
_RETRY_AFTER = 10
_SHORTEST_HEARTBEAT = 30
# After a crash the clock goes back to its last heartbeat: at most this share of a wait is lost.
_HEARTBEAT_SHARE = 1 / 8


class Referee(Protocol):
    async def may_pass(self, table: Table) -> bool:
        """Whether its people could have met the deadline that has come."""

    def heartbeat(self) -> None: ...


class Timekeeper:
    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        clock: Clock,
        alarms: Alarms,
        thinker: Thinker,
        background: Background,
        referee: Referee | None = None,
    ) -> None:
        self._tables = tables
        self._store = store
        self._wall = clock.wall
        self._clocks = tables.clocks
        self._alarms = alarms
        self._thinker = thinker
        self._background = background
        self._working: set[str] = set()
        self._resting: set[str] = set()
        self._referee = referee
        self._watched: Recent[str, float] = Recent(5_000)  # when a person last played there
        self._queue: dict[str, int] = {}  # with their shards
        # Shards with more that is due than their last scan took up.
        self._behind: set[int] = set()
        self._backlog: set[int] = set()
        tables.feed.listen(self._changed)

    def look(self) -> None:
        """Find what is due now, and when the next thing will be."""
        for shard in self._clocks.served:
            self._look_at(shard)

    def _look_at(self, shard: int) -> None:
        if self._runs(shard):
            self._background.spawn(self._scan(shard))

    def _runs(self, shard: int) -> bool:
        return shard in self._clocks.served and self._clocks.served[shard].running

    def _changed(self, before: Table | None, after: Table) -> None:
        if after.id not in self._working and before and before.started is not after.started:
            self._watched.put(after.id, self._wall())
        due = next_due(after)
        if due is None:
            return
        shard, clock = self._clocks.shards.of(after.guild), self._clocks.of(after.guild)
        self._expect(shard, due.at)
        if due.at - clock.now() < _SOON and self._is_watched(after.id):
            jump = partial(self._jump_the_queue, after.id, shard)
            self._alarms.ring_by(("due", after.id), clock.on_wall(due.at), jump)

    def _is_watched(self, table_id: str) -> bool:
        return self._wall() - (self._watched.get(table_id) or 0) < _WATCHED_FOR

    def _jump_the_queue(self, table_id: str, shard: int) -> None:
        if self._backlog and len(self._working) < _AT_ONCE:
            self._begin(table_id, shard)

    def _expect(self, shard: int, moment: float) -> None:
        clock = self._clocks.served[shard]
        self._alarms.ring_by(("due", shard), clock.on_wall(moment), partial(self._look_at, shard))
        wait = max((moment - clock.now()) * _HEARTBEAT_SHARE, _SHORTEST_HEARTBEAT)
        self._alarms.ring_in("heartbeat", wait, lambda: self._background.spawn(self._beat()))

    async def _beat(self) -> None:
        with suppress(StoreError):
            await self._store.save_clock()
        if self._referee:
            self._referee.heartbeat()
        self.look()

    async def _due(self, shard: int, limit: int) -> tuple[list[str], float | None]:
        if self._clocks.shards.count > 1:
            return await self._store.due_on(shard, limit)
        return await self._store.due(self._clocks.served[shard].now(), limit)

    async def _scan(self, shard: int) -> None:
        limit = len(self._resting) + _AT_ONCE
        try:
            due, later = await self._due(shard, limit)
        except StoreError as error:
            log.error("Can't read the deadlines: %s", error)
            self._alarms.ring_in("due", _RETRY_AFTER, self.look)
            return
        self._behind.discard(shard)
        if len(due) == limit or self._working.intersection(due):
            self._behind.add(shard)
        for table_id in due:
            if self._is_watched(table_id) and len(self._working) < _AT_ONCE:
                self._begin(table_id, shard)
            elif table_id not in self._working and table_id not in self._resting:
                self._queue[table_id] = shard
        self._draw_from_queue()
        self._backlog.discard(shard)
        if self._queue or len(due) == limit:
            self._backlog.add(shard)
        if later is not None:
            self._expect(shard, later)

    def _draw_from_queue(self) -> None:
        while self._queue and len(self._working) < _UNWATCHED_AT_ONCE:
            self._begin(*next(iter(self._queue.items())))

    def _begin(self, table_id: str, shard: int) -> None:
        self._queue.pop(table_id, None)
        if self._runs(shard) and not (table_id in self._working or table_id in self._resting):
            self._working.add(table_id)
            self._background.spawn(self._attend(table_id))

    async def _attend(self, table_id: str) -> None:
        try:
            await self._do_chore(await self._tables.get(table_id))
        except Exception as error:
            expected = isinstance(error, StoreError | Denied)
            log.error("Table %s will be tried again: %r", table_id, error, exc_info=not expected)
            self._rest(table_id)
        finally:
            self._working.discard(table_id)
        self._draw_from_queue()
        while self._behind and not self._queue:
            self._look_at(self._behind.pop())

    async def _do_chore(self, table: Table) -> None:
        due = next_due(table)
        if due and due.at <= self._clocks.now(table.guild):
            costly = due.chore not in _COSTS_NOBODY
            if costly and self._referee and not await self._referee.may_pass(table):
                self._rest(table.id)
                return
            table = await do_what_is_due(self._tables, self._thinker, table.id)
        self._changed(None, table)

    def _rest(self, table_id: str) -> None:
        if not self._resting:
            self._alarms.ring_in("rest", _RETRY_AFTER, self._retry)
        self._resting.add(table_id)

    def _retry(self) -> None:
        self._resting.clear()
        self.look()
