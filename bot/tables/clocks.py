"""A table clock for each shard, so that one shard's outage stops no other's tables."""

from collections.abc import Callable

from bot.shards import WHOLE, Shards
from bot.tables.clock import Clock


class Clocks:
    """`first` runs the first shard that is served. Other processes' clocks are only copies."""

    def __init__(self, first: Clock) -> None:
        self.wall = first.wall
        self._first = first
        self.shards = WHOLE
        self.served = {0: first}
        self._copies: dict[int, Clock] = {}

    def arrange(self, shards: Shards) -> None:
        """Leaves them all stopped."""
        first, *others = shards.served
        self.shards = shards
        self.served = {first: self._first} | {shard: Clock(self.wall) for shard in others}
        self._copies = {}
        for clock in self.served.values():
            clock.stop()

    @property
    def running(self) -> bool:
        return all(clock.running for clock in self.served.values())

    def serves(self, guild: int) -> bool:
        return self.shards.serves(guild)

    def of(self, guild: int) -> Clock:
        shard = self.shards.of(guild)
        return self.served.get(shard) or self._copies.setdefault(shard, Clock(self.wall))

    def now(self, guild: int) -> float:
        return self.of(guild).now()

    def lag(self, guild: int) -> float:
        """Added to a time on that server's clock, it gives wall time."""
        return self.of(guild).on_wall(0)

    def moment(self, seconds_ago: float) -> Callable[[int], float]:
        """For a moment that must later be told on the clock of a server not known yet."""
        times = {shard: clock.now() - seconds_ago for shard, clock in self.served.items()}
        wall = self.wall() - seconds_ago
        return lambda guild: times.get(self.shards.of(guild), wall - self.lag(guild))
