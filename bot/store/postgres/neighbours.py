"""The other processes on a PostgreSQL database: claiming shards among them, and taking turns."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from time import monotonic

from bot.errors import StoreError
from bot.shards import Shards
from bot.store.connection import Connection
from bot.store.neighbours import Neighbours
from bot.store.postgres import claims, locks, session
from bot.store.postgres.connections import Connections, in_thread
from bot.store.postgres.keeper import Keeper
from bot.store.postgres.link import Link
from bot.store.postgres.pipeline import Pipeline

log = logging.getLogger(__name__)

_TRY_EVERY = 0.25
# After the database has restarted, whoever had the shards gets them back, and keeps its panels.
_HEAD_START = 3
_DOUBTED_AFTER = 2  # seconds of silence; the keeper pings after one

_NOW = "extract(epoch FROM clock_timestamp())::float8"
_NEXT_TURN = (
    f"INSERT INTO turns VALUES (?, {_NOW}) ON CONFLICT (queue)"
    f" DO UPDATE SET last_at = greatest(turns.last_at + ?, {_NOW}) RETURNING last_at - {_NOW}"
)


class PostgresNeighbours(Neighbours):
    def __init__(self, connections: Callable[[], Connections]) -> None:
        super().__init__()
        self._connections = connections
        self._keeper: Keeper | None = None
        self._shared = False

    async def claim(self, shards: Shards | None) -> None:
        if self._keeper:
            return
        connections = self._connections()
        self._keeper = keeper = Keeper(connections, shards, self)
        self._shared = bool(shards and shards.shared)
        told = ""
        while obstacle := await self._try_to_claim(keeper):
            if obstacle != told:
                log.info("Standing by: %s", obstacle)
            self.standing_by, told = True, obstacle
            await asyncio.sleep(_TRY_EVERY)
        if shards or told:
            log.info("Serving %s", f"shards {shards}" if shards else "every shard")
        self.standing_by = False
        keeper.start()

    async def _try_to_claim(self, keeper: Keeper) -> str:
        connections = self._connections()
        try:
            if connections.writer.link.closed:
                await in_thread(connections.writing, connections.reconnect)
                await asyncio.sleep(_HEAD_START)
            return await in_thread(connections.writing, keeper.try_to_claim)
        except StoreError:
            return "the database is out of reach"

    async def leave(self) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            await asyncio.to_thread(keeper.stop)

    @property
    def in_doubt(self) -> bool:
        if self._keeper is None:
            return False
        writer = self._connections().writer
        return writer.cut_off or monotonic() - writer.answered_at > _DOUBTED_AFTER

    def is_held(self, db: Connection, shard: int) -> bool:
        return claims.is_held(db, shard)

    async def wait_for_turn(self, queue: str, every: float) -> None:
        def book(link: Link) -> float:
            wait: float = Pipeline(link).execute(_NEXT_TURN, (queue, every)).fetchone()[0]
            return wait

        connections = self._connections()
        await asyncio.sleep(
            await in_thread(connections.reading, partial(connections.with_reader, book))
        )

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """On a connection of its own, since it is held across requests to Discord."""
        if not self._shared:
            yield
            return
        connections = self._connections()
        link = await in_thread(connections.reading, partial(session.connect, connections.url))
        link.abandoned = connections.writer.severed

        def try_lock() -> bool:
            query = f"SELECT pg_try_advisory_lock({locks.SETTING_UP})"
            return bool(link.execute(query).fetchall()[0][0])

        try:
            while not await in_thread(connections.reading, try_lock):  # noqa: ASYNC110
                await asyncio.sleep(_TRY_EVERY)
            yield
        finally:
            connections.reading.submit(link.close)
