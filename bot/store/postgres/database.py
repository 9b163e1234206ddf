"""The open PostgreSQL database: one connection that writes, and a pool that reads."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from bot.database_url import DatabaseUrl
from bot.errors import StoreError
from bot.store.connection import AnyDatabase, Connection
from bot.store.postgres.connections import BUSY_SECONDS, Connections, in_thread
from bot.store.postgres.link import Link
from bot.store.postgres.neighbours import PostgresNeighbours
from bot.store.postgres.session import READING, transaction

T = TypeVar("T")


class PostgresDatabase(AnyDatabase):
    neighbours: PostgresNeighbours

    def __init__(self, url: DatabaseUrl) -> None:
        self.url = url
        self.neighbours = PostgresNeighbours(self._connections)
        self._open: Connections | None = None

    async def open(self) -> None:
        if self._open is None:
            self._open = await asyncio.to_thread(Connections, self.url)

    async def close(self) -> None:
        connections, self._open = self._open, None
        if connections:
            await self.neighbours.leave()
            await asyncio.to_thread(connections.close)

    async def scrub(self) -> None:
        """Autovacuum frees deleted rows. Only the server's owner can clear its log and backups."""

    async def _read(self, work: Callable[[Connection], T]) -> T:
        def read(link: Link) -> T:
            with transaction(link, READING) as db:
                return work(db)

        connections = self._reachable()
        return await in_thread(connections.reading, lambda: connections.with_reader(read))

    async def _write(self, guild: int | None, work: Callable[[Connection], T]) -> T:
        connections, by = self._reachable(), monotonic() + BUSY_SECONDS
        writer = connections.writer
        return await in_thread(connections.writing, lambda: writer.write(guild, work, by))

    def _connections(self) -> Connections:
        if self._open is None:
            raise StoreError("the database is closed")
        return self._open

    def _reachable(self) -> Connections:
        """Refuses here, and not at the end of a queue that may be waiting on the server."""
        connections = self._connections()
        if connections.writer.cut_off:
            raise StoreError("the connection is lost")
        return connections
