"""Watches the feed and the clock for events that need tending."""

import logging

from bot.errors import StoreError
from bot.store import events
from bot.tables.model import Denied, Table
from bot.tournaments.model import Event
from bot.tournaments.running import next_due
from bot.usecases.house import House
from bot.usecases.tournaments.running import take_in_voids, tend

log = logging.getLogger(__name__)

_RETRY_AFTER = 10
_IN_PLAY = (True, False, False)


def _standing(table: Table) -> tuple[bool, bool, bool]:
    """All that an event needs to hear of one of its tables."""
    return table.live, table.paused, table.place.lost_at is not None


class Director:
    def __init__(self, house: House) -> None:
        self._house = house
        self._wanted: set[str] = set()
        self._working: set[str] = set()
        self._caught_up: set[str] = set()  # those whose voided matches have been looked for
        house.feed.listen(self._table_changed, self._catch_up)
        house.events.listeners.append(self._event_changed)

    def look(self) -> None:
        """For when the table clock starts again."""
        for event_id in list(self._wanted):
            self._want(event_id)

    def _table_changed(self, before: Table | None, after: Table) -> None:
        if not after.event:
            return
        if after.voided:
            self._caught_up.discard(after.event)
        new = before is None and not after.serial
        was = _standing(before) if before else _IN_PLAY if new else None
        if after.voided or _standing(after) != was:
            self._want(after.event)

    def _event_changed(self, event: Event) -> None:
        self._want(event.id)

    async def _catch_up(self) -> None:
        for event_id in await self._house.database.read(events.pending, self._house.clocks.shards):
            self._want(event_id)

    def _want(self, event_id: str) -> None:
        self._wanted.add(event_id)
        if event_id not in self._working:
            self._working.add(event_id)
            self._house.background.spawn(self._attend(event_id))

    async def _attend(self, event_id: str) -> None:
        house, due = self._house, None
        try:
            while event_id in self._wanted:
                # With its clock stopped nobody can enter or appear, so nothing may close on them.
                if not house.clocks.of((await house.events.get(event_id)).guild).running:
                    break
                self._wanted.discard(event_id)
                event = await tend(house, event_id)
                if event_id not in self._caught_up:
                    self._caught_up.add(event_id)
                    await take_in_voids(house, event)
                if not event.live:
                    self._caught_up.discard(event_id)
                due = next_due(event, house.events.now(event.guild))
        except Denied:
            self._wanted.discard(event_id)
        except Exception as error:
            expected = isinstance(error, StoreError)
            log.error(
                "Tournament %s will be tried again: %r", event_id, error, exc_info=not expected
            )
            self._caught_up.discard(event_id)
            due = house.clock.wall() + _RETRY_AFTER
        finally:
            self._working.discard(event_id)
        if due is not None:
            house.alarms.ring_by(("tournament", event_id), due, lambda: self._want(event_id))
