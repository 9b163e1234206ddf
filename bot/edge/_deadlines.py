"""No deadline passes unless the table's people could have seen it and moved."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.edge._lookout import SILENCE_NOTICED_AFTER, Lookout
from bot.edge.delivery._troubles import Troubles
from bot.edge.delivery.outbox import Drawn, Key, Outbox, Priority
from bot.edge.pacing import can_wait
from bot.edge.rest import Failed, Rest
from bot.recent import Recent
from bot.tables.model import Table
from bot.usecases import outages, showing
from bot.usecases.house import House

# Seconds for which a sign of life is proof enough, and after which a request counts as hung.
_FRESH, _HUNG = 5, 2
_GATEWAY_PATIENCE = 5
_TAPS_PRESUMED_FAILING = 15 * 60
_RUSH_OVER_AFTER = 2


class Deadlines:
    def __init__(
        self,
        client: discord.Client,
        house: House,
        rest: Rest,
        outbox: Outbox,
        lookout: Lookout,
        troubles: Troubles,
    ) -> None:
        self._client = client
        self._house = house
        self._wall = house.clock.wall
        self._rest = rest
        self._outbox = outbox
        self._lookout = lookout
        self._troubles = troubles
        self._reached: Recent[int, float] = Recent(5_000)  # servers
        self._unanswered: dict[int, tuple[float, float]] = {}  # shards: the first and last time
        self._asking: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._taps: dict[Callable[[], bool], tuple[int, float]] = {}
        self._failed_taps: dict[int | None, dict[int, list[str]]] = {}  # by server and person
        self._rush_until = 0.0

    def heartbeat(self) -> None:
        self._lookout.check()

    async def may_pass(self, table: Table) -> bool:
        channel = table.place.channel
        if channel is None or table.place.lost_at is not None:
            return True
        if self._in_doubt(table):
            return False
        guild = self._client.get_guild(table.guild)
        if guild is None or guild.unavailable:
            if self._client.is_ready():
                await outages.server_down(self._house, table.guild)
            return False
        can_wait.set(True)
        try:
            await self._reach(guild, channel)
        except Failed as failure:
            if failure.shut_out:
                await showing.lose_place(self._house, table.id, channel)
                return False
            if failure.passing:
                key = Key("check", table.id)
                self._troubles.begin(table.id, key)
                self._outbox.submit(key, Priority.BACKLOG, partial(self._retry, guild, channel))
                return False
        return self._house.clocks.of(table.guild).running and not self._in_doubt(table)

    def _in_doubt(self, table: Table) -> bool:
        hung = self._wall() - _HUNG
        return (
            table.id in self._troubles
            or self._outbox.running_since(table.id, hung)
            or any(
                since < hung and not acknowledged() and table.seat_of(user) is not None
                for acknowledged, (user, since) in self._taps.items()
            )
        )

    async def _retry(self, guild: discord.Guild, channel: int, _key: Key, drawn: Drawn) -> None:
        drawn()
        await self._reach(guild, channel)

    async def _reach(self, guild: discord.Guild, channel: int) -> None:
        if self._wall() - (self._reached.get(guild.id) or 0) > _FRESH:
            await self._rest.look_at(channel)
            self._reached.put(guild.id, self._wall())
        async with self._asking[guild.shard_id]:
            if self._lookout.silence_of(guild.shard_id) > _FRESH:
                await self._ask_gateway(guild)

    async def _ask_gateway(self, guild: discord.Guild) -> None:
        """A member's record is the one thing that can be asked for down the gateway itself."""
        shard, now = guild.shard_id, self._wall()
        first, last = self._unanswered.get(shard, (now, 0))
        if now - first > self._lookout.silence_of(shard):
            first, last = now, 0
        if now - first > 2 * SILENCE_NOTICED_AFTER:
            # Had its heartbeats gone unanswered too, the library would have hung up by now.
            return
        if now - last < _FRESH:
            raise Failed(0)
        try:
            async with asyncio.timeout(_GATEWAY_PATIENCE):
                await guild.query_members(user_ids=[guild.me.id], cache=False)
        except (OSError, discord.ConnectionClosed):
            self._unanswered[shard] = first, self._wall()
            raise Failed(0) from None
        self._lookout.heard(shard)

    @contextmanager
    def tap(self, user: int, acknowledged: Callable[[], bool]) -> Iterator[None]:
        self._taps[acknowledged] = user, self._wall()
        try:
            yield
        finally:
            del self._taps[acknowledged]

    async def tap_failed(self, user: int, guild: int | None, since: float) -> None:
        """Their tables wait until a tap in that server gets through."""
        failed = self._failed_taps.setdefault(guild, {})
        if user in failed:
            return
        tables = failed[user] = []
        over = partial(self.tap_worked, guild)
        self._house.alarms.ring_in(("taps", guild), _TAPS_PRESUMED_FAILING, over)
        tables += await outages.played_by(self._house, user, guild)
        for table_id in tables if self._failed_taps.get(guild) is failed else ():
            self._troubles.begin(table_id, ("taps", guild), self._wall() - since)

    def turned_away(self) -> None:
        self._rush_until = self._wall() + _RUSH_OVER_AFTER

    def tap_worked(self, guild: int | None) -> None:
        """In a rush one tap says little of the next, and each release costs commits and edits."""
        if guild in self._failed_taps and (left := self._rush_until - self._wall()) > 0:
            self._house.alarms.ring_in(("taps", guild), left, partial(self.tap_worked, guild))
            return
        for tables in self._failed_taps.pop(guild, {}).values():
            for table_id in tables:
                self._troubles.end(table_id, ("taps", guild))
