"""Bounded caches."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from operator import is_
from typing import Generic, ParamSpec, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
P = ParamSpec("P")


class Recent(Generic[K, V]):
    """Keeps the entries that were written last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: OrderedDict[K, V] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: K) -> V | None:
        return self._entries.get(key)

    def put(self, key: K, value: V) -> None:
        self._entries[key] = value
        self._entries.move_to_end(key)
        if len(self._entries) > self._size:
            self._entries.popitem(last=False)

    def pop(self, key: K) -> V | None:
        return self._entries.pop(key, None)

    def clear(self) -> None:
        self._entries.clear()


class Elastic(Recent[K, V]):
    """Grows to `most` entries rather than drop one that is `in_use`."""

    def __init__(self, size: int, most: int, in_use: Callable[[V], bool]) -> None:
        super().__init__(most)
        self._least = size
        self._in_use = in_use

    def put(self, key: K, value: V) -> None:
        super().put(key, value)
        entries = self._entries
        while len(entries) > self._least and not self._in_use(next(iter(entries.values()))):
            entries.popitem(last=False)


def remembers_last(work: Callable[P, V]) -> Callable[P, V]:
    """Answers again at no cost for the very same arguments, which must be immutable.

    A commit's screens are made one after another, and a table is too much to hash.
    """
    last: tuple[tuple[object, ...], V] | None = None

    @wraps(work)
    def remembering(*args: P.args, **kwargs: P.kwargs) -> V:
        nonlocal last
        if kwargs:
            return work(*args, **kwargs)
        known = last  # another thread may replace it
        if known is None or len(args) != len(known[0]) or not all(map(is_, args, known[0])):
            known = last = args, work(*args, **kwargs)
        return known[1]

    return remembering
