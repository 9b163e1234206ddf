"""Rate limits. As on Discord, a window opens with its first request."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.wire.errors import RateLimited

REQUESTS_A_SECOND = 50
CHANNEL_REQUESTS, CHANNEL_SECONDS = 5, 5


@dataclass(slots=True)
class _Window:
    size: int
    seconds: float
    ends_at: float = float("-inf")
    used: int = 0

    def admits(self, now: float) -> bool:
        if now >= self.ends_at:
            self.ends_at, self.used = now + self.seconds, 0
        self.used += 1
        return self.used <= self.size


class Limits:
    """`charged` counts the requests held to the global limit, and `over` those that broke it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.charged = self.over = 0
        self._clock = clock
        self._whole_bot = _Window(REQUESTS_A_SECOND, 1)
        self._channels: dict[tuple[str, str], _Window] = defaultdict(
            lambda: _Window(CHANNEL_REQUESTS, CHANNEL_SECONDS)
        )

    def charge_bot(self) -> None:
        now = self._clock()
        self.charged += 1
        if not self._whole_bot.admits(now):
            self.over += 1
            raise RateLimited(self._whole_bot.ends_at - now, "global")

    def charge_channel(self, bucket: str, channel: str, headers: dict[str, str]) -> None:
        """Adds the bucket's state to `headers`, whether or not the request is let through."""
        now, window = self._clock(), self._channels[bucket, channel]
        admitted, left = window.admits(now), window.ends_at - now
        headers |= {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(window.size),
            "X-RateLimit-Remaining": str(max(window.size - window.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left + 0.001:.3f}",
        }
        if not admitted:
            raise RateLimited(left, "user")
