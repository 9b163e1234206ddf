"""Staying under Discord's limit on requests, and holding people to the bot's limit on clicks."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from contextvars import ContextVar
from time import perf_counter
from typing import Any, TypeAlias

import aiohttp
import discord

from bot.recent import Recent

CLICKS_A_SECOND = 25
CLICKS_IN_A_BURST = 100
# Discord allows 50. The rest is room for requests that arrive closer together than they left.
_REQUESTS_A_SECOND = 46
_BARRED_FOR = 60
_WORTH_WAITING = 2

# Waits until other processes leave room for a request.
_Turn: TypeAlias = Callable[[], Awaitable[None]]

# Set by a task whose requests nobody is watching for.
can_wait = ContextVar("can_wait", default=False)


class ClickLimit:
    def __init__(self) -> None:
        self._paid_until: Recent[int, float] = Recent(10_000)

    def allows(self, user: int) -> bool:
        now = perf_counter()
        until = max(self._paid_until.get(user) or now, now) + 1 / CLICKS_A_SECOND
        if until - now > CLICKS_IN_A_BURST / CLICKS_A_SECOND:
            return False
        self._paid_until.put(user, until)
        return True


def barred_for(response: Any) -> float:
    """How long Cloudflare has shut this address out. Discord's own 429 comes with a Via header."""
    if response.status != 429 or "Via" in response.headers:
        return 0
    asked = response.headers.get("Retry-After", "")
    return int(asked) if asked.isdecimal() else _BARRED_FOR


class Bar:
    """Cloudflare's, which holds on every route."""

    def __init__(self) -> None:
        self._until = 0.0

    def note(self, response: Any) -> None:
        if seconds := barred_for(response):
            self._until = max(self._until, perf_counter() + seconds)

    async def respect(self) -> None:
        while (left := self._until - perf_counter()) > 0:
            if left > _WORTH_WAITING:
                raise discord.RateLimited(left)
            await asyncio.sleep(left)

    async def around(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        await self.respect()
        response = await send(request)
        self.note(response)
        return response


class _Pacer:
    def __init__(self, bar: Bar, among_processes: _Turn | None) -> None:
        self._among_processes = among_processes
        self._started: deque[float] = deque(maxlen=_REQUESTS_A_SECOND)
        self._turn = asyncio.Lock()
        self._slow_lane = asyncio.Lock()
        self._bar = bar

    async def before(self, _session: Any, _context: Any, request: Any) -> None:
        path = request.url.raw_path
        if not path.startswith("/api/"):
            return
        await self._bar.respect()
        if "/interactions/" in path or "/webhooks/" in path:
            return
        # Only one request of a backlog at a time stands in the queue that people's requests join.
        async with self._slow_lane if can_wait.get() else nullcontext(), self._turn:
            if len(self._started) == _REQUESTS_A_SECOND:
                await asyncio.sleep(self._started[0] + 1 - perf_counter())
            if self._among_processes:
                await self._among_processes()
            await self._bar.respect()
            self._started.append(perf_counter())

    async def after(self, _session: Any, _context: Any, request: Any) -> None:
        self._bar.note(request.response)


def request_pacer(bar: Bar | None = None, turn: _Turn | None = None) -> aiohttp.TraceConfig:
    """discord.py only reacts to a 429. Sitting on its session, this paces its retries too."""
    pacer, trace = _Pacer(bar or Bar(), turn), aiohttp.TraceConfig()
    trace.on_request_start.append(pacer.before)
    trace.on_request_end.append(pacer.after)
    return trace
