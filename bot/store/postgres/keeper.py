"""The thread that listens for news, notices a lost connection, and wins the shards back."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Thread
from time import monotonic

import psycopg

from bot.shards import Shards
from bot.store import news
from bot.store.neighbours import Neighbours
from bot.store.postgres import claims, session
from bot.store.postgres.connections import Connections
from bot.store.postgres.link import PATIENCE, Link

log = logging.getLogger(__name__)

_LOOK_EVERY, _PING_EVERY = 0.2, 1
# Seconds of silence after a ping, after which the connection counts as lost.
_PING_PATIENCE = 5
# Work gets its longer patience only if, after this long, a new connection finds the server alive.
_PROBE_AFTER = 3
# The server's side of it. A process that has frozen, or whose machine has gone, frees its shards.
_FREED_WHEN_SILENT = "SET idle_session_timeout = '15s'"


class Keeper:
    """A thread, so that a busy event loop can't lose the shards."""

    def __init__(
        self, connections: Connections, shards: Shards | None, neighbours: Neighbours
    ) -> None:
        self._connections = connections
        self._writer = connections.writer
        self._shards = shards
        self._neighbours = neighbours
        self._loop = asyncio.get_running_loop()
        self._listener: Link | None = None
        self._closing = Event()
        self._thread = Thread(target=self._keep, name="database-keeper", daemon=True)
        self._pinged_at: float | None = None
        self._probed = False

    def try_to_claim(self) -> str:
        """On the writer's thread. Returns what is in the way, if anything is."""
        if obstacle := claims.try_to_claim(self._writer.link, self._shards):
            return obstacle
        try:
            self._writer.link.execute(_FREED_WHEN_SILENT)
            self._writer.drop_old_receipts()
            self._listen()
            self._writer.ping()
        except psycopg.Error:
            self._writer.link.close()
            raise
        self._writer.cut_off = False
        return ""

    def _listen(self) -> None:
        self._stop_listening()
        self._listener = session.connect(self._connections.url)
        self._listener.execute("SET idle_session_timeout = 0")
        self._listener.execute(f"LISTEN {news.CHANNEL}")

    def _stop_listening(self) -> None:
        if self._listener:
            self._listener.close()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Blocks."""
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        self._stop_listening()

    def _tell(self, callback: Callable[..., None], *values: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *values)

    def _keep(self) -> None:
        neighbours = self._neighbours
        while cause := self._watch():
            self._writer.sever()
            log.error("The database is out of reach (%s), so the clocks are stopped", cause)
            self._tell(neighbours.on_lost, monotonic() - self._writer.answered_at)
            obstacle = self._win_back()
            if obstacle:
                log.warning("The database is back, but %s", obstacle)
                self._tell(neighbours.on_displaced)
            if obstacle != "":
                return
            log.info("The database is back")
            self._tell(neighbours.on_back)

    def _watch(self) -> str:
        """Returns why the connection is lost, or nothing once it is being closed."""
        writer, ping = self._writer, None
        try:
            while self._listener and not self._closing.is_set():
                for heard in self._listener.notifies(timeout=_LOOK_EVERY):
                    if heard.pid != writer.pid:
                        self._pass_on(heard.payload)
                if ping and ping.done():
                    ping = ping.result()
                if writer.cut_off:
                    return "the connection broke"
                if self._silent(ping):
                    return "it doesn't answer"
                if not ping and monotonic() - writer.answered_at > _PING_EVERY:
                    self._pinged_at, self._probed = None, False
                    ping = self._connections.writing.submit(self._ping)
        except psycopg.Error as error:
            return session.cause(error)
        return ""

    def _pass_on(self, payload: str) -> None:
        # A newer release may have more to tell.
        with suppress(ValueError, TypeError):
            self._tell(self._neighbours.on_news, news.heard(payload))

    def _ping(self) -> None:
        self._pinged_at = monotonic()
        self._writer.ping()

    def _silent(self, ping: Future[None] | None) -> bool:
        if ping and self._pinged_at is not None:
            return monotonic() - self._pinged_at > _PING_PATIENCE
        waited = monotonic() - self._writer.answered_at if ping else 0
        if waited > _PROBE_AFTER and not self._probed:
            self._probed = True
            session.connect(self._connections.url).close()
        return waited > PATIENCE

    def _win_back(self) -> str | None:
        """What is in the way, if anything is. None once it is being closed."""
        writing = self._connections.writing
        while not self._closing.is_set():
            with suppress(psycopg.Error):
                writing.submit(self._connections.reconnect).result()
                return writing.submit(self.try_to_claim).result()
            self._closing.wait(_LOOK_EVERY)
        return None
