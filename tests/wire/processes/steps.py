"""What these tests do to a rig, and ask of it. A party goes by the number of its shard."""

import asyncio
import signal
import time

from benchmarks.wire.audit import live_tables
from benchmarks.wire.stored import writing
from bot.store import clocks
from bot.tables.model import Pace
from bot.tables.schedule import TURN
from bot.usecases._commit import commit

# Nothing tells from outside that a process has nothing more to do.
A_WHILE = 1.5


def table_on(rig, shard):
    (table,) = live_tables(rig.database, [rig.parties[shard].plan.channel.id])
    return table


def timed_out(rig, shard):
    return any(seat.away for seat in table_on(rig, shard).seats)


async def until_stored(rig, condition, what):
    await rig.until(condition, what, every=0.2)


async def stop_with_time_left(rig, seconds):
    await rig.stop(signal.SIGTERM)
    for shard in (0, 1):
        table = table_on(rig, shard)
        with writing(rig.database) as db:
            now, _ = clocks.published(db, shard, 2)
            began = now + seconds - TURN[Pace.LIVE]
            commit(db, table, table._replace(waiting_since=began, alerted=True), time.time())


async def standby(rig, shards):
    run = await rig.launch(shards)
    await asyncio.sleep(A_WHILE)
    return run


async def held_by(rig, shard, run):
    await rig.until(lambda: rig.holder(shard) is run, f"shard {shard} to change hands", every=0.2)
