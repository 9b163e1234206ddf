"""Stopping the table clock while Discord as a whole is out of reach."""

import logging
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress

from bot.edge.pacing import can_wait
from bot.edge.rest import Failed, Rest
from bot.errors import StoreError
from bot.usecases import outages
from bot.usecases.house import House

log = logging.getLogger(__name__)

_API, _STOPPING = "api", "stopping"
_ASK_EVERY, _ASK_AT_LEAST_EVERY = 5, 30
# discord.py gives a silent gateway this long.
SILENCE_NOTICED_AFTER = 60
_MOST_GIVEN_BACK = 10 * 60


class Lookout:
    """The clock goes back to the last sign of life, so that nobody pays for a slow discovery.

    `on_resume` is called when the clock runs again, and `on_answer` when the API is back.
    """

    def __init__(self, house: House, rest: Rest) -> None:
        self.on_resume: Callable[[], None] = lambda: None
        self.on_answer: Callable[[], None] = lambda: None
        self._house = house
        self._clock = house.clock
        self._rest = rest
        self._down: set[Hashable] = set()
        # In wall time.
        self._heard: dict[int, float] = {}
        self._answered = self._resumed = self._asked = 0.0
        self._wound_back = 0.0
        self._doubting = False
        rest.listeners.append(self._replied)

    def heard(self, shard: int) -> None:
        self._heard[shard] = self._clock.wall()

    def silence_of(self, shard: int) -> float:
        return self._clock.wall() - self._heard.get(shard, 0)

    def shard_up(self, shard: int, among: Iterable[int]) -> None:
        """They log in one after another, and the clock waits for the last."""
        self.heard(shard)
        self._down.update(other for other in among if other not in self._heard)
        self._up(shard)

    def shard_down(self, shard: int) -> None:
        self._stop(shard, min(self.silence_of(shard), SILENCE_NOTICED_AFTER))

    def stop_for_good(self) -> None:
        self._stop(_STOPPING, 0)

    def _stop(self, reason: Hashable, seconds_ago: float) -> None:
        self._down.add(reason)
        if self._clock.running:
            self._wound_back = min(seconds_ago, self._clock.wall() - self._resumed)
            self._clock.stop(at=self._clock.now() - self._wound_back)
            self._house.background.spawn(self._save())

    async def _save(self) -> None:
        with suppress(StoreError):
            await self._house.save_clock()

    def _up(self, reason: Hashable) -> None:
        self._down.discard(reason)
        if not self._down and not self._clock.running:
            self._clock.resume()
            self._resumed = self._clock.wall()
            if self._wound_back > 1:
                self._house.background.spawn(
                    outages.clock_wound_back(self._house, self._wound_back)
                )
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
        spawn = self._house.background.spawn
        self._house.alarms.ring_in(_API, seconds, lambda: spawn(self._ask(failures)))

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
