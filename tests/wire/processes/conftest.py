import pytest

from benchmarks.wire.world import live_plans
from engine.games import GAMES
from tests.wire.processes.proxy import Proxy


@pytest.fixture
def database(postgres_url):
    return postgres_url


@pytest.fixture
def open_pair(open_rig, forking):
    """Two shards, each with people for Cruce, where no early move ends the hand."""

    async def open_pair(**more):
        plans = [plan for plan in live_plans(2 * len(GAMES)) if plan.game == "cruce"]
        plans.sort(key=lambda plan: (plan.channel.guild >> 22) % 2)
        rig = await open_rig(plans, **{"patience": 2, "shards": 2, "forking": forking} | more)
        rig.discord.gateway.logins.max_concurrency = 2
        return rig

    return open_pair


@pytest.fixture
async def idle_rig(open_pair):
    return await open_pair()


@pytest.fixture
async def rig(idle_rig):
    """A process for each shard, with a match that is one move old. Both go by their number."""
    await idle_rig.start("0", "1")
    await idle_rig.play_on()
    await idle_rig.settle()
    return idle_rig


@pytest.fixture
async def proxy(database):
    async with Proxy(database) as proxy:
        yield proxy
