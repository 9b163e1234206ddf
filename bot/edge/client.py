"""The Discord client: starting, stopping, and the gateway's events."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import discord

from bot.edge import commands
from bot.edge.core import Core
from bot.edge.delivery.notices import Notices
from bot.edge.delivery.panels import Panels
from bot.edge.delivery.public import PublicTables
from bot.edge.icons import upload_icons
from bot.edge.pacing import request_pacer
from bot.edge.request import Request
from bot.edge.rest import Failed
from bot.edge.router import Router
from bot.errors import StoreError
from bot.usecases import showing

log = logging.getLogger(__name__)

_FINISHING, _LOOK_EVERY = 5, 0.05
_TRY_AGAIN_AFTER = 60
_TRY_REFUSED_AGAIN_AFTER = 6 * 60 * 60


class Trucobot(discord.AutoShardedClient):
    def __init__(self, database: Path) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            http_trace=request_pacer(),
            # A harness that stands in for the gateway needs a number. `connect` asks Discord.
            shard_count=1,
        )
        self.core = Core(self, database)
        self.panels = Panels(self.core)
        self.public = PublicTables(self.core)
        self.notices = Notices(self.core)
        self.router = Router()
        self._life: asyncio.Task[None] | None = None
        self._shards_down: set[int] = set()

    async def connect(self, *, reconnect: bool = True) -> None:
        self.shard_count = None  # type: ignore[assignment]
        await self.core.painter.start_worker()
        await super().connect(reconnect=reconnect)

    async def setup_hook(self) -> None:
        core = self.core
        await core.house.open()
        self._life = asyncio.create_task(self._live())
        self._keep_trying(
            "Registering the commands", partial(commands.register, self, core.house.database)
        )
        self._keep_trying("Uploading the suit icons", self._load_icons)
        self._keep_trying("Catching up", core.house.feed.catch_up)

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
        life, self._life = self._life, None
        if life:
            await self._finish_taps()
            life.cancel()
            await asyncio.wait([life])
        await super().close()

    async def _finish_taps(self) -> None:
        """A tap that has been acknowledged is made and shown before the bot stops."""
        self.router.closing = True
        self.core.clock.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISHING):
                await self._until_idle()
                self.panels.put_to_sleep()
                await self._until_idle()

    async def _until_idle(self) -> None:
        # Polled: it happens once, and an event would cost something on every tap.
        while self.router.handling or len(self.core.outbox):  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_EVERY)

    def _keep_trying(self, what: str, work: Callable[[], Awaitable[None]]) -> None:
        async def once() -> None:
            try:
                await work()
            except (Failed, StoreError) as error:
                refused = isinstance(error, Failed) and not error.passing
                wait = _TRY_REFUSED_AGAIN_AFTER if refused else _TRY_AGAIN_AFTER
                log.error("%s failed (%s); trying again in %d s", what, error, wait)
                self.core.alarms.ring_in(what, wait, partial(self._keep_trying, what, work))

        self.core.background.spawn(once())

    async def _load_icons(self) -> None:
        self.core.icons.update(await upload_icons(self))

    def _shard_up(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self._life and not self._shards_down and not self.core.clock.running:
            self.core.clock.resume()
            self.core.timekeeper.look()
            self._keep_trying("Showing the later deadlines", self.public.show_later_deadlines)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shard_up(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shard_up(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        # Nobody can move while their taps don't arrive.
        self._shards_down.add(shard_id)
        self.core.clock.stop()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        request = Request(interaction, self.core, self.panels, self.public)
        self.core.background.spawn(self.router.handle(request))

    async def on_message(self, message: discord.Message) -> None:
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
