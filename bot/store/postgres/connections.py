"""A process's connections to PostgreSQL, and the threads that use them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import psycopg
from psycopg_pool import ConnectionPool

from bot.database_url import DatabaseUrl
from bot.errors import StoreError
from bot.store.postgres import schema, session
from bot.store.postgres.link import PATIENCE, Link
from bot.store.postgres.writer import Writer

T = TypeVar("T")

BUSY_SECONDS = 2.0
_READERS = 2


async def in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    """Once asked for, it runs: as with SQLite, no cancellation drops or splits a transaction."""
    try:
        return await asyncio.shield(asyncio.get_running_loop().run_in_executor(threads, work))
    except psycopg.Error as error:
        raise StoreError(session.cause(error)) from None


class Connections:
    """Every method blocks."""

    def __init__(self, url: DatabaseUrl) -> None:
        self.url = url
        with session.told_to_owner(url):
            self.writer = Writer(url)
            try:
                schema.migrate(self.writer.link, url)
            except BaseException:
                self.writer.link.close()
                raise
        self.writer.link.patience = PATIENCE
        self._readers = self._new_pool()
        self.writing = ThreadPoolExecutor(1, "database-writer")
        self.reading = ThreadPoolExecutor(_READERS, "database-reader")

    def _new_pool(self) -> ConnectionPool[Link]:
        return ConnectionPool(
            connection_class=Link,
            kwargs=session.arguments(self.url),
            configure=session.configure,
            min_size=_READERS,
            timeout=BUSY_SECONDS,
            num_workers=1,
            open=True,
        )

    def reconnect(self) -> None:
        self.writer.reconnect()
        # The old pool's connections are dead, and it has slowed its tries to replace them.
        old, self._readers = self._readers, self._new_pool()
        old.close(timeout=0)

    def with_reader(self, work: Callable[[Link], T]) -> T:
        if self.writer.cut_off:
            raise StoreError("the connection is lost")
        with self._readers.connection() as link:
            link.abandoned = self.writer.severed
            return work(link)

    def close(self) -> None:
        self.writing.shutdown()
        self.reading.shutdown()
        self._readers.close()
        self.writer.link.close()
