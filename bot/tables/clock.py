"""Time as tables know it, and the one task that sleeps until something is due."""

import heapq
import itertools
from collections.abc import Awaitable, Callable, Hashable

# Clocks round to microseconds, so a sleep of exactly the time left can end just short of it.
_SLACK = 0.001


class Clock:
    """The table clock is wall time less all the time that the bot has spent down.

    Deadlines are stored on it, so an outage puts them all back without a row being touched.
    """

    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self._downtime = 0.0
        self._stopped_at: float | None = None

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self.wall() - self._downtime if self._stopped_at is None else self._stopped_at

    def on_wall(self, moment: float) -> float:
        return moment + (self._downtime if self.running else self.wall() - self.now())

    def stop(self, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at

    def resume(self) -> None:
        self._downtime = self.wall() - self.now()
        self._stopped_at = None

    def run_behind(self, lag: float) -> None:
        """For a copy of another process's clock."""
        self._downtime = lag
        self._stopped_at = None


class Alarms:
    """Callbacks at wall times. `nap` sleeps for that long, or until `wake` is called."""

    def __init__(
        self,
        clock: Clock,
        nap: Callable[[float | None], Awaitable[None]],
        wake: Callable[[], None],
    ) -> None:
        self._clock = clock
        self.wall = clock.wall
        self._nap = nap
        self._wake = wake
        self._set: dict[Hashable, tuple[float, Callable[[], None]]] = {}
        self._heap: list[tuple[float, int, Hashable]] = []
        self._order = itertools.count()

    def ring_by(self, key: Hashable, when: float, callback: Callable[[], None]) -> None:
        """Each key rings once, at the earliest time asked for. Callbacks set the next."""
        if key in self._set and self._set[key][0] <= when:
            return
        self._set[key] = (when, callback)
        soonest = not self._heap or when < self._heap[0][0]
        heapq.heappush(self._heap, (when, next(self._order), key))
        if len(self._heap) > 2 * len(self._set) + 64:
            self._heap = [(at, next(self._order), key) for key, (at, _) in self._set.items()]
            heapq.heapify(self._heap)
        if soonest:
            self._wake()

    def ring_in(self, key: Hashable, seconds: float, callback: Callable[[], None]) -> None:
        self.ring_by(key, self._clock.wall() + seconds, callback)

    async def run(self) -> None:
        while True:
            now = self._clock.wall()
            while self._heap and self._heap[0][0] <= now:
                when, _, key = heapq.heappop(self._heap)
                if key in self._set and self._set[key][0] == when:
                    self._set.pop(key)[1]()
            await self._nap(self._heap[0][0] - now + _SLACK if self._heap else None)
