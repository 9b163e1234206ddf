"""Who is killed, and how they are replaced, as a supervisor would."""

import asyncio
import signal
from random import Random
from typing import TypeAlias

from benchmarks.wire.process import BotProcess
from benchmarks.wire.rig import Rig
from scripts.postgres_server import PostgresServer

_SHARES = {"holder": 55, "standby": 10, "database": 25, "everything": 10}
_CLAIMANTS = 2
_LONGEST_OUTAGE = 1.5
_NO_DATABASE = "trucobot: Can't use the database"


class OneProcess:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig

    async def replace_the_dead(self) -> None:
        await self._rig.launch()

    async def until_serving(self) -> None:
        await self._rig.until(lambda: self._rig.discord.gateway.connected, "the bot to connect")

    async def kill_one(self, _random: Random) -> str:
        if not self._rig.bot.running:
            raise self._rig.stuck("the moment to kill")
        await self._rig.bot.stop(signal.SIGKILL)
        return "bot"


class Fleet:
    """For each shard, a holder and a standby; and their database."""

    def __init__(self, rig: Rig, server: PostgresServer) -> None:
        self._rig = rig
        self._server = server
        self._gateway = rig.discord.gateway
        self._gateway.logins.max_concurrency = self._gateway.shard_count
        self._claimants: list[list[BotProcess]] = [[] for _ in range(self._gateway.shard_count)]

    async def replace_the_dead(self) -> None:
        for shard, claimants in enumerate(self._claimants):
            for run in claimants:
                # One that starts while the database is down says so, and ends.
                if not (run.running or run.signalled or _NO_DATABASE in run.log):
                    raise self._rig.stuck("a process that ended by itself")
            claimants[:] = (run for run in claimants if run.running)
            while len(claimants) < _CLAIMANTS:
                claimants.append(await self._rig.launch(str(shard)))

    async def until_serving(self) -> None:
        async with self._rig.waiting_for("every shard to be served"):
            while not self._gateway.connected:
                await asyncio.sleep(0.05)
                await self.replace_the_dead()

    async def kill_one(self, random: Random) -> str:
        (victim,) = random.choices(list(_SHARES), list(_SHARES.values()))
        if victim in ("holder", "standby"):
            shard = random.randrange(len(self._claimants))
            # Until one is on the gateway, the elder is the likelier to be taking over.
            holder = self._rig.holder(shard) or self._claimants[shard][0]
            standby = next(run for run in self._claimants[shard] if run is not holder)
            await (holder if victim == "holder" else standby).stop(signal.SIGKILL)
            return victim
        self._server.kill()
        if victim == "everything":
            await self._rig.stop(signal.SIGKILL)
        await asyncio.sleep(random.uniform(0, _LONGEST_OUTAGE))
        # It blocks, so nobody can tap a lost move again before the check has missed it.
        self._server.start()
        return victim


Victims: TypeAlias = OneProcess | Fleet
