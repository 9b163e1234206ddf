"""The store's statements, prepared once and sent together until an answer is needed.

This is libpq's pipeline, through `psycopg.pq`. psycopg's own sends each statement as it comes.
"""

from collections.abc import Generator, Iterable, Iterator, Mapping
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from psycopg.adapt import Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult
from psycopg.waiting import Wait

from bot.store.connection import Values
from bot.store.postgres import dialect

_LONGEST_QUEUE = 500
_FAILED = (ExecStatus.FATAL_ERROR, ExecStatus.PIPELINE_ABORTED)

_numbers = count()
_prepared: WeakKeyDictionary[psycopg.Connection[Any], dict[bytes, bytes]] = WeakKeyDictionary()


def _as_text(value: object) -> bytes | None:
    """Sent with no type, so that the column decides: a flag fits a boolean or an integer."""
    if value is None:
        return None
    if isinstance(value, bool):
        return b"1" if value else b"0"
    # PostgreSQL's text can't hold NUL.
    return str(value).replace("\0", "\ufffd").encode()


class _Rows:
    def __init__(self, pipeline: "Pipeline") -> None:
        self._pipeline = pipeline
        self._rows: Iterator[Any] | None = None
        self.result: PGresult | None = None

    def _answer(self) -> PGresult:
        if self.result is None:
            self._pipeline.send()
        assert self.result is not None
        return self.result

    @property
    def rowcount(self) -> int:
        return self._answer().command_tuples or 0

    def __iter__(self) -> Iterator[Any]:
        if self._rows is None:
            self._rows = iter(self._pipeline.rows_of(self._answer()))
        return self._rows

    def fetchone(self) -> Any:
        return next(iter(self), None)

    def fetchall(self) -> list[Any]:
        return list(self)


class Pipeline:
    """A `Connection`. A statement's error is raised when it is sent."""

    def __init__(self, link: psycopg.Connection[Any]) -> None:
        self._link = link
        self._names = _prepared.setdefault(link, {})
        self._queue: list[tuple[bytes, list[bytes | None], _Rows]] = []

    def execute(self, query: str, values: Values = (), /) -> _Rows:
        sql, names = dialect.query(query)
        if isinstance(values, Mapping):
            values = [values[name] for name in names]
        rows = _Rows(self)
        self._queue.append((sql, list(map(_as_text, values)), rows))
        if len(self._queue) >= _LONGEST_QUEUE:
            self.send()
        return rows

    def executemany(self, query: str, rows: Iterable[Values], /) -> None:
        for values in rows:
            self.execute(query, values)

    def rows_of(self, result: PGresult) -> list[Any]:
        reader = Transformer(self._link)
        reader.set_pgresult(result)
        return reader.load_rows(0, result.ntuples, tuple)

    def send(self) -> None:
        """One round trip."""
        queue, self._queue, wire = self._queue, [], self._link.pgconn
        new = {sql: b"store%d" % next(_numbers) for sql, _, _ in queue if sql not in self._names}
        asked: list[_Rows | tuple[bytes, bytes]] = []
        names = self._names | new if new else self._names
        try:
            wire.enter_pipeline_mode()
            for sql, values, rows in queue:
                if sql in new:
                    wire.send_prepare(new.pop(sql), sql)
                    asked.append((sql, names[sql]))
                wire.send_query_prepared(names[sql], values)
                asked.append(rows)
            wire.pipeline_sync()
            results = self._link.wait(self._results(len(asked)))
            wire.exit_pipeline_mode()
        except BaseException:
            # With answers unread, it is of no more use.
            self._link.close()
            raise
        for question, result in zip(asked, results, strict=True):
            if result.status in _FAILED:
                raise error_from_result(result)
            if isinstance(question, _Rows):
                question.result = result
            else:
                self._names.update([question])

    def _results(self, asked: int) -> Generator[Wait, Any, list[PGresult]]:
        wire, results = self._link.pgconn, list[PGresult]()
        while wire.flush():
            yield Wait.RW
            wire.consume_input()
        # Each statement's result is followed by None, and the last by the pipeline's own.
        for _ in range(2 * asked + 1):
            while wire.is_busy():
                yield Wait.R
                wire.consume_input()
            if result := wire.get_result():
                results.append(result)
        if len(results) <= asked or results.pop().status != ExecStatus.PIPELINE_SYNC:
            raise psycopg.OperationalError("the connection is lost")
        return results
