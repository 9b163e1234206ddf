"""Copying a whole database, row by row, from either kind to either kind."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from bot.database_url import DatabaseUrl, Location
from bot.errors import OwnerError
from bot.store import schema
from bot.store.copying import _sqlite
from bot.store.copying.ends import Layout, Row, Source, Target, layout_of, plain
from bot.store.database import connect

# Given a stage's name and its number of rows, it opens something to call with each step forward.
Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]


def copy(source: Location, target: Location, progress: Progress) -> int:
    """From a database that no bot is using, to an empty one. Returns the number of rows.

    The copy is in the newest format, and appears whole or not at all. The source stays as it is.
    """
    if _is_same(source, target):
        raise OwnerError(f"{source} can't be copied to itself. Name another database.")
    newest = len(schema.migrations())
    with ExitStack() as stack:
        rows = stack.enter_context(_source_at(source))
        room = stack.enter_context(_target_at(target, newest))
        if rows.version < newest:
            spare = Path(stack.enter_context(TemporaryDirectory())) / "migrating.db"
            with _sqlite.new_file(spare, rows.version) as older:
                _transfer(rows, older, progress)
            with closing(connect(spare)) as db:
                schema.migrate(db, spare, rows.version)
            rows = stack.enter_context(_sqlite.source(spare))
        return _transfer(rows, room, progress)


def back_up(source: DatabaseUrl, target: Path, progress: Progress) -> None:
    """To an SQLite file in the same format, while the bots run."""
    from bot.store.postgres import copying

    with (
        copying.source(source, alone=False) as rows,
        _sqlite.new_file(target, rows.version) as file,
    ):
        _transfer(rows, file, progress)


def _is_same(source: Location, target: Location) -> bool:
    if isinstance(source, Path) and isinstance(target, Path):
        return source.resolve() == target.resolve()
    return source == target


def _source_at(location: Location) -> AbstractContextManager[Source]:
    if isinstance(location, Path):
        return _sqlite.source(location)
    from bot.store.postgres import copying

    return copying.source(location, alone=True)


def _target_at(location: Location, version: int) -> AbstractContextManager[Target]:
    if isinstance(location, Path):
        return _sqlite.target(location, version)
    from bot.store.postgres import copying

    return copying.target(location, version)


class _Digest:
    """Of a table's rows, in whatever order they come."""

    def __init__(self, advance: Callable[[int], object]) -> None:
        self._advance = advance
        self.sum = 0

    def passing(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            self.sum += int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest())
            self._advance(1)
            yield row


def _rows(source: Source, layout: Layout, table: str) -> Iterator[Row]:
    return plain(table, source.rows(table, layout[table]))


def _transfer(source: Source, target: Target, progress: Progress) -> int:
    layout = layout_of(source.version)
    total = sum(map(source.count, layout))
    sent = {}
    with progress("Copying", total) as advance:
        for table, columns in layout.items():
            sent[table] = _Digest(advance)
            target.fill(table, columns, sent[table].passing(_rows(source, layout, table)))
    with progress("Checking", total) as advance:
        for table in layout:
            kept = _Digest(advance)
            count = sum(1 for _ in kept.passing(_rows(target, layout, table)))
            if (count, kept.sum) != (source.count(table), sent[table].sum):
                raise OwnerError(
                    f"The copy of the table {table} differs from its source, so nothing was kept. "
                    "Run `trucobot doctor` on the source."
                )
    return total
