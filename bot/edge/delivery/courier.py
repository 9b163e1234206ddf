"""Drawing a screen and sending it, without a picture that is there already or can't go."""

import logging
from collections.abc import Awaitable, Callable
from random import getrandbits
from typing import NamedTuple, TypeAlias

from bot.edge._failures import NothingToKeep
from bot.edge.delivery.outbox import Drawn
from bot.edge.payloads import Payload, payload_of, scenes_in
from bot.edge.rest import Code, Failed
from bot.painting.painter import Painter
from bot.recent import Recent
from bot.screens.message import Reader, Screen
from bot.tables.clock import Clock
from cards_art.scene import Scene

log = logging.getLogger(__name__)

Compose: TypeAlias = Callable[[Reader], Screen]
Send: TypeAlias = Callable[[Payload], Awaitable[int]]

_TEXT_FOR = _UPLOAD_FOR = 10 * 60
_BAD_REQUEST = 400
_NOT_KEPT_IN_A_ROW = 3  # one may only have been overwritten by an edit that arrived late
_MAYBE_THE_UPLOAD = (400, 403, 413)
_NOT_THE_UPLOAD = frozenset(Code) - {Code.UPLOADS_LIMITED}


class _Pictures(NamedTuple):
    """Each upload has a name of its own, so an edit that keeps one shows that one or is refused."""

    scenes: list[Scene]
    edition: str


class Courier:
    def __init__(self, clock: Clock, painter: Painter) -> None:
        self._clock = clock
        self._painter = painter
        self._text_until: Recent[int | None, float] = Recent(2_000)
        self._shown: Recent[int | None, _Pictures] = Recent(2_000)  # by message
        self._not_kept = 0
        self._upload_until = 0.0

    def upload_afresh(self, message: int | None) -> None:
        """For someone whose picture may have failed to load."""
        self._shown.pop(message)

    async def deliver(
        self,
        channel: int | None,
        reader: Reader,
        compose: Compose,
        send: Send,
        drawn: Drawn = lambda: None,
        message: int | None = None,
    ) -> int:
        """`message` is the one that `send` is likely to edit, which may have the picture."""
        now = self._clock.wall()
        refused_lately = (self._text_until.get(channel) or 0) > now
        screen = compose(_in_text(reader) if refused_lately else reader)
        scenes, shown = scenes_in(screen), self._shown.pop(message)
        if shown and shown.scenes == scenes and self._upload_until <= now:
            drawn()
            if edited := await self._keeping(shown, screen, send):
                return edited
        pictures = _Pictures(scenes, f"{getrandbits(32):08x}-")
        payload = await self._draw(screen, pictures) or payload_of(compose(_in_text(reader)))
        drawn()
        try:
            sent = await send(payload)
        except Failed as failure:
            if not (scenes and _maybe_the_upload(failure)):
                raise
        else:
            if sent and scenes and len(scenes) == len(payload.files):
                self._shown.put(sent, pictures)
            return sent
        sent = await send(payload_of(compose(_in_text(reader))))
        log.warning("Channel %s refuses pictures, so play goes on in text", channel)
        self._text_until.put(channel, self._clock.wall() + _TEXT_FOR)
        return sent

    async def _keeping(self, shown: _Pictures, screen: Screen, send: Send) -> int | None:
        """Edits the message around its pictures, if that can be done."""
        payload = payload_of(screen, [b"" for _ in shown.scenes], shown.edition)
        if len(payload.files) > len(shown.scenes):
            return None
        try:
            sent = await send(payload._replace(files=[], keeps_files=True))
        except NothingToKeep:
            return None
        except Failed as failure:
            if failure.status != _BAD_REQUEST:
                raise
            log.info("Discord didn't keep a picture (%s), so it is uploaded", failure)
            self._not_kept += 1
            if self._not_kept >= _NOT_KEPT_IN_A_ROW:
                self._upload_until = self._clock.wall() + _UPLOAD_FOR
            return None
        self._not_kept = 0
        if sent:
            self._shown.put(sent, shown)
        return sent

    async def _draw(self, screen: Screen, pictures: _Pictures) -> Payload | None:
        try:
            drawn = [await self._painter.draw(scene) for scene in pictures.scenes]
        except Exception:
            log.exception("A picture couldn't be drawn")
            return None
        return payload_of(screen, drawn, pictures.edition)


def _in_text(reader: Reader) -> Reader:
    return reader._replace(text_only=True)


def _maybe_the_upload(failure: Failed) -> bool:
    suspect = failure.status in _MAYBE_THE_UPLOAD and failure.code not in _NOT_THE_UPLOAD
    return suspect and not failure.passing
