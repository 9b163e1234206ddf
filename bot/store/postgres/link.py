"""A connection that waits only so long."""

from collections.abc import Generator
from threading import Event
from time import monotonic
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")

PATIENCE = 30


class Link(psycopg.Connection[tuple[Any, ...]]):
    """Closes when an answer takes over `patience` seconds, or once any thread sets `abandoned`.

    TCP's keepalives aren't enough: a frozen server or proxy still answers them.
    """

    patience: float = PATIENCE
    abandoned: Event | None = None

    def wait(self, gen: PQGen[T], *more: Any, **options: Any) -> T:
        return super().wait(self._while_wanted(gen), *more, **options)

    def _while_wanted(self, steps: PQGen[T]) -> Generator[Any, Any, T]:
        """psycopg resumes a wait ten times a second, even with nothing to read."""
        give_up, ready = monotonic() + self.patience, None
        while monotonic() < give_up and not (self.abandoned and self.abandoned.is_set()):
            try:
                wanted = next(steps) if ready is None else steps.send(ready)
            except StopIteration as done:
                answer: T = done.value
                return answer
            ready = yield wanted
        self.close()
        raise psycopg.OperationalError("it doesn't answer")
