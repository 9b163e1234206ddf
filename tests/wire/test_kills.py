"""The benchmark of kills, and whether its checks would notice a fault."""

import signal
from itertools import cycle
from unittest.mock import patch

import pytest

from benchmarks.kills import survive
from benchmarks.wire.audit import audits
from benchmarks.wire.seeding import seed
from benchmarks.wire.stored import writing
from benchmarks.wire.story import WORDS
from benchmarks.wire.survival import faults_in_results
from benchmarks.wire.victims import Fleet, OneProcess
from benchmarks.wire.world import live_plans, quiet_plans
from tests.wire.checks import tap_until_refused
from tests.wire.troubles import locked_database

PLANS = live_plans(5)[3:] + live_plans(1, computers=True)
REPEAT_A_MOVE = """
    INSERT INTO log SELECT table_id, (SELECT max(place) + 1 FROM log), entry
    FROM log WHERE entry LIKE 'move %' ORDER BY place DESC LIMIT 1
"""


@pytest.mark.parametrize("forked", [False, True])
async def test_killing_the_bot_loses_and_doubles_no_move(open_rig, forking, forked):
    """Unless it is forked, only the bot is killed, and its workers must end by themselves."""
    rig = await open_rig(PLANS, patience=0.5, forking=forking * forked)
    report = await survive(rig, OneProcess(rig), kills=3, seed=0)
    assert not report.faults
    assert report.moves >= 3
    assert [await run.wait() for run in rig.runs] == [-signal.SIGKILL] * 3 + [0]


class InTurn(Fleet):
    """How much of the seed a game uses depends on timing, so the victims can't be left to it."""

    victims = cycle(("holder", "database"))

    async def kill_one(self, random):
        with patch.dict("benchmarks.wire.victims._SHARES", {next(self.victims): 1}, clear=True):
            return await super().kill_one(random)


async def test_killing_processes_and_postgresql_loses_nothing(own_postgres, open_rig, forking):
    url = own_postgres.new_database()
    rig = await open_rig(PLANS, patience=0.5, database=url, shards=2, forking=forking)
    report = await survive(rig, InTurn(rig, own_postgres), kills=4, seed=0)
    assert not report.faults
    assert {kind.split()[0] for kind in report.kills} == {"holder", "database"}


def lose_the_journal(database):
    for ending in ("wal", "shm"):
        database.with_name(f"{database.name}-{ending}").unlink()


def repeat_a_move(database):
    with writing(database) as db:
        db.execute(REPEAT_A_MOVE)


@pytest.mark.parametrize(
    ("harm", "fault"),
    [(lose_the_journal, "versions doesn't hold"), (repeat_a_move, "can't be replayed")],
)
async def test_a_kill_that_does_harm_is_noticed(open_rig, forking, harm, fault):
    class Harmful(OneProcess):
        async def kill_one(self, random):
            await rig.play_on()
            victim = await super().kill_one(random)
            harm(rig.database)
            return victim

    rig = await open_rig(live_plans(1), patience=0.5, forking=forking)
    report = await survive(rig, Harmful(rig), kills=3, seed=0)
    assert report.kills == {"bot": 1}
    assert fault in report.faults[0]


async def test_a_move_that_is_made_after_being_refused_is_noticed(rig):
    with locked_database(rig):
        refused = await tap_until_refused(rig, WORDS("not-saved"))
    await rig.play_on()
    (audit,) = audits(rig.database, rig.stories)
    assert not audit.disowned()
    made = next(tap for tap in audit.story.taps if tap.move and audit.stored(tap))
    audit.story.taps[:] = [made._replace(interaction=refused.interaction)]
    refused.interaction.user = made.interaction.user
    assert audit.disowned()


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("UPDATE tallies SET wins = 2 * wins", "The tallies"),
        (
            "INSERT INTO ratings SELECT 1, guild, 'cruce', 25, 8, 1 FROM tables",
            "The ratings",
        ),
        ("UPDATE results SET table_id = 'another'", "has 0 results"),
    ],
)
def test_a_match_that_counts_twice_or_not_at_all_is_noticed(database, harm, fault):
    seed(database, quiet_plans(1), finished=True)
    assert not faults_in_results(database)
    with writing(database) as db:
        db.execute(harm)
    assert fault in faults_in_results(database)[0]
