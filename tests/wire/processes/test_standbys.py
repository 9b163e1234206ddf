"""One process at a time serves a shard."""

import asyncio
import signal

import pytest

from benchmarks.wire.faults import Fault
from benchmarks.wire.rig import playing
from benchmarks.wire.stored import reading
from tests.wire.checks import assert_every_tap_answered, assert_screens_match_disk
from tests.wire.processes.proxy import Proxy
from tests.wire.processes.steps import A_WHILE, held_by, standby, table_on

END_ITS_CONNECTIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND client_port = ?
"""


async def test_a_standby_keeps_off_the_gateway_until_the_holder_dies(rig):
    waiting = await standby(rig, "1")
    await rig.play_on()
    assert (waiting.running, rig.discord.gateway.identifies) == (True, 2)
    await rig.runs[1].stop(signal.SIGKILL)
    await held_by(rig, 1, waiting)
    await rig.play_on(2)
    await assert_screens_match_disk(rig)
    assert sorted(login.shard for login in rig.discord.gateway.logins.admitted) == [0, 1, 1]


async def test_standbys_that_want_the_same_shards_do_not_hold_one_each(rig):
    waiting = [await rig.launch("0-1"), await standby(rig, "1,0")]
    for run in rig.runs[:2]:
        await run.stop(signal.SIGKILL)
    await rig.play_on()
    await assert_screens_match_disk(rig)
    assert {rig.holder(0), rig.holder(1)} <= set(waiting)


async def test_a_process_outlives_losing_postgresql_as_it_takes_its_shards(proxy, idle_rig):
    rig = idle_rig
    rig.discord.faults.append(Fault(["get_user"], 1, delay=0.5))
    run = await rig.launch("0-1", proxy.url)
    await rig.until(lambda: rig.discord.requests["get_user"], "its first request")
    proxy.cut()
    await rig.until(lambda: "tried again" in run.log, "it to miss the database")
    proxy.mend()
    await held_by(rig, 1, run)
    await rig.play_on()
    await assert_screens_match_disk(rig)


async def assert_the_successor_alone_acts(rig, deposed):
    gateway, story = rig.discord.gateway, rig.parties[1].sitting.story
    earlier = len(story.taps)
    await rig.play_on(3)
    await assert_screens_match_disk(rig)
    await rig.until(lambda: len(gateway.live(1)) == 1, "the deposed process to leave the gateway")
    assert rig.holder(1) is not deposed
    assert not [tap.interaction.refusal for tap in story.taps[earlier:] if tap.interaction.refusal]
    # It can't tell at first that it has a successor, and not a database that is down.
    gateway.overlaps.clear()


@pytest.mark.parametrize("cut", [Proxy.cut, Proxy.fall_silent])
async def test_a_process_that_is_cut_off_leaves_the_shard_to_its_standby(proxy, idle_rig, cut):
    rig = idle_rig
    await rig.launch("0")
    first = await rig.launch("1", proxy.url)
    await held_by(rig, 1, first)
    await rig.play_on()
    second = await standby(rig, "1")
    await rig.settle()
    cut(proxy)
    plan = rig.parties[1].plan
    rig.discord.interactions.command(plan.people[0], plan.channel, "stats")  # a read that hangs
    tap = await rig.parties[1].try_move()
    await rig.until(lambda: tap.interaction.refusal, "the player to be told")
    await held_by(rig, 1, second)
    await assert_the_successor_alone_acts(rig, first)

    proxy.mend()
    await second.stop(signal.SIGKILL)
    await held_by(rig, 1, first)
    await rig.play_on()
    await assert_screens_match_disk(rig)


async def test_a_process_that_wakes_to_find_itself_deposed_does_nothing(rig):
    first, second = rig.runs[1], await standby(rig, "1")
    first.send(signal.SIGSTOP)
    await rig.parties[1].try_move()
    with reading(rig.database) as db:
        for _, port in filter(lambda end: isinstance(end, tuple), first.addresses()):
            db.execute(END_ITS_CONNECTIONS, (port,))
    await held_by(rig, 1, second)
    await rig.play_on(2)
    await rig.settle()
    await asyncio.sleep(A_WHILE)
    sitting, version = rig.parties[1].sitting, table_on(rig, 1).match.version
    sights = sitting.sights
    first.send(signal.SIGCONT)
    await asyncio.sleep(2 * A_WHILE)
    assert (sitting.sights, table_on(rig, 1).match.version) == (sights, version)
    await assert_the_successor_alone_acts(rig, first)


async def test_restarting_one_process_at_a_time_loses_nothing(open_pair):
    rig = await open_pair(patience=0.5)
    await rig.start("0", "1")
    await rig.seat_everybody()
    for shard, old in enumerate(rig.runs[:]):
        new = await standby(rig, str(shard))
        async with playing(rig.parties, 0.1):
            await asyncio.sleep(0.5)
            assert await old.stop(signal.SIGTERM) == 0
        await held_by(rig, shard, new)
    await rig.play_on()
    await assert_every_tap_answered(rig)
    await assert_screens_match_disk(rig)
