"""A sharded client that comes back from any broken connection, within the limit on logins."""

import asyncio
import logging
from time import monotonic
from typing import Any

import discord
from discord.gateway import ReconnectWebSocket

from bot.shards import Shards

log = logging.getLogger(__name__)

# Discord resets the token at 1,000 logins in a day. This allows a burst, then 800 a day.
_LOGINS_IN_A_BURST, _LOGIN_EVERY = 100, 108
# In seconds. The library gives a connection 60 in all.
_PAUSES = (0, 0, 1, 2, 4, 8, 16, 30)


class Reconnecting(discord.AutoShardedClient):
    """discord.py 2.7 closes the client and raises if a new socket closes before its HELLO.

    This leans on how `connect` then behaves, which isn't documented: `test_gateway.py` holds it.
    """

    def __init__(self, shards: Shards | None, **options: Any) -> None:
        """With no `shards` it serves as many as Discord advises."""
        if shards:
            options |= {"shard_count": shards.count, "shard_ids": list(shards.served)}
        # A harness that stands in for the gateway needs a number. `connect` asks Discord.
        options.setdefault("shard_count", 1)
        super().__init__(**options)
        self._given = shards
        self._connecting: asyncio.Task[Any] | None = None
        self._logins_paid_until = 0.0
        self._dials = 0
        options["http_trace"].on_request_start.append(self._back_off)

    @property
    def closed_by_library(self) -> bool:
        """Whether a call of `close` comes from inside `connect`, which decides for itself."""
        return self._connecting is asyncio.current_task()

    async def connect(self, *, reconnect: bool = True) -> None:
        self._connecting = asyncio.current_task()
        try:
            while shard := await self._until_one_breaks(reconnect=reconnect):
                log.warning("Shard %d was cut off as it connected, and will try again", shard.id)
                await shard.reconnect()
        except Exception:
            self._connecting = None
            await self.close()
            raise
        finally:
            self._connecting = None
        await self.close()

    async def _until_one_breaks(self, *, reconnect: bool) -> discord.ShardInfo | None:
        try:
            await super().connect(reconnect=reconnect)
        except ReconnectWebSocket as broken:
            return self.get_shard(broken.shard_id or 0)
        return None

    async def _back_off(self, _session: Any, _context: Any, request: Any) -> None:
        """The library redials a gateway that hangs up on a resume with no pause at all."""
        if not request.url.raw_path.startswith("/api/"):
            self._dials += 1
            await asyncio.sleep(_PAUSES[min(self._dials, len(_PAUSES)) - 1])

    def got_through(self) -> None:
        self._dials = 0

    async def launch_shards(self) -> None:
        if not self.shards:
            if not self._given:
                self.shard_count = None  # type: ignore[assignment]
            await super().launch_shards()

    async def wait_to_log_in(self, shard: int, *, initial: bool) -> None:
        await super().before_identify_hook(shard, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """A process that serves some of the shards has that share of the day's logins."""
        shards = self._given or Shards.all_of(self.shard_count or 1)
        every = _LOGIN_EVERY / shards.share
        burst = max(_LOGINS_IN_A_BURST, shards.count) * _LOGIN_EVERY
        await asyncio.sleep(max(0, self._logins_paid_until - burst - monotonic()))
        self._logins_paid_until = max(self._logins_paid_until, monotonic()) + every
        await self.wait_to_log_in(shard_id or 0, initial=initial)
