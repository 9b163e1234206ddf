"""Where PostgreSQL could differ from SQLite, and what several processes need of it."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import AsyncExitStack, closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.errors import OwnerError, StoreError
from bot.store import events, finding, members, meta, results, schema, standings
from bot.store.drivers import database_at
from bot.store.postgres import dialect
from tests.databases import sql

RELEASED = Path(__file__).parents[1] / "released"
SOON = 30  # seconds; only a failing test waits so long


@pytest.fixture
async def opened():
    """Each call stands for another process."""
    async with AsyncExitStack() as stack:

        async def open_one(location):
            database = database_at(location)
            stack.push_async_callback(database.close)
            await database.open()
            return database

        yield open_one


@pytest.mark.parametrize(
    ("written", "sent", "names"),
    [
        (
            "SELECT user FROM t WHERE a = ? AND b = ?",
            'SELECT "user" FROM t WHERE a = $1 AND b = $2',
            (),
        ),
        (
            "a = ? AND (b = ?2 OR ?2 IS NULL) LIMIT ?",
            "a = $1 AND (b = $2 OR $2 IS NULL) LIMIT $3",
            (),
        ),
        ("t.user = :user OR :b < :user", 't."user" = $1 OR $2 < $1', ("user", "b")),
        ("'user? :a' || ?::text, users", "'user? :a' || $1::text, users", ()),
        ("t INDEXED BY i CROSS JOIN u ON a", "t JOIN u ON a", ()),
    ],
)
def test_a_query_is_respelt(written, sent, names):
    assert dialect.query(written) == (sent.encode(), names)


def test_both_databases_have_the_same_columns_and_indexes(postgres_url):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(schema.migrations()))
        columns = db.execute(
            "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_xinfo(t.name) AS c"
            " WHERE t.type = 'table' ORDER BY 1, cid"
        ).fetchall()
        indexes = db.execute("SELECT name FROM sqlite_master WHERE type = 'index' AND sql > ''")
        assert set(indexes) <= set(sql(postgres_url, "SELECT indexname FROM pg_indexes"))
    theirs = sql(
        postgres_url,
        "SELECT table_name, column_name FROM information_schema.columns"
        " WHERE table_schema = 'public' ORDER BY 1, ordinal_position",
    )
    assert [column for column in theirs if column[0] in dict(columns)] == columns


async def test_ids_times_and_names_come_back_as_they_went_in(database, opened):
    store, guild = await opened(database), 2**63 - 1
    names = ["", "%s $1 ?", "Zoe", "ana", "user", "Éva", "🂡"]
    for number, name in enumerate(reversed(names)):
        await store.write(members.remember, guild, guild - number, name)
    listed = await store.read(members.everyone, guild)
    assert [name for _, name, _ in listed] == names
    assert listed[-1][0] == guild
    await store.write(meta.put, "clock", 1800014400.1234567)
    assert await store.read(meta.number, "clock") == 1800014400.1234567
    await store.write(members.remember, 1, 1, "a\0b")
    assert await store.read(members.name_of, 1, 1) in ("a\0b", "a\ufffdb")


async def test_names_are_ordered_alike_whatever_the_servers_locale(postgres_url):
    query = "SELECT DISTINCT collation_name FROM information_schema.columns"
    assert sql(postgres_url, f"{query} WHERE table_schema = 'public' AND data_type = 'text'") == [
        ("C",)
    ]


@pytest.mark.parametrize("reads_on", [False, True])
async def test_a_failed_statement_undoes_its_write_and_quotes_no_row(database, opened, reads_on):
    def work(db):
        meta.put(db, "kept", "no")
        db.executemany("INSERT INTO log VALUES ('7 of cups', 0, ?)", [("a",), ("b",)])
        return reads_on and meta.get(db, "kept")

    store = await opened(database)
    with pytest.raises(StoreError) as failure:
        await store.write(work)
    assert "cups" not in str(failure.value)
    assert await store.write(meta.get, "kept") is None


async def test_a_refusal_undoes_its_write(database, opened):
    def work(db):
        meta.put(db, "kept", "no")
        raise LookupError

    store = await opened(database)
    with pytest.raises(LookupError):
        await store.write(work)
    assert await store.write(meta.get, "kept") is None


async def test_a_statement_that_was_never_reached_works_the_next_time(database, opened):
    def work(db, table):
        db.execute(f"DELETE FROM {table}")
        return db.execute("SELECT count(*) + 41 FROM servers").fetchone()

    store = await opened(database)
    with pytest.raises(StoreError):
        await store.write(work, "nowhere")
    assert await store.write(work, "log") == (41,)


async def test_more_than_a_socket_holds_goes_each_way_at_once(database, opened):
    def work(db):
        echoes = [db.execute("SELECT CAST(? AS TEXT)", ("é" * 9000,)) for _ in range(600)]
        return {echo.fetchone() for echo in echoes}

    assert await (await opened(database)).read(work) == {("é" * 9000,)}


async def test_a_read_sees_one_moment(database, opened):
    def twice(db):
        first = meta.get(db, "key")
        sql(database, "INSERT INTO meta VALUES ('key', 'new')")
        return first, meta.get(db, "key")

    assert await (await opened(database)).read(twice) == (None, None)


async def test_a_copy_answers_as_its_source_does(tmp_path, postgres_url, opened):
    def answers(db):
        [(guild, channel, user)] = db.execute(
            "SELECT guild, channel, user FROM tables JOIN sitters ON table_id = id"
            " ORDER BY number, user LIMIT 1"
        )
        [event] = events.newest(db, guild)
        events.erase(db, event)
        assert not events.newest(db, guild)
        return (
            event,
            sorted(finding.naming(db, user)),
            finding.public_live(db, guild, channel),
            finding.by_number(db, guild, 2),
            results.recent(db, guild, 5),
            standings.stats(db, guild, user),
            db.execute("SELECT * FROM tallies ORDER BY board, user, partner").fetchall(),
        )

    file = Path(shutil.copy(RELEASED / "format-6.sqlite", tmp_path))
    # As a migration leaves it, so that opening rebuilds the totals.
    sql(file, "INSERT INTO stale_totals SELECT DISTINCT guild FROM results")
    sql(file, "DELETE FROM tallies")
    assert main(["copy-db", str(file), postgres_url]) == 0
    source, copy = [await (await opened(each)).write(answers) for each in (file, postgres_url)]
    assert all(source)
    assert copy == source


def add_one(db):
    meta.put(db, "count", (meta.number(db, "count") or 0) + 1)


async def test_no_write_of_another_process_comes_between_a_read_and_a_write(postgres_url, opened):
    async def count(store, everywhere):
        for _ in range(25):
            await (store.write(add_one) if everywhere else store.write_in(7, add_one))

    stores = [await opened(postgres_url) for _ in range(4)]
    await asyncio.gather(*(count(store, number < 2) for number, store in enumerate(stores)))
    assert await stores[0].read(meta.number, "count") == 100


async def test_two_servers_write_at_once_and_a_deadlock_between_them_is_retried(
    postgres_url, opened
):
    both_inside, runs = threading.Barrier(2, timeout=SOON), []

    def crossing(db, first, second):
        runs.append(first)
        assert db.execute("UPDATE meta SET value = value || '+' WHERE key = ?", (first,)).rowcount
        if runs.count(first) == 1:
            both_inside.wait()
        db.execute("UPDATE meta SET value = value || '+' WHERE key = ?", (second,))

    sql(postgres_url, "INSERT INTO meta VALUES ('a', ''), ('b', '')")
    one, other = [await opened(f"{postgres_url}?options=-cdeadlock_timeout=20") for _ in "12"]
    await asyncio.gather(one.write_in(1, crossing, "a", "b"), other.write_in(2, crossing, "b", "a"))
    assert len(runs) == 3
    assert sql(postgres_url, "SELECT value FROM meta WHERE key IN ('a', 'b')") == [("++",)] * 2


async def test_processes_that_start_together_make_and_migrate_the_tables_once(
    empty_postgres_url, opened, monkeypatch
):
    url, known = empty_postgres_url, schema.migrations()
    later = "CREATE TABLE later (user INTEGER, at REAL, PRIMARY KEY (user)) WITHOUT ROWID;"
    later += " -- Nobody's?\n INSERT INTO later VALUES (9007199254740993, 0.1);"
    for scripts in (known, [*known, later]):
        monkeypatch.setattr(schema, "migrations", lambda scripts=scripts: scripts)
        for store in await asyncio.gather(*(opened(url) for _ in range(4))):
            await store.close()
        assert sql(url, "SELECT version FROM trucobot_format") == [(len(scripts),)]
    assert sql(url, "SELECT * FROM later") == [(9007199254740993, 0.1)]


async def test_a_migration_that_fails_changes_nothing(postgres_url, opened, monkeypatch):
    known = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*known, "DROP TABLE log;", "NONSENSE;"])
    with pytest.raises(OwnerError):
        await opened(postgres_url)
    assert sql(postgres_url, "SELECT version FROM trucobot_format") == [(len(known),)]
    assert sql(postgres_url, "SELECT * FROM log") == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE trucobot_format SET version = 999", "newer"),
        ("DROP TABLE trucobot_format", "another"),
    ],
)
async def test_a_strange_database_is_refused(postgres_url, opened, change, cause):
    sql(postgres_url, change)
    with pytest.raises(OwnerError, match=cause):
        await opened(postgres_url)


async def test_commits_are_synced_whatever_the_server_prefers(postgres_url, opened):
    store = await opened(f"{postgres_url}?options=-csynchronous_commit=off")
    setting = await store.write(lambda db: db.execute("SHOW synchronous_commit").fetchone())
    assert setting == ("on",)
