from contextlib import AsyncExitStack

import pytest

from benchmarks.wire.forking import forking_python
from benchmarks.wire.payloads import TOKEN
from benchmarks.wire.rig import Rig
from benchmarks.wire.world import live_plans
from engine.games import GAMES
from tests.wire import openapi


@pytest.fixture
def database(tmp_path):
    return tmp_path / "trucobot.db"


@pytest.fixture(scope="session")
def forking():
    with forking_python() as python:
        yield python


@pytest.fixture
async def open_rig(database):
    """Any test fails if the bot sends a malformed request, raises, or logs a token."""
    rigs, bodies = [], []
    async with AsyncExitStack() as stack:

        async def open_rig(plans, patience=8, database=database, **more):
            """Taps repeated too soon would race a test's own, so only restarts want less."""
            rig = await stack.enter_async_context(Rig(database, plans, patience=patience, **more))
            # Checked afterwards, which keeps the stand-in inside its three seconds.
            rig.discord.inspect = lambda route, body: bodies.append((route, body))
            rigs.append(rig)
            return rig

        yield open_rig
    for rig in rigs:
        log = "".join(run.log for run in rig.runs)
        assert not rig.discord.complaints
        assert not rig.discord.gateway.overlaps
        assert "Traceback" not in log
        assert not [token for token in (TOKEN, *rig.discord.interactions.by_token) if token in log]
    if openapi.DESCRIPTION.exists():
        assert not set(filter(None, (openapi.violation(*sent) for sent in bodies)))


@pytest.fixture
async def idle_rig(open_rig):
    """A bot yet to be launched, and people for Cruce, where no early move ends the hand."""
    return await open_rig([plan for plan in live_plans(len(GAMES)) if plan.game == "cruce"])


@pytest.fixture
async def rig(idle_rig):
    """A running bot, with a match that is one move old and shown on every screen."""
    await idle_rig.start()
    await idle_rig.play_on()
    await idle_rig.settle()
    return idle_rig
