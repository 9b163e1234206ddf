"""What every use case is handed: the parts of the bot that know no Discord, and who is asking."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from bot.background import Background
from bot.database_url import Location
from bot.errors import StoreError
from bot.recent import Recent
from bot.shards import Shards
from bot.store import clocks
from bot.store.connection import AnyDatabase
from bot.store.drivers import database_at
from bot.store.settings import Settings
from bot.store.tables import SqlTableStore
from bot.tables.clock import Alarms, Clock
from bot.tables.clocks import Clocks
from bot.tables.model import Denied, Person
from bot.tables.service import Tables
from bot.thinking.coach import Coach
from bot.thinking.thinker import Thinker
from bot.usecases._commit import commit
from bot.usecases.tournaments._events import Events

Storage: TypeAlias = AnyDatabase  # for those who only pass it on


class Asker(NamedTuple):
    """A person, and the server in which they ask; none in a DM."""

    person: Person
    server: int | None

    @property
    def id(self) -> int:
        return self.person.id

    @property
    def guild(self) -> int:
        if self.server is None:
            raise Denied("server-only")
        return self.server


class House:
    def __init__(
        self, database: Location | str, clock: Clock, alarms: Alarms, shards: Shards | None = None
    ) -> None:
        """With no `shards` it serves them all. `clock` becomes the first one's."""
        self.clock = clock
        self.clocks = Clocks(clock)
        self.tables_ahead: dict[int, float] = {}  # of their shard's clock, by at most so long
        self._given = shards
        self.alarms = alarms
        self.background = Background()
        self.database = database_at(database)
        self.neighbours = self.database.neighbours
        self.settings = Settings(self.database, self.clocks)
        self.store = SqlTableStore(self.database, clock, commit, self.clocks)
        self.tables = Tables(self.store, clock, self.clocks)
        self.feed = self.tables.feed
        self.events = Events(self.database, self.clocks)
        self.thinker = Thinker()
        self.coach = Coach()
        self.names_seen: Recent[tuple[int, int], str] = Recent(20_000)  # by server and user

    async def open(self) -> None:
        """Leaves the table clocks stopped, where they were when last saved."""
        await self.claim_shards()
        stored = Shards.all_of(await self.database.read(clocks.shard_count))
        await self._take_up(self._given or stored)

    async def claim_shards(self) -> None:
        """Waits for as long as another process holds any of them."""
        await self.database.open()
        await self.neighbours.claim(self._given)

    async def count_shards(self, count: int) -> None:
        """For a process that serves them all, once Discord has said how many there should be."""
        if count != self.clocks.shards.count:
            await self._take_up(Shards.all_of(count))

    async def _take_up(self, shards: Shards) -> None:
        saved = await self.database.write(clocks.take_up, shards)
        self.clocks.arrange(shards)
        self.tables_ahead = {shard: each.ahead for shard, each in saved.items()}
        for shard, clock in self.clocks.served.items():
            clock.stop(at=saved[shard].at)

    async def catch_clocks_up(self) -> None:
        """A standby may have run them while this process was cut off."""
        saved = await self.database.write(clocks.take_up, self.clocks.shards)
        for shard, clock in self.clocks.served.items():
            clock.stop(at=max(clock.now(), saved[shard].at or 0))

    def empty_caches(self) -> None:
        self.tables.drop_all()
        self.events.drop_all()
        self.settings.reread_all()

    async def save_clock(self) -> None:
        await self.store.save_clock()

    def later(self, key: Hashable, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        """In the background. Each key runs once, at the earliest time asked for."""

        async def run() -> None:
            await work()

        self.alarms.ring_in(key, seconds, lambda: self.background.spawn(run()))

    def until_stored(
        self, key: Hashable, every: float, work: Callable[[], Awaitable[object]]
    ) -> None:
        """In the background now, and again for as long as the database fails it."""

        async def once() -> None:
            try:
                with suppress(Denied):
                    await work()
            except StoreError:
                self.later(key, every, once)

        self.background.spawn(once())

    async def close(self) -> None:
        await self.background.close()
        self.thinker.close()
        self.coach.close()
        await self.database.close()
