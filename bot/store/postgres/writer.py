"""The one connection on which a process writes. It also holds the process's shards.

So a process that has lost its shards can't commit, whether or not it has noticed.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from math import inf
from threading import Event
from time import monotonic, sleep
from typing import TypeVar

import psycopg
from psycopg.errors import DeadlockDetected

from bot.database_url import DatabaseUrl
from bot.errors import StoreError, Unconfirmed
from bot.store.connection import Connection
from bot.store.postgres import locks, session
from bot.store.postgres.link import Link
from bot.store.postgres.session import WRITING, transaction

T = TypeVar("T")

_ATTEMPTS = 3
_LEAST_WAIT = 0.1
_CONFIRMING_FOR, _ASK_EVERY = 10, 0.25

_RECEIPT = (
    "INSERT INTO receipts VALUES (?, ?, now())"
    " ON CONFLICT (writer) DO UPDATE SET (serial, written_at) = (excluded.serial, now())"
)
_OLD_RECEIPTS = "DELETE FROM receipts WHERE written_at < now() - interval '1 day'"
# A process id alone may be another connection's by now.
_WHO_AM_I = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
_END = (
    "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity"
    " WHERE pid = $1 AND backend_start = $2"
)


class Writer:
    """Only `sever` may be called from another thread than its own. The rest blocks."""

    def __init__(self, url: DatabaseUrl) -> None:
        self.cut_off = False
        self.answered_at = monotonic()
        self.pid = 0
        self._url = url
        self._name = secrets.token_hex(8)
        self._serial = 0
        link = session.connect(url)
        # A copy of the database, or another process's migration, may take any time.
        link.patience = inf
        self._take(link)

    def _take(self, link: Link) -> None:
        try:
            link.execute(f"SELECT pg_advisory_lock_shared({locks.IN_USE})")
            self._backend = link.execute(_WHO_AM_I).fetchall()[0]
        except BaseException:
            link.close()
            raise
        link.abandoned = self.severed = Event()
        self.link, self.pid = link, self._backend[0]

    def reconnect(self) -> None:
        """Without its shards. The old connection may still seem alive to the server."""
        self.link.close()
        link = session.connect(self._url)
        try:
            self._end_old_backend(link)
        except BaseException:
            link.close()
            raise
        self._take(link)

    def _end_old_backend(self, link: Link) -> None:
        if not all(ended for (ended,) in link.execute(_END, self._backend)):
            raise psycopg.OperationalError("the old connection hasn't ended")

    def sever(self) -> None:
        """Stops the writes, and frees every connection that waits under `severed`."""
        self.cut_off = True
        self.severed.set()

    def ping(self) -> None:
        self.link.execute("SELECT")
        self.answered_at = monotonic()

    def write(self, guild: int | None, work: Callable[[Connection], T], by: float) -> T:
        """Writes in two servers can deadlock on rows that they share, such as expired ones."""
        for _ in range(_ATTEMPTS - 1):
            with suppress(DeadlockDetected):
                return self._write_once(guild, work, by)
        return self._write_once(guild, work, by)

    def _write_once(self, guild: int | None, work: Callable[[Connection], T], by: float) -> T:
        if self.cut_off:
            raise StoreError("the connection is lost")
        self._serial += 1
        committing = False
        try:
            with transaction(self.link, WRITING) as db:
                # Time in the queue counts, or each write would wait out a lock in its turn.
                locks.be_alone(db, guild, max(by - monotonic(), _LEAST_WAIT))
                result = work(db)
                db.execute(_RECEIPT, (self._name, self._serial))
                committing = True
        except psycopg.Error:
            if not self.link.closed:
                raise
            self.cut_off = True
            if not (committing and self._was_committed()):
                raise
        else:
            self.answered_at = monotonic()
        return result

    def _was_committed(self) -> bool:
        """By its receipt: after a crash the server may give its transaction's id to another."""
        give_up = monotonic() + _CONFIRMING_FOR
        while monotonic() < give_up:
            with suppress(psycopg.Error), session.connect(self._url) as link:
                self._end_old_backend(link)
                query = "SELECT serial FROM receipts WHERE writer = $1"
                return link.execute(query, (self._name,)).fetchone() == (self._serial,)
            sleep(_ASK_EVERY)
        raise Unconfirmed("the connection was lost during a commit")

    def drop_old_receipts(self) -> None:
        self.link.execute(_OLD_RECEIPTS)
