"""The Discord client: starting, stopping, and the gateway's events."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

import discord

from bot.database_url import Location
from bot.edge import _registration, commands
from bot.edge._sharing import Sharing
from bot.edge.core import Core
from bot.edge.delivery.crier import Crier
from bot.edge.delivery.notices import Notices
from bot.edge.delivery.panels import Panels
from bot.edge.delivery.public import PublicTables
from bot.edge.delivery.tournaments.herald import Herald
from bot.edge.icons import upload_icons
from bot.edge.pacing import Bar, request_pacer
from bot.edge.request import Request
from bot.edge.rest import Failed
from bot.edge.router import Router
from bot.errors import StoreError
from bot.shards import Shards
from bot.usecases import outages, privacy, showing
from bot.usecases.tournaments.director import Director

log = logging.getLogger(__name__)

_OfAServer: TypeAlias = discord.abc.GuildChannel | discord.Role | discord.Member

_FINISHING, _LOOK_EVERY = 5, 0.05
_TRY_AGAIN_AFTER = 60
_TRY_REFUSED_AGAIN_AFTER = 6 * 60 * 60


class Trucobot(Sharing):
    def __init__(self, database: Location, shards: Shards | None = None) -> None:
        bar = Bar()
        super().__init__(
            shards,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            http_trace=request_pacer(bar, lambda: self.core.turns.to_request()),
        )
        self.core = Core(self, database, shards)
        self.core.rest.bar = bar
        self.panels = Panels(self.core)
        self.public = PublicTables(self.core)
        self.notices = Notices(self.core)
        self._herald = Herald(self.core, self)
        self._director = Director(self.core.house)
        self._crier = Crier(self.core)
        self.router = Router()
        self._unfinished: dict[str, Callable[[], Awaitable[object]]] = {}
        self._life: asyncio.Task[None] | None = None
        self.core.lookout.on_resume = self._resumed
        self.core.follower.on_settings = self.panels.refresh_all
        self.core.follower.on_lost = self.core.lookout.database_down
        self.core.follower.on_back = self._database_back
        self.watch_for_a_successor()

    async def connect(self, *, reconnect: bool = True) -> None:
        await self.core.painter.start_worker()
        await super().connect(reconnect=reconnect)

    async def setup_hook(self) -> None:
        core = self.core
        await core.house.open()
        core.follower.begin()
        self._life = asyncio.create_task(self._live())
        self._keep_trying("Registering the commands", self._register)
        self._keep_trying("Uploading the suit icons", self._load_icons)
        self._catch_up()

    def _catch_up(self) -> None:
        house = self.core.house
        self._keep_trying("Catching up", house.feed.catch_up)
        self._crier.begin()
        self._keep_trying("Forgetting", partial(privacy.finish_forgetting, house))

    def _database_back(self) -> None:
        self.core.lookout.database_up()
        self.core.outbox.retry_now()
        self.panels.refresh_all()
        self._catch_up()
        for what in list(self._unfinished):
            self._try_again(what)

    async def _live(self) -> None:
        """Cleans up when cancelled, which is all that some harnesses do to stop a bot."""
        core = self.core
        try:
            await core.alarms.run()
        finally:
            await core.background.close()
            with suppress(StoreError):
                await core.house.save_clock()
            await core.painter.close()
            await core.rest.close()
            await core.house.close()

    async def close(self) -> None:
        if self.closed_by_library:
            return
        life, self._life = self._life, None
        if life:
            await self._finish_taps()
            life.cancel()
            await asyncio.wait([life])
        await super().close()

    async def _finish_taps(self) -> None:
        """A tap that has been acknowledged is made and shown before the bot stops."""
        self.router.closing = True
        self.core.lookout.stop_for_good()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISHING):
                await self._until_idle()
                self.panels.put_to_sleep()
                await self._until_idle()

    async def _until_idle(self) -> None:
        # Polled: it happens once, and an event would cost something on every tap.
        while self.router.handling or len(self.core.outbox):  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_EVERY)

    def _keep_trying(self, what: str, work: Callable[[], Awaitable[object]]) -> None:
        async def once() -> None:
            try:
                await work()
            except (Failed, StoreError) as error:
                refused = isinstance(error, Failed) and not error.passing
                wait = _TRY_REFUSED_AGAIN_AFTER if refused else _TRY_AGAIN_AFTER
                log.error("%s failed (%s); trying again in %d s", what, error, wait)
                self._unfinished[what] = work
                self.core.alarms.ring_in(what, wait, partial(self._try_again, what))

        self._unfinished.pop(what, None)
        self.core.background.spawn(once())

    def _try_again(self, what: str) -> None:
        if work := self._unfinished.get(what):
            self._keep_trying(what, work)

    async def _load_icons(self) -> None:
        async with self.core.house.neighbours.alone():
            self.core.icons.update(await upload_icons(self))

    async def _register(self) -> None:
        core, wanted = self.core, commands.definitions()
        async with core.house.neighbours.alone():
            core.rest.commands = await _registration.register(self, core.house.database, wanted)

    def _resumed(self) -> None:
        self.core.timekeeper.look()
        self._director.look()
        self._keep_trying("Showing the later deadlines", self.public.show_later_deadlines)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.got_through()
        self.core.lookout.shard_up(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.core.lookout.shard_down(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        for guild in self.guilds:
            if guild.shard_id == shard_id:
                await self._server_changed(guild)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.core.lookout.heard(interaction.guild.shard_id if interaction.guild else 0)
        self.public.reach.interaction(interaction)
        request = Request(interaction, self.core, self.panels, self.public)
        self.core.background.spawn(self.router.handle(request))

    async def on_message(self, message: discord.Message) -> None:
        self.core.lookout.heard(message.guild.shard_id if message.guild else 0)
        if not (message.author.bot or message.is_system()):
            self.public.heard(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.core.background.spawn(showing.messages_deleted(self.core.house, [event.message_id]))

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.core.background.spawn(showing.messages_deleted(self.core.house, event.message_ids))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.core.background.spawn(
            showing.channel_gone(self.core.house, channel.guild.id, channel.id)
        )

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.core.background.spawn(
            showing.channel_gone(self.core.house, event.guild_id, event.thread_id)
        )

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.core.background.spawn(showing.channel_gone(self.core.house, guild.id, None))
        removed = partial(privacy.server_removed, self.core.house, guild.id)
        self._keep_trying(f"Noting the removal from server {guild.id}", removed)

    async def on_ready(self) -> None:
        """The bot may have been removed from servers, or added, while it was down."""
        self._keep_trying(
            "Listing the servers",
            lambda: privacy.servers_listed(self.core.house, {guild.id for guild in self.guilds}),
        )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        joined = partial(privacy.server_joined, self.core.house, guild.id)
        self._keep_trying(f"Noting the return to server {guild.id}", joined)
        await self._server_changed(guild)

    async def _server_changed(self, guild: discord.Guild) -> None:
        self._keep_trying(f"Following server {guild.id}", partial(self._follow, guild.id))

    on_guild_available = on_guild_unavailable = _server_changed

    async def _follow(self, guild_id: int) -> None:
        """Looks again afterwards, since a server can come back while its tables are stopped."""
        if self.core.server(guild_id) is None:
            await outages.server_down(self.core.house, guild_id)
            await self._herald.server_down(guild_id)
        if guild := self.core.server(guild_id):
            await self.public.reach.server_up(guild)
            await self._herald.server_up(guild)

    async def on_guild_channel_update(self, _before: object, after: _OfAServer) -> None:
        self.public.reach.permissions_changed(after.guild)
        self._herald.permissions_changed(after.guild)

    on_guild_role_update = on_member_update = on_guild_channel_update
