"""Bounded caches."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
P = ParamSpec("P")

_CALLS_REMEMBERED = 1024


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


def remembered(work: Callable[P, V]) -> Callable[P, V]:
    """Answers again at no cost for the very same arguments, which must be immutable.

    A commit's screens are made within moments of each other, and a table is too much to hash.
    """
    # The arguments are kept so that their ids stay theirs.
    known: dict[tuple[int, ...], tuple[object, V]] = {}

    @wraps(work)
    def remembering(*args: P.args, **kwargs: P.kwargs) -> V:
        if kwargs:
            return work(*args, **kwargs)
        key = tuple(map(id, args))
        if (found := known.get(key)) is None:
            if len(known) >= _CALLS_REMEMBERED:
                known.clear()  # in one step, since the database's thread calls these too
            found = known[key] = args, work(*args, **kwargs)
        return found[1]

    return remembering
