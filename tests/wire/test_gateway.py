"""Connections that break as they are made, and several shards."""

from itertools import pairwise

from benchmarks.wire.rig import Rig
from benchmarks.wire.world import live_plans
from tests.wire.checks import assert_screens_match_disk


async def test_a_failed_resume_and_a_socket_closed_before_hello_end_nothing(database):
    # Not the fixture: the library logs the refused handshake with its traceback.
    async with Rig(database, live_plans(1), patience=8) as rig:
        await rig.start()
        await rig.play_on()
        gateway = rig.discord.gateway
        gateway.mishaps += ["refuse", "hang up", "hang up"]
        gateway.drop()
        await rig.until(lambda: gateway.identifies == 2, "a new session")
        await rig.play_on()
        await assert_screens_match_disk(rig)
        assert (gateway.identifies, rig.discord.requests["get_user"]) == (2, 1)


async def test_a_gateway_that_keeps_hanging_up_is_dialled_ever_more_slowly(idle_rig):
    await idle_rig.start()
    gateway = idle_rig.discord.gateway
    await idle_rig.play_on()
    gateway.mishaps += ["hang up"] * 4
    gateway.drop()
    await idle_rig.until(lambda: gateway.resumes, "a resume")
    pauses = [later - earlier for earlier, later in pairwise(gateway.dialled[2:])]
    assert all(pause > least for pause, least in zip(pauses, (0.9, 1.9, 3.9), strict=True))


async def test_each_shard_carries_its_own_servers(open_rig):
    rig = await open_rig(live_plans(2), shards=2)
    await rig.start()
    await rig.play_on()
    rig.discord.gateway.drop(1)
    await rig.play_on()
    await assert_screens_match_disk(rig)
    assert (rig.discord.gateway.identifies, rig.discord.gateway.resumes) == (2, 1)
