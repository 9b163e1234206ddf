"""The open SQLite database: one connection that writes, and one that reads beside it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeAlias, TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from bot.errors import OwnerError, StoreError
from bot.store._sqlite_thread import BUSY_SECONDS, SqliteThread
from bot.store.connection import AnyDatabase, Connection
from bot.store.neighbours import Neighbours
from bot.store.schema import migrate, version_of

P = ParamSpec("P")
T = TypeVar("T")

# What `read` and `write` hand to their work. Outside the store it is only passed on.
Transaction: TypeAlias = Connection


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    db.execute("PRAGMA journal_mode = WAL")
    # A move that a player has seen must survive a power cut, not just a crash.
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA secure_delete = ON")
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("PRAGMA journal_size_limit = 16000000")
    return db


def lock_of(path: Path) -> BaseFileLock:
    """Held by the bot that has the file open."""
    return FileLock(f"{path.resolve()}.lock", thread_local=False)


class Database(AnyDatabase):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.neighbours = Neighbours()
        self._lock = lock_of(path)
        self._writer = SqliteThread(partial(connect, path), writes=True)
        self._reader = SqliteThread(partial(connect, path), writes=False)

    async def open(self) -> None:
        if self._lock.is_locked:
            return
        try:
            self._prepare()
            await self._writer
            await self._reader
        except BaseException:
            await self.close()
            raise

    def _prepare(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
            version = version_of(self.path)
            if not self.path.exists():
                self.path.touch(0o600)
            with closing(connect(self.path)) as db:
                migrate(db, self.path, version)
                db.executescript("BEGIN IMMEDIATE; DELETE FROM meta WHERE 0; COMMIT;")
        except Timeout:
            raise OwnerError(
                f"Another Trucobot is using {self.path}. "
                "Stop it first, or set TRUCOBOT_DB to another file."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise OwnerError(
                f"Can't write the database {self.path} ({error}). "
                "Make it and its folder writable, or set TRUCOBOT_DB to another file."
            ) from None

    async def close(self) -> None:
        try:
            await self._reader.close()
            await self._writer.close()
        finally:
            self._lock.release()

    async def scrub(self) -> None:
        """Deleted rows stay readable in the `-wal` file until this has emptied it."""
        if not await self._writer.empty_journal():
            raise StoreError("the journal is still being read")

    async def _read(self, work: Callable[[Connection], T]) -> T:
        return await self._reader.transact(work)

    async def _write(self, guild: int | None, work: Callable[[Connection], T]) -> T:
        return await self._writer.transact(work)
