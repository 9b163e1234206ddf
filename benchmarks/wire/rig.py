"""The stand-in, the bot and the players, put together."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Self

from benchmarks.wire.audit import live_tables, shows_publicly
from benchmarks.wire.party import Party, Plan
from benchmarks.wire.process import BotProcess
from benchmarks.wire.standin import StandIn
from benchmarks.wire.story import Story
from bot.tables.model import Pace

_GIVE_UP_AFTER = 60
_POLL = 0.02
_SEATED_AT_ONCE = 12
_LOG_TAIL = 4000


class Stuck(Exception):
    """The bot stopped, or never did what was being waited for."""


class Rig:
    """`quiet` names the channels of tables that are in the database, and that nobody plays."""

    def __init__(
        self,
        database: Path,
        plans: Sequence[Plan],
        *,
        quiet: Sequence[Plan] = (),
        seed: int = 0,
        patience: float = 2,
        shards: int = 1,
    ) -> None:
        self.database = database
        self.discord = StandIn(sorted({plan.channel for plan in (*plans, *quiet)}), shards=shards)
        self.parties = [
            Party(self.discord, plan, Random(f"{seed} {number}"), patience)
            for number, plan in enumerate(plans)
        ]
        self.runs: list[BotProcess] = []

    async def __aenter__(self) -> Self:
        await self.discord.__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        for run in self.runs:
            await run.stop(signal.SIGKILL)
        await self.discord.__aexit__()

    @property
    def bot(self) -> BotProcess:
        return self.runs[-1]

    @property
    def stories(self) -> list[Story]:
        return [sitting.story for party in self.parties for sitting in party.sittings.values()]

    async def launch(self) -> None:
        self.runs.append(await BotProcess.run(self.database, self.discord.port))

    async def start(self) -> None:
        """Launches the bot, and waits until it is on the gateway."""
        gateway, before = self.discord.gateway, self.discord.gateway.identifies
        await self.launch()
        await self.until(
            lambda: gateway.identifies >= before + gateway.shard_count, "the bot to connect"
        )

    async def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _GIVE_UP_AFTER
        while not condition():
            if not self.bot.running or time.monotonic() > deadline:
                raise self.stuck(what)
            await asyncio.sleep(_POLL)

    @asynccontextmanager
    async def waiting_for(self, what: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(_GIVE_UP_AFTER):
                yield
        except TimeoutError:
            raise self.stuck(what) from None

    def stuck(self, what: str) -> Stuck:
        complaints = sorted(set(self.discord.complaints))
        return Stuck(
            f"Gave up waiting for {what}. Malformed requests: {complaints}. "
            f"The bot's log ends:\n{self.bot.log[-_LOG_TAIL:]}"
        )

    async def seat_everybody(self) -> None:
        """The slower paces go first, so that no live turn runs out while the others sit down."""
        waiting = iter(sorted(self.parties, key=lambda party: party.plan.pace is Pace.LIVE))

        async def usher() -> None:
            for party in waiting:
                async with self.waiting_for(f"a table of {party.plan.game} to start"):
                    await party.sit_down()

        await asyncio.gather(*(usher() for _ in range(_SEATED_AT_ONCE)))

    async def play_on(self, moves: int = 1) -> None:
        """Plays until people at every table have been shown that many more of their moves."""
        await asyncio.gather(*(self._play_on(party, moves) for party in self.parties))

    async def _play_on(self, party: Party, moves: int) -> None:
        for _ in range(moves):
            async with self.waiting_for(f"a table of {party.plan.game} to go on"):
                await party.make_move()

    async def settle(self) -> None:
        """Waits until each party's stored tables are all in its channel, and up to date."""
        await self.until(self._all_shown, "every public table to show what is stored")

    def _all_shown(self) -> bool:
        channels = [party.plan.channel.id for party in self.parties]
        for table in live_tables(self.database, channels):
            message = self.discord.messages.by_id.get(table.place.message or 0)
            if not (message and shows_publicly(message.layout, table)):
                return False
        return True


@asynccontextmanager
async def playing(parties: Iterable[Party], interval: float) -> AsyncIterator[None]:
    """While the block runs, each table has a move about every `interval`, computers' included."""
    tasks = [
        asyncio.create_task(party.play(interval * party.plan.seats / len(party.plan.people)))
        for party in parties
    ]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome
