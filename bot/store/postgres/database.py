"""The open PostgreSQL database: one connection that writes, and a pool that reads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import TypeVar

import psycopg
from psycopg.errors import DeadlockDetected
from psycopg_pool import ConnectionPool

from bot.database_url import DatabaseUrl
from bot.errors import StoreError
from bot.store.connection import AnyDatabase, Connection
from bot.store.postgres import locks, schema, session
from bot.store.postgres.session import READING, WRITING, Link, transaction

T = TypeVar("T")

_READERS = 2
_BUSY_SECONDS = 2.0
_LEAST_WAIT_SECONDS = 0.1
_ATTEMPTS = 3


class PostgresDatabase(AnyDatabase):
    def __init__(self, url: DatabaseUrl) -> None:
        self.url = url
        self._open: _Connections | None = None

    async def open(self) -> None:
        if self._open is None:
            self._open = await asyncio.to_thread(_Connections, self.url)

    async def close(self) -> None:
        connections, self._open = self._open, None
        if connections:
            await asyncio.to_thread(connections.close)

    async def scrub(self) -> None:
        """Autovacuum frees deleted rows. Only the server's owner can clear its log and backups."""

    async def _read(self, work: Callable[[Connection], T]) -> T:
        connections = self._connections()
        return await _in_thread(connections.reading, lambda: connections.read(work))

    async def _write(self, guild: int | None, work: Callable[[Connection], T]) -> T:
        connections, by = self._connections(), perf_counter() + _BUSY_SECONDS
        return await _in_thread(connections.writing, lambda: connections.write(guild, work, by))

    def _connections(self) -> "_Connections":
        if self._open is None:
            raise StoreError("the database is closed")
        return self._open


async def _in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    """Once asked for, it runs: as with SQLite, no cancellation drops or splits a transaction."""
    try:
        return await asyncio.shield(asyncio.get_running_loop().run_in_executor(threads, work))
    except psycopg.Error as error:
        raise StoreError(session.cause(error)) from None


class _Connections:
    """Every method blocks."""

    def __init__(self, url: DatabaseUrl) -> None:
        with session.told_to_owner(url):
            self._writer = session.connect(url)
            try:
                self._writer.execute(f"SELECT pg_advisory_lock_shared({locks.IN_USE})")
                schema.migrate(self._writer, url)
            except BaseException:
                self._writer.close()
                raise
        self._readers: ConnectionPool[Link] = ConnectionPool(
            kwargs=session.arguments(url),
            configure=session.configure,
            min_size=_READERS,
            timeout=_BUSY_SECONDS,
            num_workers=1,
            open=True,
        )
        self.writing = ThreadPoolExecutor(1, "database-writer")
        self.reading = ThreadPoolExecutor(_READERS, "database-reader")

    def read(self, work: Callable[[Connection], T]) -> T:
        with self._readers.connection() as link, transaction(link, READING) as db:
            return work(db)

    def write(self, guild: int | None, work: Callable[[Connection], T], by: float) -> T:
        """Writes in two servers can deadlock on rows that they share, such as expired ones."""
        for _ in range(_ATTEMPTS - 1):
            try:
                return self._write_once(guild, work, by)
            except DeadlockDetected:
                continue
        return self._write_once(guild, work, by)

    def _write_once(self, guild: int | None, work: Callable[[Connection], T], by: float) -> T:
        with transaction(self._writer, WRITING) as db:
            # Time in the queue counts, or each write would wait out a lock in its turn.
            locks.be_alone(db, guild, max(by - perf_counter(), _LEAST_WAIT_SECONDS))
            return work(db)

    def close(self) -> None:
        self.writing.shutdown()
        self.reading.shutdown()
        self._readers.close()
        self._writer.close()
