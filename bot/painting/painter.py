"""Draws in a worker process when there is one, and otherwise in a thread.

A thread is enough for a few tables. Under load it starves: Pillow gives up the interpreter's lock
at each of a picture's hundred pastes, and has to win it back from the event loop every time.
"""

import asyncio
import logging
import pickle
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.painting.worker import LENGTH_BYTES
from bot.workers import worker_command, worker_environment
from cards_art import render
from cards_art.scene import Scene

log = logging.getLogger(__name__)

_BUFFER = 1 << 20


class Painter:
    """`command` starts the worker, and one that takes over `patience` seconds is replaced."""

    def __init__(self) -> None:
        self.command = worker_command("bot.painting.worker")
        self.patience = 10.0
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._keeper: asyncio.Task[None] | None = None
        self._worker: asyncio.subprocess.Process | None = None
        self._unsent: dict[asyncio.Future[bytes], Scene] = {}
        self._awaited: deque[asyncio.Future[bytes]] = deque()

    async def start_worker(self) -> None:
        if self._keeper is None:
            started = asyncio.Event()
            self._keeper = asyncio.create_task(self._keep_worker(started))
            await started.wait()

    async def draw(self, scene: Scene) -> bytes:
        loop = asyncio.get_running_loop()
        if self._worker:
            if not self._unsent:
                loop.call_soon(self._send)
            drawn: asyncio.Future[bytes] = loop.create_future()
            self._unsent[drawn] = scene
            if picture := await drawn:
                return picture
        return await loop.run_in_executor(self._thread, render, scene)

    def _send(self) -> None:
        """A move's pictures go and return together, which wakes each process once."""
        batch, self._unsent, worker = self._unsent, {}, self._worker
        if worker and worker.stdin and not worker.stdin.is_closing():
            worker.stdin.write(pickle.dumps(list(batch.values())))
            self._awaited += batch
            watchdog = asyncio.get_running_loop().call_later(self.patience, _kill, worker)
            self._awaited[-1].add_done_callback(lambda _: watchdog.cancel())
        else:
            for drawn in batch:
                _hand_over(drawn, b"")

    async def _keep_worker(self, started: asyncio.Event) -> None:
        while True:
            try:
                await self._run_worker(started)
            except (OSError, asyncio.IncompleteReadError) as error:
                log.error("The drawing process failed (%s)", type(error).__name__)
            finally:
                started.set()
            await asyncio.sleep(self.patience)

    async def _run_worker(self, started: asyncio.Event) -> None:
        pipe = asyncio.subprocess.PIPE
        worker = self._worker = await asyncio.create_subprocess_exec(
            *self.command, stdin=pipe, stdout=pipe, env=worker_environment(), limit=_BUFFER
        )
        assert worker.stdout is not None
        started.set()
        try:
            while True:
                length = int.from_bytes(await worker.stdout.readexactly(LENGTH_BYTES))
                picture = await worker.stdout.readexactly(length)
                _hand_over(self._awaited.popleft(), picture)
        finally:
            self._worker = None
            while self._awaited:
                _hand_over(self._awaited.popleft(), b"")
            _kill(worker)
            await worker.wait()

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])


def _hand_over(drawn: asyncio.Future[bytes], picture: bytes) -> None:
    if not drawn.cancelled():
        drawn.set_result(picture)


def _kill(worker: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
