"""A server that goes silent, and keeps its connections open, holds nothing up for ever."""

import asyncio

import psycopg
import pytest

from bot.database_url import DatabaseUrl
from bot.errors import StoreError
from bot.store.postgres import session
from bot.store.postgres.database import PostgresDatabase

AT_MOST = 25  # under a link's own patience


def one(db):
    return db.execute("SELECT 1").fetchone()[0]


async def test_reads_under_way_fail_with_the_connection_and_later_ones_work(proxy):
    database = PostgresDatabase(DatabaseUrl.parse(proxy.url))
    back = asyncio.Event()
    database.neighbours.on_back = back.set
    await database.open()
    await database.neighbours.claim(None)
    try:
        async with asyncio.timeout(AT_MOST):
            assert await asyncio.gather(database.read(one), database.read(one)) == [1, 1]
            proxy.fall_silent()
            reads = [database.read(one), database.read(one)]
            failures = await asyncio.gather(*reads, return_exceptions=True)
            assert [type(failure) for failure in failures] == [StoreError, StoreError]
            proxy.mend()
            await back.wait()
            assert await database.read(one) == 1
    finally:
        proxy.mend()
        await database.close()


async def test_any_connection_gives_up_in_the_end(proxy):
    link = await asyncio.to_thread(session.connect, DatabaseUrl.parse(proxy.url))
    link.patience = 0.3
    proxy.fall_silent()
    with pytest.raises(psycopg.OperationalError, match="doesn't answer"):
        await asyncio.wait_for(asyncio.to_thread(link.execute, "SELECT 1"), AT_MOST)
    assert link.closed
