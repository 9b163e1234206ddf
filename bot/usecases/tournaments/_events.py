"""The one path by which an event changes: lock, step, commit, unlock, tell."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from bot.recent import Recent
from bot.store import events
from bot.store.connection import AnyDatabase
from bot.tables.clocks import Clocks
from bot.tables.model import Denied
from bot.tournaments.model import Event, Now

log = logging.getLogger(__name__)

P = ParamSpec("P")

_IN_MEMORY, _TRIES = 100, 8


class Events:
    """The database decides which of two changes comes first. The locks only save retries."""

    def __init__(self, database: AnyDatabase, clocks: Clocks) -> None:
        self.listeners: list[Callable[[Event], None]] = []
        self._database = database
        self._clocks = clocks
        self._recent: Recent[str, Event] = Recent(_IN_MEMORY)
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def now(self, guild: int) -> Now:
        return Now(self._clocks.now(guild), self._clocks.wall())

    def lock(self, event_id: str, purpose: str = "") -> asyncio.Lock:
        return self._locks.setdefault((event_id, purpose), asyncio.Lock())

    async def get(self, event_id: str) -> Event:
        if event := self._recent.get(event_id):
            return event
        async with self.lock(event_id):
            return await self._load(event_id)

    async def get_many(self, event_ids: Iterable[str]) -> list[Event]:
        """Leaves out any that can't be read."""
        found = []
        for event_id in event_ids:
            with suppress(Denied):
                found.append(await self.get(event_id))
        return found

    def drop(self, *event_ids: str) -> None:
        """From memory, after they have been erased from the database."""
        for event_id in event_ids:
            self._recent.pop(event_id)

    def drop_all(self) -> None:
        self._recent.clear()

    async def _load(self, event_id: str) -> Event:
        try:
            event = self._recent.get(event_id) or await self._database.read(events.load, event_id)
        except ValueError:
            log.error("Tournament %s is corrupt", event_id)
            event = None
        if event is None:
            raise Denied("cup-unknown")
        if not self._clocks.serves(event.guild):
            # Only its own server can ask for it, and only that server's process changes it.
            raise Denied("cup-unknown")
        self._recent.put(event_id, event)
        return event

    async def create(self, event: Event) -> Event:
        async with self.lock(event.id):
            return await self._commit(None, event)

    async def change(
        self,
        event_id: str,
        step: Callable[Concatenate[Event, Now, P], Event],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Event:
        """A step that raises, or returns the event that it was given, changes nothing."""
        async with self.lock(event_id):
            for _ in range(_TRIES):
                before = await self._load(event_id)
                after = step(before, self.now(before.guild), *args, **kwargs)
                with suppress(events.StaleEvent):
                    return before if after is before else await self._commit(before, after)
        raise events.StaleEvent(event_id)

    async def _commit(self, before: Event | None, after: Event) -> Event:
        try:
            saved = await self._database.write_in(after.guild, events.save, before, after)
        except BaseException:
            # Whether or not the write landed, the disk is what counts.
            self.drop(after.id)
            raise
        self._recent.put(saved.id, saved)
        if before is None or before.status is not saved.status:
            log.info("Tournament %s: %s", saved.id, saved.status)
        for listener in self.listeners:
            listener(saved)
        return saved
