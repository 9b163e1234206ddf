"""Clocks stop for the shards that are down, and for no others."""

import asyncio
import json

from benchmarks.wire.audit import moves_stored
from benchmarks.wire.story import WORDS
from tests.wire.checks import assert_screens_match_disk, tap_until_refused
from tests.wire.processes.steps import A_WHILE, stop_with_time_left, timed_out, until_stored

LEFT = 7


async def assert_only_the_first_runs_out(rig, bring_back):
    await until_stored(rig, lambda: timed_out(rig, 0), "a time-out on the shard that is up")
    await asyncio.sleep(A_WHILE)
    await bring_back()
    await rig.until(lambda: rig.discord.gateway.connected, "the other shard")
    await asyncio.sleep(A_WHILE)
    assert not timed_out(rig, 1)
    await until_stored(rig, lambda: timed_out(rig, 1), "its clock to run again")


async def test_a_shard_whose_process_is_down(rig):
    await stop_with_time_left(rig, LEFT)
    await rig.launch("0")
    await assert_only_the_first_runs_out(rig, lambda: rig.launch("1"))


async def test_a_shard_that_is_off_the_gateway_while_its_process_serves_another(rig):
    gateway = rig.discord.gateway
    await stop_with_time_left(rig, LEFT)
    await rig.start("0-1")
    gateway.reachable.clear()
    gateway.drop(1)

    async def let_it_in():
        gateway.reachable.set()

    await assert_only_the_first_runs_out(rig, let_it_in)


async def test_with_postgresql_down_moves_are_refused_and_no_clock_runs(own_postgres, open_pair):
    rig = await open_pair(database=own_postgres.new_database())
    await rig.start("0", "1")
    await rig.play_on()
    await stop_with_time_left(rig, LEFT)
    await rig.start("0", "1")
    for party in rig.parties:
        party.refresh_panels()
    await rig.until(lambda: all(party.sitting.turn() for party in rig.parties), "the panels")
    moves, processes = moves_stored(rig.database), rig.running
    await asyncio.to_thread(own_postgres.stop)
    gone = {"id": "1", "channel_id": str(rig.parties[0].plan.channel.id)}
    rig.discord.gateway.dispatch("MESSAGE_DELETE", json.dumps(gone))
    refusals = (tap_until_refused(rig, WORDS("not-saved"), party) for party in rig.parties)
    await asyncio.gather(*refusals, asyncio.sleep(LEFT + 1))
    await asyncio.to_thread(own_postgres.start)
    assert moves_stored(rig.database) == moves
    await asyncio.sleep(2 * A_WHILE)
    assert not any(timed_out(rig, shard) for shard in (0, 1))
    await rig.play_on(2)
    await assert_screens_match_disk(rig)
    assert not any(timed_out(rig, shard) for shard in (0, 1))
    assert rig.running == processes
    assert not [run for run in rig.runs if "psycopg.pool" in run.log]
