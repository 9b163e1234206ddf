"""What Discord allows the whole bot, however many processes it has."""

import asyncio

from benchmarks.wire.seeding import seed
from benchmarks.wire.world import live_plans
from bot.edge.icons import SUITS
from tests.wire.checks import answered

SHARDS = ("0", "1", "2")


async def test_processes_that_start_together_take_turns(postgres, open_rig, forking):
    empty = postgres.new_database(empty=True)
    rig = await open_rig(live_plans(3), database=empty, shards=3, forking=forking)
    await rig.start(*SHARDS)
    await rig.play_on()
    requests = rig.discord.requests
    assert not rig.discord.gateway.logins.too_soon
    assert (requests["put_commands"], requests["add_emoji"]) == (1, len(SUITS))


async def test_every_process_knows_the_commands_that_one_registered(rig):
    async def names_a_command(party):
        stranger = party.plan.people[0]._replace(id=99)
        asked = rig.discord.interactions.command(stranger, party.plan.channel, "hand")
        told = (await answered(rig, asked)).text
        return any(f":{command['id']}>" in told for command in rig.discord.api.commands)

    async with rig.waiting_for("a command's mention"):
        for party in rig.parties:
            while not await names_a_command(party):  # noqa: ASYNC110
                await asyncio.sleep(0.2)


async def test_backlogs_on_every_shard_stay_within_fifty_requests_a_second(open_rig, forking):
    # A channel each, or its own limit would hold them back first.
    plans = live_plans(300)
    rig = await open_rig([], quiet=plans, shards=3, forking=forking)
    rig.discord.gateway.logins.max_concurrency = 3
    seed(rig.database, plans, overdue=True)
    await rig.start(*SHARDS)
    await rig.until(lambda: rig.discord.limits.charged > 300, "six seconds of requests")
    messages, shard_of = rig.discord.messages.by_id, rig.discord.gateway.shard_of
    await rig.until(
        lambda: {shard_of(message.channel.guild) for message in messages.values()} == {0, 1, 2},
        "every shard to post",
    )
    assert not rig.discord.limits.over
