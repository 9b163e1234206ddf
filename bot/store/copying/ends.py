"""What a copy needs of the database at each end, and the rows that pass between them."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any, Protocol, TypeAlias

from bot.database_url import Location
from bot.errors import OwnerError
from bot.store import schema

Row: TypeAlias = tuple[Any, ...]
Layout: TypeAlias = dict[str, list[str]]  # each table's columns, less those that are computed


class Source(Protocol):
    """A database as it was at one moment."""

    version: int

    def count(self, table: str) -> int: ...
    def rows(self, table: str, columns: Sequence[str]) -> Iterable[Row]: ...


class Target(Source, Protocol):
    """What is written is kept only if the block that opened it ends well."""

    def fill(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None: ...


def layout_of(version: int) -> Layout:
    """In the order of their making, so a table that a trigger writes follows the trigger's own."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(schema.migrations()[:version]))
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        columns = "SELECT name FROM pragma_table_info(?)"
        return {table: [name for (name,) in db.execute(columns, (table,))] for (table,) in tables}


def quoted(columns: Sequence[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


def plain(table: str, rows: Iterable[Row]) -> Iterator[Row]:
    """As both databases can hold them."""
    for row in rows:
        values = tuple(map(_plain, row))
        yield (values[0], _untyped(values[1])) if table == "meta" else values


def _plain(value: object) -> object:
    """A corrupt table's bytes must not keep the others from moving."""
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, str):
        return value.replace("\0", "\ufffd")
    return int(value) if isinstance(value, bool) else value


def _untyped(value: object) -> object:
    """In `meta`, PostgreSQL has as text the numbers that SQLite has as numbers."""
    with suppress(ValueError):
        if repr(number := float(str(value))) == str(value):
            return number
    return None if value is None else str(value)


def nothing_at(location: Location) -> OwnerError:
    return OwnerError(f"There is no database of Trucobot's at {location}.")


def in_use(location: Location) -> OwnerError:
    return OwnerError(f"Trucobot is using {location}. Stop every process of it first.")


def not_empty(location: Location) -> OwnerError:
    return OwnerError(f"{location} isn't empty, and nothing was copied. Name a new database.")
