import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.errors import StoreError
from bot.store import meta
from bot.store.database import Database

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def store(database):
    opened = Database(database)
    await opened.open()
    yield opened
    await opened.close()


async def queued_together(store, *changes):
    """What each gave or raised, and how many commits they took, having waited behind one write."""
    statements, begun, go_on = [], threading.Event(), threading.Event()

    def hold_up(db):
        db.set_trace_callback(statements.append)
        begun.set()
        go_on.wait()

    first = asyncio.create_task(store.write(hold_up))
    await asyncio.to_thread(begun.wait)
    writes = asyncio.gather(*map(store.write, changes), return_exceptions=True)
    await asyncio.sleep(0)
    go_on.set()
    await first
    return await writes, statements.count("COMMIT") - 1


def adding(key, then=lambda db: None):
    def change(db):
        db.execute("INSERT INTO meta VALUES (?, 'here')", (key,))
        then(db)
        return key

    return change


def on_disk(database, *keys):
    with closing(sqlite3.connect(database)) as db:
        return [key for key in keys if meta.get(db, key)]


async def test_writes_that_queue_up_share_one_commit(store, database):
    assert await queued_together(store, *map(adding, "abc")) == (["a", "b", "c"], 1)
    assert on_disk(database, *"abc") == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(lambda db: 1 / 0, ZeroDivisionError), (lambda db: db.execute("NONSENSE"), StoreError)],
)
@pytest.mark.parametrize("failing", "abc")
async def test_one_that_fails_leaves_nothing_and_costs_the_others_nothing(
    store, database, fault, raised, failing
):
    changes = [adding(key, fault) if key == failing else adding(key) for key in "abc"]
    results, _ = await queued_together(store, *changes)
    others = [key for key in "abc" if key != failing]
    assert isinstance(results.pop("abc".index(failing)), raised)
    assert results == on_disk(database, *"abc") == others


async def test_each_sees_those_before_it_so_the_first_wins_a_race(store):
    (first, second), _ = await queued_together(store, adding("a"), adding("a"))
    assert first == "a"
    assert isinstance(second, StoreError)


async def test_a_read_does_not_wait_for_a_slow_one_behind_it(store):
    all_queued, answered = threading.Event(), threading.Event()
    first, quick, slow = (
        asyncio.create_task(store.read(query))
        for query in (lambda db: all_queued.wait(), lambda db: None, lambda db: answered.wait(20))
    )
    await asyncio.sleep(0)
    all_queued.set()
    await quick
    answered.set()
    assert [await first, await slow] == [True, True]
