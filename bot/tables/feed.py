"""The one feed of changes."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.tables.model import Table

log = logging.getLogger(__name__)

# Takes the table before a commit, if that is known, and after it.
Listener: TypeAlias = Callable[[Table | None, Table], None]
CatchUp: TypeAlias = Callable[[], Awaitable[None]]


class Feed:
    """A listener may be told of a change twice, and after a crash not at all.

    So it acts on the newest state, and its `catch_up` finds in the database what is left to do.
    It hears only of the servers that this process `serves`, unless it listens `anywhere`.
    """

    def __init__(self, serves: Callable[[int], bool] = lambda _guild: True) -> None:
        self.listeners: list[Listener] = []
        self._anywhere: list[Listener] = []
        self._serves = serves
        self.on_bulletin: Callable[[], None] = lambda: None  # one is waiting to be posted
        self._catch_ups: list[CatchUp] = []

    def listen(
        self, listener: Listener, catch_up: CatchUp | None = None, *, anywhere: bool = False
    ) -> None:
        self.listeners.append(listener)
        if anywhere:
            self._anywhere.append(listener)
        if catch_up:
            self._catch_ups.append(catch_up)

    def announce(self, before: Table | None, after: Table) -> None:
        for listener in self.listeners if self._serves(after.guild) else self._anywhere:
            try:
                listener(before, after)
            except Exception:
                # The change is committed: the others must hear of it, and its maker not be refused.
                log.exception("A listener failed on table %s", after.id)

    async def catch_up(self) -> None:
        for catch_up in self._catch_ups:
            await catch_up()
