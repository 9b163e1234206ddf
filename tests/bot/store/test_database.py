import sqlite3
from contextlib import closing

import pytest

from bot.errors import OwnerError
from bot.store import meta, schema
from bot.store.database import Database

pytestmark = pytest.mark.sqlite_only


async def open_once(path, work=lambda db: None):
    database = Database(path)
    await database.open()
    try:
        return await database.write(work)
    finally:
        await database.close()


async def test_a_new_database_is_private_and_in_wal_mode(database):
    mode = await open_once(database, lambda db: db.execute("PRAGMA journal_mode").fetchone())
    assert mode == ("wal",)
    assert not database.stat().st_mode & 0o077


async def test_a_migration_backs_up_first(database, monkeypatch):
    secret, known = await open_once(database, meta.secret), schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*known, "DELETE FROM meta;"])
    await open_once(database)
    backup = database.with_name(f"{database.name}.before-{len(known) + 1}")
    assert (schema.version_of(backup), schema.version_of(database)) == (len(known), len(known) + 1)
    with closing(sqlite3.connect(backup)) as db:
        assert meta.get(db, "secret") == secret


async def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    secret, known = await open_once(database, meta.secret), schema.migrations()
    with monkeypatch.context() as patched:
        patched.setattr(schema, "migrations", lambda: [*known, "DELETE FROM meta; NONSENSE;"])
        with pytest.raises(OwnerError):
            await open_once(database)
    assert await open_once(database, meta.secret) == secret


@pytest.mark.parametrize(("queued_for", "waits_ms"), [(0, 1000), (0.4, 600), (5, 0)])
async def test_time_in_the_queue_comes_off_the_wait_for_a_lock(
    database, monkeypatch, queued_for, waits_ms
):
    monkeypatch.setattr("bot.store._sqlite_thread.perf_counter", iter([0, queued_for]).__next__)
    wait = await open_once(database, lambda db: db.execute("PRAGMA busy_timeout").fetchone())
    assert wait == (waits_ms,)
