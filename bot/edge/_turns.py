"""Sharing Discord's limits on requests and logins among the processes of one bot."""

import asyncio

from bot.errors import StoreError
from bot.usecases.house import House

# Of Discord's 50 a second. Each process has one turn in hand, and may be late in using it.
_REQUESTS_A_SECOND = 45
# Discord asks for 5 seconds between the logins of one bucket.
_LOGIN_EVERY = 5.5


class Turns:
    def __init__(self, house: House) -> None:
        self._house = house
        self.logins_at_once = 1

    async def to_request(self) -> None:
        await self._wait("request", 1 / _REQUESTS_A_SECOND)

    async def to_dial(self, shard: int) -> None:
        """The long wait comes before the socket is opened, which would time out during it."""
        await self._wait(f"dial {shard % self.logins_at_once}", _LOGIN_EVERY)

    async def to_log_in(self, shard: int) -> None:
        await self._wait(f"login {shard % self.logins_at_once}", _LOGIN_EVERY)

    async def _wait(self, queue: str, every: float) -> None:
        shards = self._house.clocks.shards
        if shards.shared:
            try:
                await self._house.neighbours.wait_for_turn(queue, every)
            except StoreError:
                # With nobody to ask, a process keeps to its own part of the limit.
                await asyncio.sleep(min(every / shards.share, 2 * _LOGIN_EVERY))
