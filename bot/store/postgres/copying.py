"""A PostgreSQL database at either end of a copy. Each end is one transaction."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from math import inf

from bot.database_url import DatabaseUrl
from bot.errors import OwnerError
from bot.store.copying.ends import Row, in_use, layout_of, not_empty, nothing_at, quoted
from bot.store.postgres import locks, schema, session
from bot.store.postgres.link import Link
from bot.store.postgres.session import told_to_owner

_FOR_LONG_WORK = """
    SET enable_seqscan = on; SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0
"""
_COUNTERS = """
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = current_schema() AND is_identity = 'YES'
"""


class _Tables:
    def __init__(self, link: Link, url: DatabaseUrl, version: int) -> None:
        self._link = link
        self._url = url
        self.version = version

    def count(self, table: str) -> int:
        with told_to_owner(self._url):
            return int(self._link.execute(f"SELECT count(*) FROM {table}").fetchall()[0][0])

    def rows(self, table: str, columns: Sequence[str]) -> Iterator[Row]:
        with told_to_owner(self._url):
            self._link.execute(f"DECLARE copied CURSOR FOR SELECT {quoted(columns)} FROM {table}")
            while some := self._link.execute("FETCH 2000 FROM copied").fetchall():
                yield from some
            self._link.execute("CLOSE copied")

    def fill(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
        # What the triggers would write is copied too.
        self._link.execute(f"ALTER TABLE {table} DISABLE TRIGGER USER")
        with self._link.cursor().copy(f"COPY {table} ({quoted(columns)}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
        self._link.execute(f"ALTER TABLE {table} ENABLE TRIGGER USER; ANALYZE {table}")


@contextmanager
def _connected(url: DatabaseUrl, *, alone: bool) -> Iterator[Link]:
    """Closing rolls back whatever wasn't committed."""
    with told_to_owner(url), closing(session.connect(url)) as link:
        link.patience = inf
        link.execute(_FOR_LONG_WORK)
        # A bot that starts meanwhile waits for the lock.
        if (
            alone
            and not link.execute(f"SELECT pg_try_advisory_lock({locks.IN_USE})").fetchall()[0][0]
        ):
            raise in_use(url)
        yield link


@contextmanager
def source(url: DatabaseUrl, *, alone: bool) -> Iterator[_Tables]:
    with _connected(url, alone=alone) as link:
        link.execute(session.READING)
        version = schema.version_of(link, url)
        if not version:
            raise nothing_at(url)
        yield _Tables(link, url, version)


@contextmanager
def target(url: DatabaseUrl, newest: int) -> Iterator[_Tables]:
    with _connected(url, alone=True) as link:
        link.execute(session.WRITING)
        try:
            version = schema.version_of(link, url)
        except OwnerError as error:
            raise (not_empty(url) if schema.table_names(link) else error) from None
        tables = _Tables(link, url, newest)
        if any(map(tables.count, layout_of(version))):
            raise not_empty(url)
        schema.bring_up_to_date(link, version)
        yield tables
        for table, column in link.execute(_COUNTERS).fetchall():
            counter = f"pg_get_serial_sequence('{table}', '{column}')"
            link.execute(f"SELECT setval({counter}, max({column})) FROM {table}")
        link.execute("COMMIT")
