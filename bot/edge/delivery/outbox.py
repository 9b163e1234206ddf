"""What is waiting to be shown, most urgent first."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from bot.background import Background
from bot.edge.delivery._troubles import Troubles
from bot.edge.pacing import can_wait
from bot.edge.rest import Failed
from bot.errors import StoreError
from bot.tables.clock import Alarms
from bot.tables.model import Denied

log = logging.getLogger(__name__)

# Few enough that each turn of the event loop stays short, and acknowledgements prompt.
_DRAWING_AT_ONCE = 8
_SENDING_AT_ONCE = 128
_FIRST_RETRY, _LONGEST_RETRY = 2, 600
_TRIES_WHEN_REFUSED = 3
_PUT_OFF_FOR = 1


class Priority(IntEnum):
    MOVER = 0
    NEXT = 1
    PANEL = 2
    PUBLIC = 3
    NOTICE = 4
    BACKLOG = 5  # tables that nobody has tapped lately


class Key(NamedTuple):
    what: str
    table: str
    user: int = 0
    copy: int = 0  # tells a person's panel from the one that it replaces


# A job shows the newest state. It is handed a function to call once its drawing is done.
Drawn: TypeAlias = Callable[[], None]
Job: TypeAlias = Callable[[Key, Drawn], Awaitable[None]]


class Outbox:
    """Each key has at most one job running and one waiting, which bounds the queues."""

    def __init__(
        self, background: Background, alarms: Alarms, troubles: Troubles | None = None
    ) -> None:
        self._troubles = troubles
        self.failures = 0
        self._background = background
        self._alarms = alarms
        self._waiting: dict[Key, tuple[Priority, Job]] = {}
        self._queues: dict[Priority, dict[Key, None]] = {priority: {} for priority in Priority}
        self._running: dict[Key, Priority] = {}
        self._sending: Counter[Priority] = Counter()
        self._drawing: set[Key] = set()
        self._tries: Counter[Key] = Counter()
        self._began: dict[Key, float] = {}
        self._failing: dict[Key, tuple[Priority, Job]] = {}
        self._put_off: dict[Key, tuple[Priority, Job]] = {}
        self._starting = False

    def __len__(self) -> int:
        return len(self._put_off) + len(self._waiting) + len(self._running)

    def queued(self, priority: Priority) -> int:
        return len(self._queues[priority])

    def running_for(self, key: Key) -> float | None:
        return self._alarms.wall() - self._began[key] if key in self._began else None

    def running_since(self, table_id: str, wall: float) -> bool:
        return any(key.table == table_id and began < wall for key, began in self._began.items())

    def retry_now(self) -> None:
        for key in list(self._failing):
            self._again(key)

    def _again(self, key: Key) -> None:
        if failed := self._failing.pop(key, None):
            self.submit(key, *failed)

    def submit(self, key: Key, priority: Priority, job: Job) -> None:
        self._put_off.pop(key, None)
        earlier, _ = self._waiting.get(key, (priority, job))
        if priority < earlier:
            self._queues[earlier].pop(key, None)
        priority = min(priority, earlier)
        self._waiting[key] = (priority, job)
        if key not in self._running:
            self._queues[priority][key] = None
            self._start_soon()

    def submit_unless_overtaken(self, key: Key, priority: Priority, job: Job) -> None:
        """For a state that is about to change again, and is shown only if that takes a while."""

        def due() -> None:
            if waiting := self._put_off.get(key):
                self.submit(key, *waiting)

        self._put_off[key] = (priority, job)
        self._alarms.ring_in(("put off", key), _PUT_OFF_FOR, due)

    def _start_soon(self) -> None:
        # Not at once: all that one move submits is then sorted by priority first.
        if not self._starting and self._waiting:
            self._starting = True
            asyncio.get_running_loop().call_soon(self._start)

    def _start(self) -> None:
        self._starting = False
        for priority, queue in self._queues.items():
            while queue and self._sending[priority] < _SENDING_AT_ONCE:
                if len(self._drawing) >= _DRAWING_AT_ONCE:
                    return
                key = next(iter(queue))
                del queue[key]
                self._running[key] = priority
                self._sending[priority] += 1
                self._drawing.add(key)
                self._background.spawn(self._run(key))

    async def _run(self, key: Key) -> None:
        priority, job = self._waiting.pop(key)

        def drawn() -> None:
            self._drawing.discard(key)
            self._start_soon()

        can_wait.set(priority >= Priority.NOTICE)
        self._began[key] = self._alarms.wall()
        try:
            await job(key, drawn)
            self._done(key)
        except Denied:
            self._done(key)
        except Exception as error:
            self._retry(key, priority, job, error)
        finally:
            del self._began[key]
            self._sending[self._running.pop(key)] -= 1
            if key in self._waiting:
                self._queues[self._waiting[key][0]][key] = None
            drawn()

    def _done(self, key: Key) -> None:
        del self._tries[key]
        self._failing.pop(key, None)
        if self._troubles:
            self._troubles.end(key.table, key)

    def _retry(self, key: Key, priority: Priority, job: Job, error: Exception) -> None:
        self.failures += 1
        self._tries[key] += 1
        expected = isinstance(error, Failed | StoreError)
        log.warning("Table %s: %s failed: %r", key.table, key.what, error, exc_info=not expected)
        passing = error.passing if isinstance(error, Failed) else expected
        if not passing and self._tries[key] >= _TRIES_WHEN_REFUSED:
            self._done(key)
            return
        wait: float = min(_FIRST_RETRY ** min(self._tries[key], 10), _LONGEST_RETRY)
        if isinstance(error, Failed) and passing:
            wait = max(wait, error.retry_after)
            if self._troubles:
                self._troubles.begin(key.table, key, self.running_for(key) or 0)
        self._failing[key] = (priority, job)
        self._alarms.ring_in(key, wait, lambda: self._again(key))
