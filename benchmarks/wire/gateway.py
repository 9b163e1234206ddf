"""Discord's gateway: shards whose sessions can be dropped, silenced and resumed."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain

from aiohttp import WSMsgType, web

from benchmarks.wire import payloads
from benchmarks.wire.payloads import Channel, Json
from benchmarks.wire.sessions import Logins, Session

_HEARTBEAT, _IDENTIFY, _RESUME, _MEMBERS = 1, 2, 6, 8
_INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 9, 10, 11
_AUTHENTICATION_FAILED, _INVALID_SHARD = 4004, 4010
_SESSIONS_A_SHARD = 3


class Gateway:
    """`closes` holds the code with which the bot ended each connection, and `dialled` its start.

    New connections wait while `reachable` is clear. The next ones meet the `mishaps`, in order:
    "refuse" fails the handshake, and "hang up" closes the socket before HELLO.

    As at Discord, two sessions on one shard both get its events. `overlaps` lists the shard each
    time that begins. The limit on logins is enforced where there are several shards.
    """

    def __init__(
        self, channels: Sequence[Channel], shards: int, clock: Callable[[], float]
    ) -> None:
        self.url = ""
        self.logins = Logins(clock, enforced=shards > 1)
        self.overlaps: list[int] = []
        self.resumes = 0
        self.closes: list[int | None] = []
        self.dialled: list[float] = []
        self.mishaps: list[str] = []
        self.reachable = asyncio.Event()
        self.reachable.set()
        self.shard_count = shards
        self._channels: dict[int, list[Channel]] = {}
        for channel in channels:
            self._channels.setdefault(channel.guild, []).append(channel)
        self._sessions = [deque[Session](maxlen=_SESSIONS_A_SHARD) for _ in range(shards)]
        self._unavailable: set[int] = set()

    @property
    def identifies(self) -> int:
        return len(self.logins.admitted)

    @property
    def connected(self) -> bool:
        return all(map(self.live, range(self.shard_count)))

    def live(self, shard: int) -> list[Session]:
        return [session for session in self._sessions[shard] if session.outbox]

    def shard_of(self, guild: int) -> int:
        """Direct messages, which have no server, go to the first."""
        return (guild >> 22) % self.shard_count

    def dispatch(self, event: str, encoded: str, guild: int = 0) -> None:
        for session in self._sessions[self.shard_of(guild)]:
            session.dispatch(event, encoded)

    def drop(self, shard: int | None = None) -> None:
        """Cuts a connection, or all of them, with no closing frame."""
        for each in chain(*self._sessions) if shard is None else self._sessions[shard]:
            each.outbox = None
            if each.transport:
                each.transport.abort()

    def silence(self, shard: int = 0) -> None:
        """The connection stays open, and nothing more comes down it."""
        for session in self._sessions[shard]:
            session.outbox = None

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
        sending, session = asyncio.create_task(_send(outbox, socket)), None
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                asked = json.loads(frame.data)
                if asked["op"] not in (_IDENTIFY, _RESUME):
                    if session is None or session.outbox is outbox:
                        _answer(asked["op"], asked["d"], outbox, session)
                elif code := self._objection(asked["op"], asked["d"]):
                    await socket.close(code=code)
                elif session := self._log_in(asked["op"], asked["d"], outbox):
                    session.transport = request.transport
                else:
                    outbox.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))
            self.closes.append(frame.data if frame.type is WSMsgType.CLOSE else None)
        finally:
            sending.cancel()
            if session and session.outbox is outbox:
                session.outbox = None
        return socket

    def _objection(self, operation: int, data: Json) -> int | None:
        if data["token"] != payloads.TOKEN:
            return _AUTHENTICATION_FAILED
        if operation == _IDENTIFY:
            number, count = data.get("shard", (0, 1))
            if not 0 <= number < count == self.shard_count:
                return _INVALID_SHARD
        return None

    def _log_in(self, operation: int, data: Json, outbox: asyncio.Queue[str]) -> Session | None:
        if operation == _IDENTIFY:
            number, _ = data.get("shard", (0, 1))
            return self._begin_session(number, outbox) if self.logins.admit(number) else None
        for session in chain(*self._sessions):
            if data["session_id"] == session.id and data["seq"] + 1 >= session.sent[0][0]:
                self.resumes += 1
                self._attach(session, outbox)
                for sequence, frame in session.sent:
                    if sequence > data["seq"]:
                        outbox.put_nowait(frame)
                session.dispatch("RESUMED", "{}")
                return session
        return None

    def _attach(self, session: Session, outbox: asyncio.Queue[str]) -> None:
        if any(other is not session for other in self.live(session.shard)):
            self.overlaps.append(session.shard)
        session.outbox = outbox

    def _guild(self, guild: int) -> str:
        return json.dumps(payloads.guild(guild, self._channels.get(guild, ())))

    def _begin_session(self, number: int, outbox: asyncio.Queue[str]) -> Session:
        session = Session(number)
        self._attach(session, outbox)
        self._sessions[number].append(session)
        guilds = sorted(guild for guild in self._channels if self.shard_of(guild) == number)
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [number, self.shard_count],
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
        }
        session.dispatch("READY", json.dumps(ready))
        for guild in guilds:
            if guild not in self._unavailable:
                session.dispatch("GUILD_CREATE", self._guild(guild))
        return session


def _answer(
    operation: int, data: Json, outbox: asyncio.Queue[str], session: Session | None
) -> None:
    if operation == _HEARTBEAT:
        outbox.put_nowait(json.dumps({"op": _HEARTBEAT_ACK}))
    elif operation == _MEMBERS and session:
        chunk = {"members": [payloads.member(payloads.BOT)], "chunk_index": 0, "chunk_count": 1}
        asked = {"guild_id": str(data["guild_id"]), "nonce": data.get("nonce")}
        session.dispatch("GUILD_MEMBERS_CHUNK", json.dumps(chunk | asked))


async def _send(outbox: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
