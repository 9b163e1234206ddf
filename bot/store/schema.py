"""Checking, copying and migrating a database file."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from bot.database_url import Location
from bot.errors import OwnerError
from bot.store import results

APPLICATION_ID = int.from_bytes(b"Truc", "big")


def migrations() -> list[str]:
    """Those after the sixth run on PostgreSQL too, through `postgres/dialect.py`."""
    scripts = (files("bot.store") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def refuse_newer(where: Location, version: int) -> None:
    if version > len(migrations()):
        raise OwnerError(
            f"{where} was written by a newer Trucobot (format {version}; this one reads up to "
            f"{len(migrations())}). Upgrade Trucobot, or restore a backup from before the upgrade."
        )


def version_of(path: Path) -> int:
    """Reads without writing, so that a file which is refused stays as it was."""
    if not path.exists():
        return 0
    try:
        with closing(connect_read_only(path)) as db:
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            owner = db.execute("PRAGMA application_id").fetchone()[0]
            used = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
    except sqlite3.Error as error:
        raise OwnerError(
            f"{path} can't be read as a database ({error}). "
            "Restore a backup, or set TRUCOBOT_DB to another file."
        ) from None
    refuse_newer(path, version)
    if used and owner != APPLICATION_ID:
        raise OwnerError(f"{path} belongs to another program. Set TRUCOBOT_DB to another file.")
    return version


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    """A file to write, readable by its owner alone, which then takes the target's place."""
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        partial.touch(0o600)
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def copy_database(source: Path, target: Path) -> None:
    """One consistent file, that appears whole or not at all."""
    with (
        appearing_whole(target) as partial,
        closing(connect_read_only(source)) as db,
        closing(sqlite3.connect(partial)) as copy,
    ):
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def stamp(version: int) -> str:
    return f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"


def migrate(db: sqlite3.Connection, path: Path, version: int) -> None:
    pending = migrations()[version:]
    if pending and version:
        copy_database(path, path.with_name(f"{path.name}.before-{version + 1}"))
    for number, script in enumerate(pending, version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {script} {stamp(number)} COMMIT;")
    results.rebuild_stale(db)


def damage(path: Path) -> tuple[str | None, list[str]]:
    """What SQLite finds wrong with the file, and the tables that have been set aside."""
    try:
        with closing(connect_read_only(path)) as db:
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
            aside = db.execute("SELECT id FROM tables WHERE phase = 'corrupt'").fetchall()
    except sqlite3.Error as error:
        return str(error), []
    return None if verdict == "ok" else verdict, [row[0] for row in aside]
