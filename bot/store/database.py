"""The open SQLite database: one connection that writes, and one that reads beside it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from time import perf_counter
from typing import ParamSpec, TypeAlias, TypeVar

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from bot.errors import OwnerError, StoreError
from bot.store.connection import AnyDatabase, Connection
from bot.store.neighbours import Neighbours
from bot.store.schema import migrate, version_of

P = ParamSpec("P")
T = TypeVar("T")

# What `read` and `write` hand to their work. Outside the store it is only passed on.
Transaction: TypeAlias = Connection

_BUSY_SECONDS = 1.0


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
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


class _Connection(aiosqlite.Connection):
    """Runs a whole transaction in one trip to its thread, where no cancellation can split it."""

    def __init__(self, path: Path, begin: str) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self._begin = begin
        self._busy_ms: int | None = None

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        asked_at = perf_counter()

        def transaction() -> T:
            db = self._conn
            # Time in the queue counts, or each write would wait out a lock in its turn.
            left = max(_BUSY_SECONDS - (perf_counter() - asked_at), 0)
            if (busy_ms := 100 * round(10 * left)) != self._busy_ms:
                db.execute(f"PRAGMA busy_timeout = {busy_ms}")
                self._busy_ms = busy_ms
            db.execute(self._begin)
            with db:
                return work(db)

        return await self._in_thread(transaction)

    async def empty_journal(self) -> bool:
        def checkpoint() -> bool:
            return not self._conn.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

        return await self._in_thread(checkpoint)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            result: T = await self._execute(work)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        return result


class Database(AnyDatabase):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.neighbours = Neighbours()
        self._lock = lock_of(path)
        self._writer = _Connection(path, "BEGIN IMMEDIATE")
        self._reader = _Connection(path, "BEGIN")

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
