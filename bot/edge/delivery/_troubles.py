"""The tables that Discord is failing just now, each of which gets the lost time back."""

import asyncio
from collections.abc import Callable, Hashable

from bot.usecases import outages
from bot.usecases.house import House

# After a rush thousands are owed time, and a move's commit mustn't queue behind them all.
_REPAID_AT_ONCE = 8


class Troubles:
    """Kept in memory: after a restart, whatever still fails is found again."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._open: dict[str, tuple[Callable[[int], float], set[Hashable]]] = {}
        self._repaying: list[str] = []
        self._turn = asyncio.Semaphore(_REPAID_AT_ONCE)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._open or table_id in self._repaying

    def begin(self, table_id: str, what: Hashable, seconds_ago: float = 0) -> None:
        since = self._house.clocks.moment(seconds_ago)
        self._open.setdefault(table_id, (since, set()))[1].add(what)

    def end(self, table_id: str, what: Hashable) -> None:
        if table_id not in self._open:
            return
        since, causes = self._open[table_id]
        causes.discard(what)
        if not causes:
            del self._open[table_id]
            self._repaying.append(table_id)
            self._house.background.spawn(self._repay(table_id, since))

    async def _repay(self, table_id: str, since: Callable[[int], float]) -> None:
        try:
            async with self._turn:
                await outages.give_back_since(self._house, table_id, since)
        finally:
            self._repaying.remove(table_id)
