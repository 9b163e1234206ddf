"""What the store's functions need of a connection, and the use cases of a database.

Queries are written once, in what SQLite and PostgreSQL share. `postgres/dialect.py` lists the few
spellings that it translates.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias, TypeVar

from bot.store.neighbours import Neighbours

P = ParamSpec("P")
T = TypeVar("T")

Values: TypeAlias = Sequence[Any] | Mapping[str, Any]


def at_most(limit: int) -> int:
    """For LIMIT, where only SQLite reads a negative number as none."""
    return limit if limit >= 0 else 2**63 - 1


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...
    def __iter__(self) -> Iterator[Any]: ...


class Connection(Protocol):
    def execute(self, query: str, values: Values = ..., /) -> Rows: ...
    def executemany(self, query: str, rows: Iterable[Values], /) -> object: ...


class AnyDatabase(ABC):
    """Runs each piece of work as one transaction, off the event loop.

    A write may be run again after a rollback, so it must change nothing but the database.
    """

    neighbours: Neighbours

    @abstractmethod
    async def open(self) -> None:
        """Makes or migrates the tables. Does nothing if it is open already."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def scrub(self) -> None:
        """Removes what it can of deleted rows from the disk."""

    @abstractmethod
    async def _read(self, work: Callable[[Connection], T]) -> T: ...

    @abstractmethod
    async def _write(self, guild: int | None, work: Callable[[Connection], T]) -> T: ...

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Sees the database as it was at one moment."""
        return await self._read(lambda db: query(db, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs alone: every other write, of every process, waits."""
        return await self._write(None, lambda db: change(db, *args, **kwargs))

    async def write_in(
        self,
        guild: int,
        change: Callable[Concatenate[Connection, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Runs alone in that server, while other processes may write in others.

        Whatever else it changes must be decided by one statement, or by a primary key.
        """
        return await self._write(guild, lambda db: change(db, *args, **kwargs))
