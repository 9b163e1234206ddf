"""Discord's gateway: shards whose sessions can be dropped, silenced and resumed."""

import asyncio
import json
import secrets
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from benchmarks.wire import payloads
from benchmarks.wire.payloads import Channel, Json

_HEARTBEAT, _IDENTIFY, _RESUME, _MEMBERS = 1, 2, 6, 8
_INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 9, 10, 11
_AUTHENTICATION_FAILED = 4004
_REPLAYED = 2000


@dataclass
class _Shard:
    session: str = ""
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=_REPLAYED))
    outbox: asyncio.Queue[str] | None = None
    transport: asyncio.Transport | None = None


class Gateway:
    """`closes` holds the code with which the bot ended each connection, and `dialled` its start.

    New connections wait while `reachable` is clear. The next ones meet the `mishaps`, in order:
    "refuse" fails the handshake, and "hang up" closes the socket before HELLO.
    """

    def __init__(self, channels: Sequence[Channel], shards: int = 1) -> None:
        self.url = ""
        self.identifies = 0
        self.resumes = 0
        self.closes: list[int | None] = []
        self.dialled: list[float] = []
        self.mishaps: list[str] = []
        self.reachable = asyncio.Event()
        self.reachable.set()
        self.shard_count = shards
        self._channels = channels
        self._shards = [_Shard() for _ in range(shards)]
        self._unavailable: set[int] = set()

    @property
    def connected(self) -> bool:
        return all(shard.outbox for shard in self._shards)

    def shard_of(self, guild: int) -> int:
        """Direct messages, which have no server, go to the first."""
        return (guild >> 22) % self.shard_count

    def dispatch(self, event: str, encoded: str, guild: int = 0) -> None:
        _dispatch(self._shards[self.shard_of(guild)], event, encoded)

    def drop(self, shard: int | None = None) -> None:
        """Cuts a connection, or all of them, with no closing frame."""
        for each in self._shards if shard is None else [self._shards[shard]]:
            each.outbox = None
            if each.transport:
                each.transport.abort()

    def silence(self, shard: int = 0) -> None:
        """The connection stays open, and nothing more comes down it."""
        self._shards[shard].outbox = None

    def set_available(self, guild: int, available: bool) -> None:
        """A server's outage, and its end."""
        if available:
            self._unavailable.discard(guild)
            self.dispatch("GUILD_CREATE", self._guild(guild), guild)
        else:
            self._unavailable.add(guild)
            self.dispatch(
                "GUILD_DELETE", json.dumps({"id": str(guild), "unavailable": True}), guild
            )

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        await self.reachable.wait()
        self.dialled.append(time.monotonic())
        mishap = self.mishaps.pop(0) if self.mishaps else ""
        if mishap == "refuse":
            return web.Response(status=502)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if mishap:
            await socket.close(code=1011)
            return socket
        outbox: asyncio.Queue[str] = asyncio.Queue()
        outbox.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41_250}}))
        sending, shard = asyncio.create_task(_send(outbox, socket)), None
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                asked = json.loads(frame.data)
                if asked["op"] not in (_IDENTIFY, _RESUME):
                    if shard is None or shard.outbox is outbox:
                        _answer(asked["op"], asked["d"], outbox, shard)
                elif asked["d"]["token"] != payloads.TOKEN:
                    await socket.close(code=_AUTHENTICATION_FAILED)
                elif shard := self._log_in(asked["op"], asked["d"], outbox):
                    shard.transport = request.transport
            self.closes.append(frame.data if frame.type is WSMsgType.CLOSE else None)
        finally:
            sending.cancel()
            if shard and shard.outbox is outbox:
                shard.outbox = None
        return socket

    def _log_in(self, operation: int, data: Json, outbox: asyncio.Queue[str]) -> _Shard | None:
        if operation == _IDENTIFY:
            return self._begin_session(data["shard"][0], outbox)
        for shard in self._shards:
            if data["session_id"] == shard.session and data["seq"] + 1 >= shard.sent[0][0]:
                self.resumes += 1
                shard.outbox = outbox
                for sequence, frame in shard.sent:
                    if sequence > data["seq"]:
                        outbox.put_nowait(frame)
                _dispatch(shard, "RESUMED", "{}")
                return shard
        outbox.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))
        return None

    def _guild(self, guild: int) -> str:
        return json.dumps(payloads.guild(guild, (c for c in self._channels if c.guild == guild)))

    def _begin_session(self, number: int, outbox: asyncio.Queue[str]) -> _Shard:
        self.identifies += 1
        shard = self._shards[number] = _Shard(secrets.token_hex(16), outbox=outbox)
        guilds = sorted({c.guild for c in self._channels if self.shard_of(c.guild) == number})
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": shard.session,
            "resume_gateway_url": self.url,
            "shard": [number, self.shard_count],
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
        }
        _dispatch(shard, "READY", json.dumps(ready))
        for guild in guilds:
            if guild not in self._unavailable:
                _dispatch(shard, "GUILD_CREATE", self._guild(guild))
        return shard


def _dispatch(shard: _Shard, event: str, encoded: str) -> None:
    """While the bot is away this is kept for a resume. A new session never gets it."""
    shard.sequence += 1
    frame = f'{{"op":0,"s":{shard.sequence},"t":"{event}","d":{encoded}}}'
    shard.sent.append((shard.sequence, frame))
    if shard.outbox:
        shard.outbox.put_nowait(frame)


def _answer(operation: int, data: Json, outbox: asyncio.Queue[str], shard: _Shard | None) -> None:
    if operation == _HEARTBEAT:
        outbox.put_nowait(json.dumps({"op": _HEARTBEAT_ACK}))
    elif operation == _MEMBERS and shard:
        chunk = {"members": [payloads.member(payloads.BOT)], "chunk_index": 0, "chunk_count": 1}
        asked = {"guild_id": str(data["guild_id"]), "nonce": data.get("nonce")}
        _dispatch(shard, "GUILD_MEMBERS_CHUNK", json.dumps(chunk | asked))


async def _send(outbox: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
