"""Stores for the pieces of pictures, bounded by the bytes that they hold."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, Protocol, TypeVar

# A key, its dictionary slot and the Python and C objects around the pixels.
ENTRY_BYTES = 800
_NAMED = object()


class Weighed(Protocol):
    @property
    def weight(self) -> int: ...


Arguments = ParamSpec("Arguments")
Piece = TypeVar("Piece", bound=Weighed)


@dataclass(slots=True)
class _Entry:
    piece: Any
    key: Hashable
    among: dict[Hashable, "_Entry"]
    used: bool = False


class Store:
    """Drops the oldest piece that hasn't been used since it was last looked at.

    Finding one then takes no lock and no reordering. Two threads may both draw a missing one.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.held = 0
        self._queue: deque[_Entry] = deque()
        self._lock = Lock()

    def cached(self, draw: Callable[Arguments, Piece]) -> Callable[Arguments, Piece]:
        entries: dict[Hashable, _Entry] = {}

        @wraps(draw)
        def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Piece:
            key = (_NAMED, args, *kwargs.items()) if kwargs else args
            entry = entries.get(key)
            if entry is None:
                entry = _Entry(draw(*args, **kwargs), key, entries)
                self._keep(entry)
            else:
                entry.used = True
            piece: Piece = entry.piece
            return piece

        return fetch

    def _keep(self, entry: _Entry) -> None:
        with self._lock:
            if entry.among.setdefault(entry.key, entry) is entry:
                self._queue.append(entry)
                self.held += entry.piece.weight + ENTRY_BYTES
            while self.held > self.budget:
                oldest = self._queue.popleft()
                if oldest.used:
                    oldest.used = False
                    self._queue.append(oldest)
                else:
                    del oldest.among[oldest.key]
                    self.held -= oldest.piece.weight + ENTRY_BYTES


# Cards are few and slow to draw; names are endless and quick. Kept apart, a crowd of new
# players can't push the cards out.
DRAWINGS = Store(budget=42_000_000)
PASSING = Store(budget=32_000_000)
BANDS = Store(budget=24_000_000)
STORES = (DRAWINGS, PASSING, BANDS)
cached = DRAWINGS.cached
cached_briefly = PASSING.cached
