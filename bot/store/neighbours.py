"""What a process needs of the others on its database. With SQLite there are none."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TYPE_CHECKING

from bot.errors import OwnerError
from bot.shards import Shards

if TYPE_CHECKING:
    from bot.store.connection import Connection
    from bot.store.news import News


class Neighbours:
    """The callbacks run on the event loop.

    `on_lost` is given the seconds since the database last answered. `on_back` or `on_displaced`
    follows it, as the shards are this process's again or have gone to a standby.
    """

    def __init__(self) -> None:
        self.on_news: Callable[[News], None] = lambda _news: None
        self.on_lost: Callable[[float], None] = lambda _seconds: None
        self.on_back: Callable[[], None] = lambda: None
        self.on_displaced: Callable[[], None] = lambda: None
        self.standing_by = False

    async def claim(self, shards: Shards | None) -> None:
        """Returns once they are this process's. None is all, however many there are."""
        if shards and shards.shared:
            raise OwnerError(
                "TRUCOBOT_SHARDS leaves some shards to other processes, which can't share a SQLite "
                "file. Leave it empty, or move to PostgreSQL with `trucobot copy-db`."
            )

    @property
    def in_doubt(self) -> bool:
        """Whether the shards may have been lost unnoticed, as by a process that was frozen."""
        return False

    def is_held(self, db: "Connection", shard: int) -> bool:
        return True

    async def wait_for_turn(self, queue: str, every: float) -> None:
        """Among all the processes, turns in one queue come this many seconds apart."""

    def alone(self) -> AbstractAsyncContextManager[None]:
        """For setting the application up at Discord, which one process does for all."""
        return nullcontext()
