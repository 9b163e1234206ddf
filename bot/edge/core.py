"""The parts of one running bot that delivery uses. A handler gets only the `House`."""

import asyncio
from contextlib import suppress

import discord

from bot.database_url import Location
from bot.edge._deadlines import Deadlines
from bot.edge._lookout import Lookout
from bot.edge._turns import Turns
from bot.edge.delivery._troubles import Troubles
from bot.edge.delivery.courier import Courier
from bot.edge.delivery.outbox import Outbox
from bot.edge.rest import Rest, Token
from bot.errors import StoreError
from bot.languages import DEFAULT_LANGUAGE, words_in
from bot.painting.painter import Painter
from bot.preferences import Preferences
from bot.recent import Recent
from bot.screens.message import Reader
from bot.shards import Shards
from bot.tables.clock import Alarms, Clock
from bot.tables.model import Table
from bot.tables.timekeeper import Timekeeper
from bot.usecases import settings
from bot.usecases.house import House
from bot.usecases.neighbours import Follower

# A token lasts 15 minutes. The last of them is kept for a panel's farewell.
TOKEN_USED_FOR = 14 * 60
TOKEN_LASTS = 15 * 60 - 5
_WAKE = "alarm_set"


class Core:
    def __init__(
        self, client: discord.Client, database: Location, shards: Shards | None = None
    ) -> None:
        self._client = client
        self.clock = Clock(lambda: discord.utils.utcnow().timestamp())
        self.alarms = Alarms(self.clock, self._nap, lambda: client.dispatch(_WAKE))
        self.house = house = House(database, self.clock, self.alarms, shards)
        self.clocks = house.clocks
        self.follower = Follower(house)
        self.turns = Turns(house)
        self.background = house.background
        self.thinker = house.thinker
        self.rest = Rest(client)
        self.painter = Painter()
        self.courier = Courier(self.clock, self.painter)
        troubles = Troubles(house)
        self.outbox = Outbox(self.background, self.alarms, troubles)
        self.lookout = Lookout(house, self.rest)
        self.lookout.on_answer = self.outbox.retry_now
        self.deadlines = Deadlines(client, house, self.rest, self.outbox, self.lookout, troubles)
        self.timekeeper = Timekeeper(
            house.tables,
            house.store,
            self.clock,
            self.alarms,
            self.thinker,
            self.background,
            self.deadlines,
        )
        self._tapped: Recent[str, float] = Recent(5_000)
        self.icons: dict[str, int] = {}
        # Released names. The bot itself reaches these only through use cases.
        self.database = house.database
        self.settings = house.settings
        self.store = house.store
        self.tables = house.tables
        self.shared: Recent[tuple[str, int | None], bool] = Recent(10_000)

    async def _nap(self, seconds: float | None) -> None:
        # A wait on the client's own events is one that simcord knows to be idle.
        with suppress(asyncio.TimeoutError):
            await self._client.wait_for(_WAKE, timeout=seconds)

    @property
    def lag(self) -> float:
        """The released name of `clocks.lag`, for the first shard."""
        return self.clock.on_wall(0)

    def server(self, guild_id: int) -> discord.Guild | None:
        """If the bot is a member of it, and it isn't having an outage."""
        guild = self._client.get_guild(guild_id)
        return guild if guild and not guild.unavailable else None

    def note_tap(self, table_id: str) -> None:
        self._tapped.put(table_id, self.clock.wall())

    def attended(self, table_id: str) -> bool:
        """Whether somebody is likely to be looking at the table."""
        return self.clock.wall() - (self._tapped.get(table_id) or 0) < TOKEN_LASTS

    def age_of(self, token: Token) -> float:
        return self.clock.wall() - token.issued_at

    def reader(self, chosen: Preferences, discord_language: str) -> Reader:
        language = chosen.language or discord_language or DEFAULT_LANGUAGE
        words = words_in(language, chosen.french_suits)
        return Reader(words, chosen.deck, chosen.text_only, self.icons, shouts=not chosen.quiet)

    async def in_server(self, reader: Reader, guild: int | None) -> Reader:
        """Without shouts, if the server has turned them off."""
        quiet = True
        # The word that the database is down must get through without it.
        with suppress(StoreError):
            quiet = guild is not None and (await settings.of_server(self.house, guild)).quiet
        return reader._replace(shouts=False) if quiet else reader

    async def public_reader(self, table: Table) -> Reader:
        host, server = table.host_seat, await settings.of_server(self.house, table.guild)
        language = server.language or host.language or DEFAULT_LANGUAGE
        french_suits = (await settings.of_person(self.house, table.host)).french_suits
        reader = Reader(words_in(language, french_suits), shouts=not server.quiet)
        return reader._replace(deck=host.deck or reader.deck)
