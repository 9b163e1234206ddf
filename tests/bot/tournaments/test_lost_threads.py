"""A tie outlives its thread, and an outage moves no table out of one."""

import pytest

from bot.tables.schedule import MINUTE
from tests.bot.tournaments.night import Night


@pytest.mark.parametrize("deleted", [True, False])
async def test_only_a_table_that_lost_its_thread_is_posted_in_the_events_channel(club, deleted):
    night = Night(club)
    await night.begin(2, pace=["casual"])
    bout = await night.gather(night.event.bouts[0])
    if deleted:
        await club.delete_channel(club.handle(bout.channel))
    else:
        await club.server_outage(5 * MINUTE)
    await club.wait(2 * MINUTE)
    place = (await club.table(bout.table)).place
    assert place.channel == (night.event.channel if deleted else bout.channel)
    assert night.message(place.channel, place.message).exists
    version = await club.version(bout.table)
    await club.move(bout.table)
    assert await club.version(bout.table) > version
