"""A client that is one of several processes: it logs in by turns, and gives way to a successor."""

import asyncio
from collections.abc import Callable

from yarl import URL

from bot.edge._reconnecting import Reconnecting
from bot.edge.core import Core
from bot.edge.rest import Code, Failed


class Sharing(Reconnecting):
    """`when_displaced` is called once its shards have gone to another process, and closes it."""

    core: Core
    displaced = False
    when_displaced: Callable[[], object]

    def watch_for_a_successor(self) -> None:
        self.when_displaced = lambda: asyncio.ensure_future(self.close())
        self.core.house.neighbours.on_displaced = self._give_way
        self.core.rest.listeners.append(self._replied)

    def _replied(self, failure: Failed | None) -> None:
        """Cut off from the database, a process can learn of its successor only from Discord."""
        answered = failure and failure.code == Code.ALREADY_ACKNOWLEDGED
        if answered and not self.core.follower.in_touch:
            self._give_way()

    def _give_way(self) -> None:
        if not self.displaced:
            self.displaced = True
            self.when_displaced()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        core = self.core
        if initial:
            await core.house.count_shards(self.shard_count or 1)
        if initial and core.clocks.shards.shared:
            core.turns.logins_at_once = (await self.fetch_session_start_limits()).max_concurrency
        await core.turns.to_dial(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def wait_to_log_in(self, shard: int, *, initial: bool) -> None:
        if self.core.clocks.shards.shared:
            await self.core.turns.to_log_in(shard)
        else:
            await super().wait_to_log_in(shard, initial=initial)
