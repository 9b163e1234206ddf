"""What every use case is handed: the parts of the bot that know no Discord, and who is asking."""

from typing import NamedTuple, TypeAlias

from bot.background import Background
from bot.database_url import Location
from bot.recent import Recent
from bot.store import meta
from bot.store.connection import AnyDatabase
from bot.store.drivers import database_at
from bot.store.settings import Settings
from bot.store.tables import SqlTableStore
from bot.tables.clock import Alarms, Clock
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
    def __init__(self, database: Location | str, clock: Clock, alarms: Alarms) -> None:
        self.clock = clock
        self.alarms = alarms
        self.background = Background()
        self.database = database_at(database)
        self.settings = Settings(self.database)
        self.store = SqlTableStore(self.database, clock, commit)
        self.tables = Tables(self.store, clock)
        self.feed = self.tables.feed
        self.events = Events(self.database, clock)
        self.thinker = Thinker()
        self.coach = Coach()
        self.names_seen: Recent[tuple[int, int], str] = Recent(20_000)  # by server and user

    async def open(self) -> None:
        """Leaves the table clock stopped, where it was when last saved."""
        await self.database.open()
        self.clock.stop(at=await self.database.read(meta.number, "clock"))

    async def save_clock(self) -> None:
        await self.store.save_clock()

    async def close(self) -> None:
        await self.background.close()
        self.thinker.close()
        self.coach.close()
        await self.database.close()
