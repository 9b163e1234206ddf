"""The network between a process and the test's PostgreSQL, with faults to order."""

import asyncio
from contextlib import suppress
from enum import Enum, auto

from yarl import URL

_A_MOVE, _COMMITTED = b"move ", b"COMMIT\0"
_LATE_BY = 0.5


class Loss(Enum):
    """What becomes of a move's commit, as its connection breaks."""

    REQUEST = auto()
    REPLY = auto()
    LATE = auto()  # it reaches the server only afterwards


class Proxy:
    """`loss` befalls the next move, and `struck` is then set.

    New connections are refused while it is `down`, which a loss brings about if it is `lasting`.
    """

    def __init__(self, url):
        self.loss = None
        self.struck = self.down = self.lasting = False
        self._target = URL(url)
        self._ends = set()
        self._flowing = asyncio.Event()
        self._flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = str(self._target.with_port(self._server.sockets[0].getsockname()[1]))
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self._flowing.set()

    def cut(self):
        self.down = True
        for end in self._ends:
            end.transport.abort()

    def fall_silent(self):
        """Neither end is told of anything, not even that the other has closed."""
        self._flowing.clear()

    def mend(self):
        self.down = False
        self._flowing.set()

    async def _read(self, end):
        chunk = await end.read(2**16)
        await self._flowing.wait()
        return chunk

    async def _serve(self, from_bot, to_bot):
        await self._flowing.wait()
        if self.down:
            to_bot.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        self._ends |= {to_bot, to_server}
        loss = None

        async def upwards():
            nonlocal loss
            while chunk := await self._read(from_bot):
                if self.loss and _A_MOVE in chunk:
                    loss, self.loss = self.loss, None
                    if loss is Loss.REQUEST:
                        return
                    if loss is Loss.LATE:
                        await deliver_late(chunk)
                        return
                to_server.write(chunk)

        async def deliver_late(chunk):
            await asyncio.sleep(_LATE_BY / 5)
            to_bot.transport.abort()
            await asyncio.sleep(_LATE_BY)
            to_server.write(chunk)
            await asyncio.sleep(_LATE_BY)

        async def downwards():
            while (chunk := await self._read(from_server)) and not (loss and _COMMITTED in chunk):
                to_bot.write(chunk)

        ways = [asyncio.create_task(upwards()), asyncio.create_task(downwards())]
        await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        for end in (to_bot, to_server):
            end.transport.abort()
            self._ends.discard(end)
        for way in ways:
            way.cancel()
            with suppress(asyncio.CancelledError, ConnectionError):
                await way
        if loss:
            self.struck = True
            if self.lasting:
                self.cut()
