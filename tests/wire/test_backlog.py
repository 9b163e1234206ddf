"""A person's own request goes before any backlog."""

from benchmarks.wire.seeding import seed
from benchmarks.wire.world import live_plans, quiet_plans

OVERDUE = 600


async def test_a_new_table_is_shown_and_played_ahead_of_overdue_ones(open_rig, database):
    quiet = quiet_plans(OVERDUE)
    seed(database, quiet, overdue=True)
    rig = await open_rig(live_plans(1, computers=True), quiet=quiet)
    requests = rig.discord.requests
    await rig.start()
    await rig.until(lambda: requests["edit"] + requests["send"] > 20, "the backlog to begin")
    await rig.play_on(2)
    # Counted, not timed. Each overdue table needs an edit, and a post when that finds no message.
    assert requests["edit"] + requests["send"] < OVERDUE
