"""Logging in: the clock waits for every shard, and the day's logins stay under Discord's limit."""

from types import SimpleNamespace
from unittest.mock import patch

from bot.app import create_bot
from bot.edge._lookout import Lookout
from tests.bot.club import DAY


async def test_the_clock_starts_when_the_last_shard_has_logged_in(club):
    house = club.bot.core.house
    house.clock.stop()
    lookout = Lookout(house, SimpleNamespace(listeners=[]))
    for shard in range(3):
        assert not house.clock.running
        lookout.shard_up(shard, range(3))
    assert house.clock.running


async def test_a_gateway_that_drops_every_session_gets_under_a_thousand_logins_a_day(database):
    bot, now, logins = create_bot(database), 0, 0

    async def sleep(seconds):
        nonlocal now
        now += seconds

    with patch("asyncio.sleep", sleep), patch("bot.edge._reconnecting.monotonic", lambda: now):
        while now < DAY:
            await bot.before_identify_hook(0)
            logins += 1
    assert 500 < logins < 1000
