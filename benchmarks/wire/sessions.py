"""The gateway's sessions, and Discord's limit on beginning them."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

LOGIN_SECONDS = 5
_REPLAYED = 2000


@dataclass(eq=False)
class Session:
    """`outbox` is that of its connection, while events go down one."""

    shard: int
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=_REPLAYED))
    outbox: asyncio.Queue[str] | None = None
    transport: asyncio.Transport | None = None

    def dispatch(self, event: str, encoded: str) -> None:
        """While the bot is away this is kept for a resume. A new session never gets it."""
        self.sequence += 1
        frame = f'{{"op":0,"s":{self.sequence},"t":"{event}","d":{encoded}}}'
        self.sent.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Login(NamedTuple):
    at: float
    shard: int


class Logins:
    """Shards whose numbers are alike modulo `max_concurrency` share one login in five seconds.

    Unless the limit is `enforced`, a login that comes too soon is noted and let in.
    """

    def __init__(self, clock: Callable[[], float], *, enforced: bool) -> None:
        self.max_concurrency = 1
        self.enforced = enforced
        self.admitted: list[Login] = []
        self.too_soon: list[Login] = []
        self._clock = clock
        self._last: dict[int, float] = {}

    def admit(self, shard: int) -> bool:
        login, bucket = Login(self._clock(), shard), shard % self.max_concurrency
        if bucket in self._last and login.at - self._last[bucket] < LOGIN_SECONDS:
            self.too_soon.append(login)
            if self.enforced:
                return False
        self._last[bucket] = login.at
        self.admitted.append(login)
        return True
