"""A place for the load in somebody's PostgreSQL database, and what its server spends."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil

from benchmarks.wire.process import usage_of
from benchmarks.wire.stored import reading
from bot.database_url import DatabaseUrl
from bot.errors import OwnerError
from bot.store.postgres import schema, session
from scripts.postgres_server import PostgresServer

_LOCKED = """
    SELECT 1 FROM pg_locks JOIN pg_database ON database = oid
    WHERE locktype = 'advisory' AND datname = current_database()
"""
_SPENT = """
    SELECT xact_commit + xact_rollback, pg_current_wal_lsn() - '0/0', numbackends - 1,
        pg_backend_pid(), extract(epoch FROM pg_postmaster_start_time())
    FROM pg_stat_database WHERE datname = current_database()
"""
_STARTED_WITHIN = 10


class Spent(NamedTuple):
    """`cpu_seconds` is None unless the server's processes can be seen on this machine."""

    transactions: int
    journal_bytes: int
    connections: int
    cpu_seconds: float | None


@contextmanager
def scratch_database(url: str) -> Iterator[str]:
    """The URL of a schema that is dropped afterwards; with no `url`, of a throwaway server."""
    if not url:
        with PostgresServer() as server:
            yield server.new_database()
        return
    address, name = DatabaseUrl.parse(url), f"trucobot_load_{secrets.token_hex(4)}"
    with session.told_to_owner(address), session.connect(address) as link:
        # Locks and notifications belong to the whole database, not to a schema.
        if link.execute(_LOCKED).fetchone():
            raise OwnerError(f"A bot is using {address}. Give the load another database.")
        link.execute(f"CREATE SCHEMA {name}".encode())
    try:
        yield f"{url}{'&' if '?' in url else '?'}options=-csearch_path%3D{name}"
    finally:
        with session.connect(address) as link:
            link.execute(f"DROP SCHEMA {name} CASCADE".encode())


def tidy_up(url: str) -> None:
    """Or the vacuum that follows seeding would be put down to the moves."""
    with session.connect(DatabaseUrl.parse(url)) as link:
        for table in schema.table_names(link):
            link.execute(f'VACUUM ANALYZE "{table}"'.encode())


def spent(url: str) -> Spent:
    with reading(url) as db:
        transactions, journal, connections, backend, started = db.execute(_SPENT).fetchone()
        return Spent(transactions, int(journal), connections, _cpu_seconds(backend, float(started)))


def _cpu_seconds(backend: int, started_at: float) -> float | None:
    """On another machine, or in a container, that number is some other process's or nobody's."""
    with suppress(psutil.Error):
        server = psutil.Process(backend).parent()
        named = server and server.name() in ("postgres", "postmaster")
        if server and named and abs(server.create_time() - started_at) < _STARTED_WITHIN:
            return usage_of(server.pid).cpu_seconds
    return None
