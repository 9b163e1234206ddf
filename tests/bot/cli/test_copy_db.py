"""`copy-db`, and `backup` and `doctor` on PostgreSQL. `tests/bot/released` plays on from copies."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.shards import Shards
from bot.store import copying, members, results, schema
from bot.store.copying.ends import layout_of
from bot.store.drivers import database_at
from tests.bot.store.test_results import random_matches
from tests.bot.usecases.room import ANA, BRUNO, Room
from tests.databases import connected, sql

RELEASED = Path(__file__).parents[1] / "released"
NAMES = ["Ștefan 🂡", "tab\tand\nline", "back\\slash \\N", "'; --", "1.5", ""]


@pytest.fixture
def club_file(tmp_path):
    """Matches under way, a tournament, results, and values that a careless copy would bend."""
    path = Path(shutil.copy(RELEASED / "format-6.sqlite", tmp_path / "club.db"))
    with connected(path) as db:
        for match in random_matches(30):
            results.record_outcomes(db, *match)
        for number, name in enumerate(NAMES):
            members.remember(db, 2**63 - 1, -(2**62) - number, name)
        db.execute("UPDATE meta SET value = 1800014400.1234567 WHERE key = 'clock'")
    return path


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def target(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("empty_postgres_url")
    return tmp_path / "copy.db"


def content(path):
    with closing(sqlite3.connect(path)) as db:
        tables = layout_of(len(schema.migrations()))
        return {table: sorted(map(repr, db.execute(f"SELECT * FROM {table}"))) for table in tables}


def is_untouched(target):
    if isinstance(target, Path):
        return not [path for path in target.parent.glob("copy.db*") if path.suffix != ".lock"]
    return not sql(target, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


def test_a_round_trip_changes_no_value(trucobot, club_file, target):
    there, back = trucobot("copy-db", club_file, target), trucobot("copy-db", target, "back.db")
    assert (there.status, back.status) == (0, 0), there.err + back.err
    assert content("back.db") == content(club_file)
    rows = sum(map(len, content(club_file).values()))
    assert f"{rows:,} rows" in there.out
    assert "Copying: 100%" in there.err
    assert "Checking: 100%" in there.err
    assert not Path("back.db").stat().st_mode & 0o077


def test_results_go_on_being_numbered_and_pairs_counted_in_the_copy(trucobot, club_file, target):
    trucobot("copy-db", club_file, target)
    for database in (club_file, target):
        with connected(database) as db:
            for table_id, *match in random_matches(5):
                results.record_outcomes(db, f"later {table_id}", *match)
    for query in ("id, table_id FROM results", "merit, pairs FROM pair_merits"):
        assert sorted(sql(target, f"SELECT {query}")) == sorted(sql(club_file, f"SELECT {query}"))


def test_an_older_postgres_is_migrated_only_in_the_copy(
    trucobot, club_file, postgres_url, target, monkeypatch
):
    trucobot("copy-db", club_file, postgres_url)
    known = schema.migrations()
    later = "CREATE TABLE later (id TEXT); INSERT INTO later SELECT id FROM tables;"
    monkeypatch.setattr(schema, "migrations", lambda: [*known, later])
    ran = trucobot("copy-db", postgres_url, target)
    assert ran.status == 0, ran.err
    assert set(sql(target, "SELECT id FROM later")) == set(sql(club_file, "SELECT id FROM tables"))
    assert sql(postgres_url, "SELECT version FROM trucobot_format") == [(len(known),)]


def test_an_older_format_is_migrated_and_its_file_left_alone(trucobot, target):
    Path("old").mkdir()
    old = Path(shutil.copy(RELEASED / "format-2-voided.db3", "old"))
    before = old.read_bytes()
    assert trucobot("copy-db", old, target).status == 0
    assert old.read_bytes() == before
    assert not list(Path("old").glob("*before*"))
    assert sql(target, "SELECT matches FROM ratings WHERE user = 1") == [(3,)]  # mended


def test_a_target_with_rows_is_refused(trucobot, club_file, target):
    trucobot("copy-db", club_file, target)
    sql(club_file, "DELETE FROM log")
    ran = trucobot("copy-db", club_file, target)
    assert (ran.status, "isn't empty" in ran.err) == (1, True)
    assert sql(target, "SELECT 1 FROM log")


def test_a_target_of_another_program_is_refused(trucobot, club_file, target):
    sql(target, "CREATE TABLE recipes (name TEXT)")
    assert "isn't empty" in trucobot("copy-db", club_file, target).err
    assert sql(target, "SELECT * FROM recipes") == []


async def test_a_database_in_use_is_refused_at_either_end(trucobot, club_file, target):
    bot = database_at(target)
    await bot.open()
    for ends in ((club_file, target), (target, "other.db")):
        assert "Stop every process" in trucobot("copy-db", *ends).err
    await bot.close()
    # It now has tables, but no rows.
    assert trucobot("copy-db", club_file, target).status == 0


def test_there_must_be_something_to_copy_and_somewhere_else_to_put_it(trucobot, club_file, target):
    assert "no database" in trucobot("copy-db", target, "other.db").err
    assert "itself" in trucobot("copy-db", target, target).err
    assert "Can't write" in trucobot("copy-db", club_file, "nowhere/other.db").err
    assert is_untouched(target)
    assert not Path("other.db").exists()


def test_an_interrupted_copy_leaves_nothing(trucobot, club_file, target, monkeypatch):
    def interrupted(table, rows):
        yield from plain(table, rows)
        if table == "outcomes":
            raise KeyboardInterrupt

    plain = copying.plain
    with monkeypatch.context() as patched:
        patched.setattr(copying, "plain", interrupted)
        assert trucobot("copy-db", club_file, target).status == 130
    assert is_untouched(target)
    assert trucobot("copy-db", club_file, target).status == 0


def test_a_copy_that_differs_is_not_kept(trucobot, club_file, empty_postgres_url):
    # SQLite takes any number as a flag, and PostgreSQL reads this one as plain true.
    sql(club_file, "UPDATE members SET left_out = 'yes' WHERE name = '1.5'")
    ran = trucobot("copy-db", club_file, empty_postgres_url)
    assert (ran.status, "members differs" in ran.err) == (1, True)
    assert is_untouched(empty_postgres_url)


def test_a_corrupt_table_does_not_keep_the_rest_from_moving(trucobot, club_file, target):
    sql(club_file, "UPDATE tables SET document = CAST(x'ff00fe' AS TEXT) WHERE number = 1")
    assert trucobot("copy-db", club_file, target).status == 0
    assert sql(target, "SELECT count(*) FROM tables") == sql(
        club_file, "SELECT count(*) FROM tables"
    )


def test_the_settings_name_stands_for_its_value(trucobot, club_file, target, monkeypatch):
    monkeypatch.setenv("TRUCOBOT_DB", str(target))
    assert trucobot("copy-db", club_file, "TRUCOBOT_DB").status == 0
    assert sql(target, "SELECT id FROM tables")


async def test_a_backup_is_of_one_moment_while_the_bot_writes(
    trucobot, club_file, postgres_url, monkeypatch
):
    def meanwhile(table, rows):
        if table == "tables":
            sql(postgres_url, "DELETE FROM log")
        return plain(table, rows)

    trucobot("copy-db", club_file, postgres_url)
    bot, plain = database_at(postgres_url), copying.plain
    await bot.open()
    monkeypatch.setenv("TRUCOBOT_DB", postgres_url)
    monkeypatch.setattr(copying, "plain", meanwhile)
    ran = trucobot("backup", "backup.db")
    await bot.close()
    assert (ran.status, ran.err) == (0, "")
    assert content("backup.db") == content(club_file)
    assert not sql(postgres_url, "SELECT 1 FROM log")


async def test_the_manuals_user_who_only_owns_the_database_can_do_it_all(
    trucobot, club_file, postgres, monkeypatch
):
    postgres.run(f"CREATE ROLE plain LOGIN PASSWORD '{postgres.password}'")
    postgres.run("CREATE DATABASE owned OWNER plain TEMPLATE template0")
    url = postgres.url("owned").replace("trucobot:", "plain:")
    assert trucobot("copy-db", club_file, url).status == 0
    assert doctors_word(trucobot, monkeypatch, url).startswith("ok")
    room = Room(url)
    await room.open(Shards.all_of(2))
    try:
        assert len((await room.table(await room.win([ANA], [BRUNO], seats=2))).ratings) == 2
        assert trucobot("backup", "backup.db").status == 0
    finally:
        await room.close()


def doctors_word(trucobot, monkeypatch, url):
    monkeypatch.setenv("TRUCOBOT_DB", url)
    return next(line for line in trucobot("doctor").out.splitlines() if " database: " in line)


def test_doctor_reads_postgres_and_changes_nothing(
    trucobot, monkeypatch, club_file, empty_postgres_url
):
    url = empty_postgres_url
    assert "no tables yet" in doctors_word(trucobot, monkeypatch, url)
    assert is_untouched(url)
    trucobot("copy-db", club_file, url)
    [(damaged,)] = sql(url, "UPDATE tables SET phase = 'corrupt' WHERE number = 1 RETURNING id")
    word = doctors_word(trucobot, monkeypatch, url)
    assert word.startswith("ok")
    assert damaged in word
    assert "fsync off" in word
    sql(url, "UPDATE trucobot_format SET version = 999")
    assert "newer Trucobot" in doctors_word(trucobot, monkeypatch, url)


def test_doctor_names_what_keeps_the_bot_from_writing(
    trucobot, monkeypatch, postgres, empty_postgres_url
):
    url = empty_postgres_url
    postgres.run(f"CREATE ROLE guest LOGIN PASSWORD '{postgres.password}'")
    postgres.run("REVOKE CREATE ON SCHEMA public FROM PUBLIC", url.rpartition("/")[2])
    postgres.run("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    for faulty, cause in {
        url.replace("trucobot:", "guest:"): "may not make tables",
        f"{url}?options=-c%20default_transaction_read_only=on": "read-only",
        postgres.url("latin"): "LATIN1",
        postgres.url("missing"): "does not exist",
    }.items():
        assert cause in doctors_word(trucobot, monkeypatch, faulty)


def test_no_command_shows_the_password(trucobot, monkeypatch, caplog, club_file, own_postgres):
    caplog.set_level("DEBUG")
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    url, password = own_postgres.new_database(), own_postgres.password
    as_option = url.replace(f":{password}", "") + f"?password={password}"

    def said(url, *more):
        monkeypatch.setenv("TRUCOBOT_DB", url)
        commands = [("copy-db", club_file, url), ("doctor",), ("backup", "backup.db"), *more]
        texts = ["".join(trucobot(*command)[1:]) for command in commands]
        assert all("postgresql://trucobot@127.0.0.1" in text for text in texts)
        assert password not in "".join(texts) + caplog.text
        return texts[-1]

    assert "Copied" in said(url)
    assert "Copied" in said(as_option)
    assert "authentication failed" in said(url.replace(password, f"x@{password}/"), ("run",))
    own_postgres.stop()
    assert "refused" in said(as_option, ("run",))
