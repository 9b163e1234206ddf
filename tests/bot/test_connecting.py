"""Logging in: each clock waits for its shard, and the day's logins stay under Discord's limit."""

from types import SimpleNamespace
from unittest.mock import patch

from bot.app import create_bot
from bot.edge._lookout import Lookout
from tests.bot.club import DAY


async def test_a_clock_runs_while_its_own_shard_is_connected(club):
    house = club.bot.core.house
    await house.count_shards(3)
    lookout = Lookout(house, SimpleNamespace(listeners=[]))

    def running():
        return [shard for shard, clock in house.clocks.served.items() if clock.running]

    for shard in range(3):
        assert running() == list(range(shard))
        lookout.shard_up(shard)
    lookout.shard_down(1)
    assert running() == [0, 2]
    lookout.database_down(0)
    lookout.shard_up(1)
    lookout.shard_down(2)
    assert running() == []
    lookout.database_up()
    assert running() == [0, 1]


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
