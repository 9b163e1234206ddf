"""The running totals equal those derived from the results, whatever has happened."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.standings.outcome import Outcome
from bot.store import members, results, settings
from bot.store.database import connect
from bot.store.schema import migrate, version_of
from tests.bot.store.test_results import FIRST_DAY, GUILD, fresh

RELEASED = Path(__file__).parents[1] / "released"


def totals(db):
    queries = (
        "SELECT * FROM tallies",
        "SELECT * FROM ratings",
        "SELECT * FROM pair_merits WHERE pairs != 0",
        "SELECT rated, outcomes.* FROM outcomes JOIN results ON id = result WHERE NOT void",
    )
    return [sorted(db.execute(query), key=repr) for query in queries]


def random_outcomes(random, game):
    seats = random.choice([2, 4, 6] if game == "paulista" else [3, 4])
    sides = 2 if game == "paulista" else seats
    ranks = random.sample(range(sides), sides)
    # Few people, so that the same ones often meet more than three times in a day.
    users = random.sample([*random.choice([(1,), (1, 2), (1, 2), (1, 2, 3, 4)]), *[None] * 5], 6)
    users = sorted(users, key=lambda user: user is None)[:seats]
    for seat, user in enumerate(users):
        rank, resigned = ranks[seat % sides], random.random() < 0.1
        may_gain = not resigned and random.random() < 0.8
        yield Outcome(
            seat, user, seat % sides, rank, not (rank or resigned), resigned, may_gain, {}
        )


def history(db, random, steps):
    """Yields after each win, resignation, void, new season or request to be forgotten."""
    day, standing = FIRST_DAY, []
    for step in range(steps):
        chance, game = random.random(), random.choice(["paulista", "toruro"])
        day += random.choice([1, 9]) * (random.random() < 0.05)
        if chance < 0.2 and standing:
            results.void(db, GUILD, standing.pop(random.randrange(len(standing))))
        elif chance < 0.23:
            settings.start_season(db, GUILD, settings.server(db, GUILD).season + 1)
        elif chance < 0.26:
            members.forget(db, random.randint(1, 4), -1 - step)
        else:
            outcomes = list(random_outcomes(random, game))
            for user in filter(None, (outcome.user for outcome in outcomes)):
                members.remember(db, GUILD, user, f"P{user}")
            standing.append(f"table{step}")
            contested = random.random() < 0.9
            results.record_outcomes(
                db, standing[-1], GUILD, game, day, outcomes, contested=contested
            )
        yield step


@pytest.mark.parametrize("seed", range(6))
def test_the_running_totals_equal_those_rebuilt_from_the_results(database, seed):
    with fresh(database) as db:
        for step in history(db, Random(seed), 80):
            if step % 8 == 7:
                running = totals(db)
                results.rebuild(db, GUILD)
                assert totals(db) == running, step
        assert all(running[:2])


def beats(db, table_id, winner, loser, game="paulista"):
    users = (winner, loser, None, None)
    outcomes = [
        Outcome(s, u, s % 2, s % 2, s % 2 == 0, False, True, {}) for s, u in enumerate(users)
    ]
    return results.record_outcomes(db, table_id, GUILD, game, FIRST_DAY, outcomes)


def shown(db, user, game="paulista"):
    return results.rating_of(db, GUILD, game, user).shown


def test_voiding_an_unrated_result_leaves_the_ratings(database):
    with fresh(database) as db:
        beats(db, "computers", 1, None)
        for number in range(3):
            beats(db, f"people{number}", 1, 2)
        results.void(db, GUILD, "computers")
        assert shown(db, 1) == 1205


@pytest.mark.parametrize(("fourth", "rating"), [("paulista", 1205), ("cruce", 1146)])
def test_voiding_a_rated_result_rates_the_one_that_it_kept_over_the_cap(database, fourth, rating):
    with fresh(database) as db:
        for number in range(3):
            beats(db, f"people{number}", 1, 2)
        assert not beats(db, "fourth", 1, 2, fourth)
        assert "fourth" in results.void(db, GUILD, "people0")
        assert shown(db, 1) == rating
        assert results.rating_changes(db, "fourth")


@pytest.mark.sqlite_only
def test_the_migration_mends_ratings_that_a_void_had_damaged(database):
    """In this file Ana won against computers, then beat Bruno three times; the first is void."""
    shutil.copy(RELEASED / "format-2-voided.db3", database)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT matches FROM ratings WHERE user = 1").fetchall() == [(0,)]
    with closing(connect(database)) as db:
        migrate(db, database, version_of(database))
        assert shown(db, 1) == 1205
        assert not beats(db, "over the cap", 1, 2)
