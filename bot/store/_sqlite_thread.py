"""A SQLite connection on a thread of its own, where no cancellation can split a transaction."""

import sqlite3
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

import aiosqlite

from bot.errors import StoreError

T = TypeVar("T")

BUSY_SECONDS = 1.0


@dataclass(slots=True, eq=False)
class _Job:
    work: Callable[[sqlite3.Connection], Any]
    asked_at: float
    done: bool = False
    result: Any = None


class SqliteThread(aiosqlite.Connection):
    """Writes that queue up share a transaction, so a slow disk is waited for once for them all.

    If any of them fails, none is kept, and each is run again by itself.
    """

    def __init__(self, connect: Callable[[], sqlite3.Connection], *, writes: bool) -> None:
        super().__init__(connect, iter_chunk_size=64)
        self._writes = writes
        self._busy_ms: int | None = None
        self._queued: deque[_Job] = deque()

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        _ = self._conn  # raises unless it is open, before the job can be left in the queue
        job = _Job(work, perf_counter())
        if self._writes:
            self._queued.append(job)
        await self._in_thread(partial(self._see_to, job))
        result: T = job.result
        return result

    def _see_to(self, job: _Job) -> None:
        if job.done:
            return
        if self._queued and self._queued[0] is job:
            self._queued.popleft()
            if self._queued and self._with_the_rest(job):
                return
        with self._begun(job) as db:
            job.result = job.work(db)

    def _with_the_rest(self, first: _Job) -> bool:
        db = self._begun(first)
        group = [first, *(self._queued.popleft() for _ in range(len(self._queued)))]
        try:
            with db:
                results = [job.work(db) for job in group]
        except Exception:
            return False
        for job, result in zip(group, results, strict=True):
            job.result, job.done = result, True
        return True

    def _begun(self, job: _Job) -> sqlite3.Connection:
        db = self._conn
        # Time in the queue counts, or each write would wait out a lock in its turn.
        left = max(BUSY_SECONDS - (perf_counter() - job.asked_at), 0)
        if (busy_ms := 100 * round(10 * left)) != self._busy_ms:
            db.execute(f"PRAGMA busy_timeout = {busy_ms}")
            self._busy_ms = busy_ms
        db.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
        return db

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
