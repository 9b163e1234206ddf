"""An SQLite file at either end of a copy."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import Timeout

from bot.errors import OwnerError
from bot.store import schema
from bot.store.copying.ends import Row, in_use, layout_of, not_empty, nothing_at, quoted
from bot.store.database import lock_of


class _File:
    def __init__(self, db: sqlite3.Connection, path: Path, version: int) -> None:
        db.text_factory = bytes
        self._db = db
        self._path = path
        self.version = version

    def count(self, table: str) -> int:
        with _reading(self._path):
            return int(self._db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])

    def rows(self, table: str, columns: Sequence[str]) -> Iterator[Row]:
        with _reading(self._path):
            rows = self._db.execute(f"SELECT {quoted(columns)} FROM {table}")
            while some := rows.fetchmany(1000):
                yield from some

    def fill(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
        # A trigger may have written in it.
        self._db.execute(f"DELETE FROM {table}")
        marks = ", ".join("?" * len(columns))
        self._db.executemany(f"INSERT INTO {table} ({quoted(columns)}) VALUES ({marks})", rows)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise OwnerError(f"{path} is damaged ({error}). Copy a backup instead.") from None


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    lock = lock_of(path)
    try:
        # No bot can be using a file in a folder that it can't write, such as a mounted backup.
        if os.access(path.parent, os.W_OK) or Path(lock.lock_file).exists():
            lock.acquire(timeout=0)
    except Timeout:
        raise in_use(path) from None
    except OSError as error:
        raise OwnerError(f"Can't lock {path} ({error}). Run this as the bot's user.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def source(path: Path) -> Iterator[_File]:
    version = schema.version_of(path)
    if not version:
        raise nothing_at(path)
    with _alone(path), closing(schema.connect_read_only(path)) as db:
        db.execute("BEGIN")
        yield _File(db, path, version)


@contextmanager
def target(path: Path, version: int) -> Iterator[_File]:
    with _alone(path):
        if not _is_empty(path):
            raise not_empty(path)
        with new_file(path, version) as file:
            yield file


def _is_empty(path: Path) -> bool:
    try:
        version = schema.version_of(path)
    except OwnerError:
        return False
    if not version:
        return not path.exists() or not path.stat().st_size
    with closing(schema.connect_read_only(path)) as db:
        return not any(map(_File(db, path, version).count, layout_of(version)))


@contextmanager
def new_file(path: Path, version: int) -> Iterator[_File]:
    """It takes the place of whatever is there."""
    try:
        with schema.appearing_whole(path) as partial, closing(sqlite3.connect(partial)) as db:
            scripts = "".join(schema.migrations()[:version])
            db.executescript(f"BEGIN; {scripts} {schema.stamp(version)}")
            yield _File(db, path, version)
            db.commit()
            # SQLite would apply what these hold to the new file.
            for journal in ("-wal", "-shm"):
                Path(f"{path}{journal}").unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise OwnerError(
            f"Can't write {path} ({error}). Name a file in a writable folder with room for it."
        ) from None
