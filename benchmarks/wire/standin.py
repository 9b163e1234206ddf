"""The stand-in's server: every request passes its faults and its limits, then reaches the API."""

import asyncio
import json
import socket
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Self

from aiohttp import web

from benchmarks.wire.api import Api, Route, find_route
from benchmarks.wire.bodies import Body, read_body
from benchmarks.wire.channels import Channels
from benchmarks.wire.errors import Barred, Malformed, Rejected
from benchmarks.wire.faults import Fault, take_fault
from benchmarks.wire.gateway import Gateway
from benchmarks.wire.interactions import Interactions
from benchmarks.wire.limits import Limits
from benchmarks.wire.messages import Messages
from benchmarks.wire.payloads import TOKEN, Channel

_LOOPBACK = "127.0.0.1"
_YES = ("1", "true", "True")


class StandIn:
    """`complaints` holds the bot's malformed requests. `inspect` is shown every JSON body.

    `delay` gives the seconds that a request takes to arrive. `requests` counts by route.
    """

    def __init__(
        self,
        channels: Sequence[Channel],
        clock: Callable[[], float] = time.monotonic,
        shards: int = 1,
    ) -> None:
        self.gateway = Gateway(channels, shards, clock)
        self.channels = Channels(channels, self.gateway)
        self.messages = Messages(self.gateway)
        self.interactions = Interactions(self.gateway, self.messages, clock, self.channels)
        self.faults: list[Fault] = []
        self.delay: Callable[[], float] | None = None
        self.complaints: list[str] = []
        self.inspect: Callable[[Route, Any], None] | None = None
        self.requests: Counter[str] = Counter()
        self.rejections: Counter[int] = Counter()
        self.uploads = 0
        self.bytes_received = 0
        self.api = Api(self.channels, self.gateway, self.messages, self.interactions)
        self.limits = Limits(clock)

    async def __aenter__(self) -> Self:
        listener = socket.create_server((_LOOPBACK, 0))
        self.port: int = listener.getsockname()[1]
        self.gateway.url = f"ws://{_LOOPBACK}:{self.port}/"
        server = web.Server(self._serve, access_log=None, read_bufsize=2**20)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.SockSite(self._runner, listener, backlog=4096).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.gateway.drop()
        await self._runner.cleanup()

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        # discord.py takes a 429 without Via for a ban, and reads no other spelling of the type.
        headers = {"Via": "1.1 google", "Content-Type": "application/json"}
        try:
            if request.path == "/":
                return await self.gateway.serve(request)
            reply = await self._answer(request, headers)
        except ConnectionError:
            if request.transport:
                request.transport.abort()
            return web.Response()
        except Rejected as error:
            self.rejections[error.status] += 1
            if isinstance(error, Malformed):
                self.complaints.append(str(error))
            if isinstance(error, Barred):
                return web.Response(status=429, body=str(error).encode(), headers=error.headers)
            body = json.dumps(error.body).encode()
            return web.Response(status=error.status, body=body, headers=headers | error.headers)
        if reply is None:
            del headers["Content-Type"]
            return web.Response(status=204, headers=headers)
        return web.Response(body=reply.encode(), headers=headers)

    async def _answer(self, request: web.BaseRequest, headers: dict[str, str]) -> str | None:
        raw = await request.content.read()
        route, arguments = find_route(request.method, request.path)
        body = read_body(request.headers.get("Content-Type", ""), raw)
        self.requests[route.name] += 1
        self.uploads += len(body.files)
        self.bytes_received += len(raw)
        if self.inspect and body.json is not None:
            self.inspect(route, body.json)
        if not route.by_interaction and request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Rejected(401, 0, "401: Unauthorized")
        fault = take_fault(self.faults, route.name)
        if fault and not fault.after:
            await _strike(fault)
        if self.delay:
            await asyncio.sleep(self.delay())
        reply = self._carry_out(route, arguments, body, headers)
        if fault and fault.after:
            await _strike(fault)
        bare = route.name == "acknowledge" and request.query.get("with_response") not in _YES
        return None if bare else reply

    def _carry_out(
        self, route: Route, arguments: tuple[str, ...], body: Body, headers: dict[str, str]
    ) -> str | None:
        if not route.by_interaction:
            self.limits.charge_bot()
        if route.path.startswith("/channels/"):
            self.limits.charge_channel(route.name, arguments[0], headers)
        reply: str | None = getattr(self.api, route.name)(body, *arguments)
        return reply


async def _strike(fault: Fault) -> None:
    await asyncio.sleep(fault.delay)
    if fault.drop:
        raise ConnectionAbortedError
    if fault.status or fault.barred_for:
        raise fault.rejection()
