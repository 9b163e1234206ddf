"""Drawing a screen and sending it, in text when its picture can't go."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.edge.delivery.outbox import Drawn
from bot.edge.payloads import Payload, payload_of, scenes_in
from bot.edge.rest import Code, Failed
from bot.painting.painter import Painter
from bot.recent import Recent
from bot.screens.message import Reader, Screen
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

Compose: TypeAlias = Callable[[Reader], Screen]

_TEXT_FOR = 10 * 60
_MAYBE_THE_UPLOAD = (400, 403, 413)
_NOT_THE_UPLOAD = frozenset(Code) - {Code.UPLOADS_LIMITED}


class Courier:
    def __init__(self, clock: Clock, painter: Painter) -> None:
        self._clock = clock
        self._painter = painter
        self._text_until: Recent[int | None, float] = Recent(2_000)

    async def deliver(
        self,
        channel: int | None,
        reader: Reader,
        compose: Compose,
        send: Callable[[Payload], Awaitable[int]],
        drawn: Drawn = lambda: None,
    ) -> int:
        in_text = reader._replace(text_only=True)
        refused_lately = (self._text_until.get(channel) or 0) > self._clock.wall()
        screen = compose(in_text if refused_lately else reader)
        payload = await self._draw(screen) or payload_of(compose(in_text))
        drawn()
        try:
            return await send(payload)
        except Failed as failure:
            suspect = failure.status in _MAYBE_THE_UPLOAD and failure.code not in _NOT_THE_UPLOAD
            if failure.passing or not (suspect and scenes_in(screen)):
                raise
        message = await send(payload_of(compose(in_text)))
        log.warning("Channel %s refuses pictures, so play goes on in text", channel)
        self._text_until.put(channel, self._clock.wall() + _TEXT_FOR)
        return message

    async def _draw(self, screen: Screen) -> Payload | None:
        try:
            drawn = [await self._painter.draw(scene) for scene in scenes_in(screen)]
        except Exception:
            log.exception("A picture couldn't be drawn")
            return None
        return payload_of(screen, drawn)
