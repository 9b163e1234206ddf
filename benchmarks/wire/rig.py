"""The stand-in, the bot and the players, put together."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Self

from benchmarks.wire.audit import live_tables, shows_publicly
from benchmarks.wire.party import Party, Plan
from benchmarks.wire.process import LAUNCHER, BotProcess, Usage
from benchmarks.wire.standin import StandIn
from benchmarks.wire.stored import Database
from benchmarks.wire.story import Story
from bot.tables.model import Pace

_GIVE_UP_AFTER = 60
_POLL, _POLL_THE_DATABASE = 0.02, 0.1
_SEATED_AT_ONCE = 12
_LOG_TAIL, _LOGS_TOLD = 4000, 5


class Stuck(Exception):
    """The bot stopped, or never did what was being waited for."""


class Rig:
    """`quiet` names the channels of tables that are in the database, and that nobody plays.

    `bot` is the newest of the `runs`. They run in `folder`, by a `forking` Python if given.
    """

    def __init__(
        self,
        database: Database,
        plans: Sequence[Plan],
        *,
        quiet: Sequence[Plan] = (),
        seed: int = 0,
        patience: float = 2,
        shards: int = 1,
        forking: str = "",
    ) -> None:
        self.database = database
        self._forking = forking
        self.discord = StandIn(sorted({plan.channel for plan in (*plans, *quiet)}), shards=shards)
        self.parties = [
            Party(self.discord, plan, Random(f"{seed} {number}"), patience)
            for number, plan in enumerate(plans)
        ]
        self.runs: list[BotProcess] = []

    async def __aenter__(self) -> Self:
        self._folder = TemporaryDirectory(prefix="trucobot-rig-")
        self.folder = Path(self._folder.name)
        await self.discord.__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(run.stop(signal.SIGKILL) for run in self.runs))
        await self.discord.__aexit__()
        self._folder.cleanup()

    @property
    def bot(self) -> BotProcess:
        return self.runs[-1]

    @property
    def stories(self) -> list[Story]:
        return [sitting.story for party in self.parties for sitting in party.sittings.values()]

    @property
    def running(self) -> list[BotProcess]:
        return [run for run in self.runs if run.running]

    def usage(self) -> Usage:
        return Usage(*map(sum, zip(*(run.usage() for run in self.running), strict=True)))

    def parties_by_shard(self) -> list[list[Party]]:
        gateway = self.discord.gateway
        return [
            [party for party in self.parties if gateway.shard_of(party.plan.channel.guild) == shard]
            for shard in range(gateway.shard_count)
        ]

    def holder(self, shard: int) -> BotProcess | None:
        """The process at the other end of the shard's newest session."""
        for session in self.discord.gateway.live(shard)[-1:]:
            peer = session.transport and session.transport.get_extra_info("peername")
            return next((run for run in self.running if peer in run.addresses()), None)
        return None

    async def launch(self, shards: str = "", database: Database = "") -> BotProcess:
        """A process for those shards, or all. `database` is another way to the same one."""
        settings = {"TRUCOBOT_DB": str(database or self.database)}
        if shards:
            count = str(self.discord.gateway.shard_count)
            settings |= {"TRUCOBOT_SHARDS": shards, "TRUCOBOT_SHARD_COUNT": count}
        arguments = (*LAUNCHER, str(self.discord.port))
        self.runs.append(await BotProcess.start(arguments, self.folder, settings, self._forking))
        return self.bot

    async def start(self, *shards: str) -> None:
        """Launches the bot, or a process for each of `shards`, and waits for every shard."""
        gateway, before = self.discord.gateway, self.discord.gateway.identifies
        for each in shards or ("",):
            await self.launch(each)
        await self.until(
            lambda: gateway.identifies >= before + gateway.shard_count, "the bot to connect"
        )

    async def stop(self, how: signal.Signals) -> None:
        await asyncio.gather(*(run.stop(how) for run in self.running))

    async def until(self, condition: Callable[[], object], what: str, every: float = _POLL) -> None:
        deadline = time.monotonic() + _GIVE_UP_AFTER
        while not condition():
            if not any(run.running for run in reversed(self.runs)) or time.monotonic() > deadline:
                raise self.stuck(what)
            await asyncio.sleep(every)

    @asynccontextmanager
    async def waiting_for(self, what: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(_GIVE_UP_AFTER):
                yield
        except TimeoutError:
            raise self.stuck(what) from None

    def stuck(self, what: str) -> Stuck:
        complaints = sorted(set(self.discord.complaints))
        logs = "".join(
            f"\nThe log of process {run.pid} ends:\n{run.log[-_LOG_TAIL:]}"
            for run in [run for run in self.runs if not run.signalled][-_LOGS_TOLD:] or [self.bot]
        )
        return Stuck(f"Gave up waiting for {what}. Malformed requests: {complaints}.{logs}")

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
        await self.until(
            self._all_shown, "every public table to show what is stored", _POLL_THE_DATABASE
        )

    def _all_shown(self) -> bool:
        channels = [party.plan.channel.id for party in self.parties]
        for table in live_tables(self.database, channels):
            message = self.discord.messages.by_id.get(table.place.message or 0)
            if not (message and shows_publicly(message.layout, table)):
                return False
        return True


def playing(parties: Iterable[Party], interval: float) -> AbstractAsyncContextManager[None]:
    """While the block runs, each table has a move about every `interval`, computers' included."""
    return meanwhile(
        party.play(interval * party.plan.seats / len(party.plan.people)) for party in parties
    )


@asynccontextmanager
async def meanwhile(work: Iterable[Coroutine[None, None, None]]) -> AsyncIterator[None]:
    tasks = list(map(asyncio.create_task, work))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome
