"""Stopping a shard's table clock while its gateway, Discord's API or the database is out."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from bot.edge.pacing import can_wait
from bot.edge.rest import Failed, Rest
from bot.errors import StoreError
from bot.usecases import outages
from bot.usecases.house import House

log = logging.getLogger(__name__)

_API, _DATABASE, _STOPPING = "api", "database", "stopping"
_ASK_EVERY, _ASK_AT_LEAST_EVERY = 5, 30
# discord.py gives a silent gateway this long.
SILENCE_NOTICED_AFTER = 60
_MOST_GIVEN_BACK = 10 * 60


class Lookout:
    """A clock goes back to the last sign of life, so that nobody pays for a slow discovery.

    `on_resume` is called when a clock runs again, and `on_answer` when the API is back.
    """

    def __init__(self, house: House, rest: Rest) -> None:
        self.on_resume: Callable[[], None] = lambda: None
        self.on_answer: Callable[[], None] = lambda: None
        self._house = house
        self._clock = house.clock
        self._rest = rest
        self._clocks = house.clocks
        self._down: set[str] = set()  # what stops every shard
        self._connected: set[int] = set()
        self._wound_back: dict[int, float] = {}
        # In wall time.
        self._heard: dict[int, float] = {}
        self._resumed: dict[int, float] = {}
        self._answered = self._asked = 0.0
        self._doubting = False
        rest.listeners.append(self._replied)

    def heard(self, shard: int) -> None:
        self._heard[shard] = self._clock.wall()

    def silence_of(self, shard: int) -> float:
        return self._clock.wall() - self._heard.get(shard, 0)

    def shard_up(self, shard: int) -> None:
        self.heard(shard)
        self._connected.add(shard)
        self._resume()

    def shard_down(self, shard: int) -> None:
        self._connected.discard(shard)
        self._stop_clocks([shard], min(self.silence_of(shard), SILENCE_NOTICED_AFTER))

    def database_down(self, seconds_ago: float) -> None:
        self._stop(_DATABASE, seconds_ago)

    def database_up(self) -> None:
        self._up(_DATABASE)

    def stop_for_good(self) -> None:
        self._stop(_STOPPING, 0)

    def _stop(self, reason: str, seconds_ago: float) -> None:
        self._down.add(reason)
        self._stop_clocks(self._clocks.served, seconds_ago)

    def _stop_clocks(self, shards: Iterable[int], seconds_ago: float) -> None:
        running = [shard for shard in shards if self._clocks.served[shard].running]
        for shard in running:
            clock = self._clocks.served[shard]
            back = min(seconds_ago, clock.wall() - self._resumed.get(shard, 0))
            clock.stop(at=clock.now() - back)
            self._wound_back[shard] = back
        if running:
            self._house.background.spawn(self._save())

    async def _save(self) -> None:
        with suppress(StoreError):
            await self._house.save_clock()

    def _up(self, reason: str) -> None:
        self._down.discard(reason)
        self._resume()

    def _resume(self) -> None:
        house, clocks = self._house, self._clocks.served
        stopped = [] if self._down else [s for s in self._connected if not clocks[s].running]
        for shard in stopped:
            clocks[shard].resume()
            self._resumed[shard] = self._clock.wall()
            back = self._wound_back.pop(shard, 0) + house.tables_ahead.get(shard, 0)
            if back > 1:
                hurry = partial(outages.clock_wound_back, house, back, shard)
                house.until_stored(("hurry", shard), _ASK_EVERY, hurry)
        if stopped and self._clocks.shards.shared:
            house.background.spawn(self._save())
        if stopped:
            self.on_resume()

    def _replied(self, failure: Failed | None) -> None:
        if failure is None or not failure.passing:
            self._answered = self._clock.wall()
            if _API in self._down:
                log.info("Discord answers again")
                self._up(_API)
        else:
            self._doubt()

    def check(self) -> None:
        """For a bot with nothing to send, which wouldn't otherwise notice."""
        if self._clock.wall() - self._answered >= _ASK_AT_LEAST_EVERY:
            self._doubt()

    def _doubt(self) -> None:
        if not self._doubting:
            self._doubting = True
            self._ask_in(_ASK_EVERY - max(0, self._clock.wall() - self._asked), 0)

    def _ask_in(self, seconds: float, failures: int) -> None:
        self._house.later(_API, seconds, partial(self._ask, failures))

    async def _ask(self, failures: int) -> None:
        """About no server in particular, so that one server's outage stops no other's clocks."""
        can_wait.set(False)
        before, self._asked = self._asked, self._clock.wall()
        try:
            await self._rest.ping()
        except Failed as failure:
            if failure.passing:
                self._unanswered(failure, since=before if failures else self._asked)
                wait = min(_ASK_EVERY * (failures + 1), _ASK_AT_LEAST_EVERY)
                self._ask_in(max(wait, failure.retry_after), failures + 1)
                return
        self._doubting = False
        if failures:
            self.on_answer()

    def _unanswered(self, failure: Failed, since: float) -> None:
        if self._answered <= since and _API not in self._down:
            log.warning("Discord isn't answering (%s), so the clocks are stopped", failure)
            self._stop(_API, min(self._clock.wall() - self._answered, _MOST_GIVEN_BACK))
