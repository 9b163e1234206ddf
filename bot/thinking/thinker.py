"""Asks worker processes for moves, and falls back to simpler players when they fail."""

import asyncio
import logging
import os
import pickle
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.workers import worker_command, worker_environment
from engine.game import View
from engine.games import GAMES
from engine.moves import offered
from engine.players import decide
from engine.players.decision import Decision

log = logging.getLogger(__name__)

_MOST_WORKERS = 4
_LEAST_EFFORT = 0.1


class ThinkingFailed(Exception):
    pass


class Thinker:
    """`command` starts a worker, and one that takes over `patience` seconds is killed."""

    def __init__(
        self, module: str = "bot.thinking.worker", most_workers: int = _MOST_WORKERS
    ) -> None:
        self.command = worker_command(module)
        self.patience = 10.0
        self.queued = 0
        self._size = min(max((os.cpu_count() or 1) - 1, 1), most_workers)
        self._threads = ThreadPoolExecutor(self._size, thread_name_prefix="thinker")
        self._workers: dict[int, subprocess.Popen[bytes]] = {}  # by the thread that talks to it

    async def decide(
        self, game: str, level: str, view: View, seed: int, *, exact: bool = False
    ) -> Decision:
        """With `exact`, the answer is that level's at full effort, or ThinkingFailed."""
        effort = 1.0 if exact else max(self._size / max(self.queued, self._size), _LEAST_EFFORT)
        for attempt in (level, "easy" if level == "medium" else "medium"):
            try:
                return await self._ask(game, attempt, view, seed, effort)
            except ThinkingFailed as failure:
                if exact:
                    raise
                log.error("The %s player of %s failed (%s)", attempt, game, failure)
        return decide(game, "random", view, seed)

    async def ask(self, *question: object) -> object:
        """A worker's reply, or a string that says how it failed."""
        self.queued += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._exchange, pickle.dumps(question))
        finally:
            self.queued -= 1

    async def _ask(self, game: str, level: str, view: View, seed: int, effort: float) -> Decision:
        reply = await self.ask(game, level, view, seed, effort)
        if not isinstance(reply, Decision):
            raise ThinkingFailed(reply)
        if not offered(GAMES[game].listed(reply.move), view.legal):
            raise ThinkingFailed("an illegal move")
        return reply

    def _exchange(self, question: bytes) -> object:
        thread = threading.get_ident()
        try:
            if thread not in self._workers:
                self._workers[thread] = self._start()
        except OSError as error:
            return f"no worker: {error}"
        worker = self._workers[thread]
        assert worker.stdin is not None
        assert worker.stdout is not None
        watchdog = threading.Timer(self.patience, worker.kill)
        watchdog.start()
        try:
            worker.stdin.write(question)
            worker.stdin.flush()
            return pickle.load(worker.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            _stop(self._workers.pop(thread, worker))
            return "it died or hung"
        finally:
            watchdog.cancel()

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=worker_environment()
        )

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        while self._workers:
            _stop(self._workers.popitem()[1])


def _stop(worker: subprocess.Popen[bytes]) -> None:
    worker.kill()
    # Leaving the block closes its pipes and waits for it.
    with suppress(OSError), worker:
        pass
