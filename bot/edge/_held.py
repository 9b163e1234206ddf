"""A click whose one answer is held back for a moment, so that it can be the new panel itself."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import discord

from bot.edge._failures import Code, Failed
from bot.edge.payloads import Payload

# Of Discord's 3 seconds, these take 1.8 at most, and leave the rest for a plain deferral.
HELD_IF_YOUNGER = 0.5
_READY_WITHIN = 0.3
UPLOADED_WITHIN = 1.0
_RELEASED = "click_released"

_Update: TypeAlias = Callable[[Payload], Awaitable[object]]
_Defer: TypeAlias = Callable[[], Awaitable[object]]


class Held:
    """`answer` gives the payload that answered the click, or None for a deferral, or fails."""

    def __init__(
        self, client: discord.Client, message: int, update: _Update, defer: _Defer
    ) -> None:
        self.message = message
        self._client = client
        # A wait on the client's own events is one that simcord knows to be idle.
        released = client.wait_for(
            _RELEASED, check=lambda held, _: held is self, timeout=_READY_WITHIN
        )
        self.answer = asyncio.create_task(_answer(released, update, defer))

    def defer(self) -> None:
        self._client.dispatch(_RELEASED, self, None)

    async def release(self, payload: Payload | None = None) -> bool:
        """Waits until the token can be used, if ever. True if `payload` has been shown."""
        self._client.dispatch(_RELEASED, self, payload)
        await asyncio.wait([self.answer])
        failed = self.answer.cancelled() or self.answer.exception()
        return payload is not None and not failed and self.answer.result() is payload


async def _answer(
    released: Awaitable[tuple[Held, Payload | None]], update: _Update, defer: _Defer
) -> Payload | None:
    # Whatever goes wrong, an ordinary edit will either mend it or meet it again.
    with suppress(TimeoutError, Failed):
        _, payload = await released
        if payload:
            await update(payload)
            return payload
    try:
        await defer()
    except Failed as failure:
        # An update that seemed to fail may have got through.
        if failure.code != Code.ALREADY_ACKNOWLEDGED:
            raise
    return None
