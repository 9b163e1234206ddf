"""Saving each shard's table clock, and carrying the clocks over to another number of shards."""

from math import gcd
from typing import NamedTuple

from bot.shards import Shards
from bot.store import meta
from bot.store.connection import Connection


class Saved(NamedTuple):
    """`ahead` is how far some of its tables may be in its future, after shards were merged."""

    at: float | None
    ahead: float


def _key(what: str, shard: int, count: int) -> str:
    return what if count == 1 else f"{what} {shard}/{count}"


def _number(db: Connection, what: str, shard: int, count: int) -> float | None:
    return meta.number(db, _key(what, shard, count))


def shard_count(db: Connection) -> int:
    return int(meta.get(db, "shards") or 1)


def save(db: Connection, shard: int, count: int, now: float) -> None:
    meta.put(db, _key("clock", shard, count), now)


def publish(db: Connection, shard: int, count: int, lag: float | None) -> None:
    """For other processes, which tell a running clock's time by its lag. None: it is stopped."""
    if lag is None:
        meta.remove(db, _key("lag", shard, count))
    else:
        meta.put(db, _key("lag", shard, count), lag)


def published(db: Connection, shard: int, count: int) -> tuple[float | None, float | None]:
    """Its time when last saved, and its lag."""
    return _number(db, "clock", shard, count), _number(db, "lag", shard, count)


def take_up(db: Connection, shards: Shards) -> dict[int, Saved]:
    count, before = shards.count, shard_count(db)
    if before != count:
        _carry_over(db, before, count)
    found = {}
    for shard in shards.served:
        at, ahead = (_number(db, what, shard, count) for what in ("clock", "ahead"))
        found[shard] = Saved(at, ahead or 0)
        if shards.shared:
            publish(db, shard, count, None)
    return found


def caught_up(db: Connection, shard: int, count: int) -> None:
    meta.remove(db, _key("ahead", shard, count))


def _carry_over(db: Connection, before: int, count: int) -> None:
    """A new shard takes the slowest clock that any of its servers had, so nobody loses time."""
    step = gcd(before, count)
    times: dict[int, list[float]] = {}
    for shard in range(before):
        if (at := _number(db, "clock", shard, before)) is not None:
            ahead = _number(db, "ahead", shard, before) or 0
            times.setdefault(shard % step, []).extend((at, at + ahead))
        for what in ("clock", "lag", "ahead"):
            meta.remove(db, _key(what, shard, before))
    for shard in range(count):
        if inherited := times.get(shard % step):
            save(db, shard, count, min(inherited))
            if max(inherited) > min(inherited):
                meta.put(db, _key("ahead", shard, count), max(inherited) - min(inherited))
    meta.put(db, "shards", count)
