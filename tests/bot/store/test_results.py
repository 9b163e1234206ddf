from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.standings.boards import ALL_TIME, PAGE, Board
from bot.standings.outcome import Outcome
from bot.standings.rating import Rating, rate
from bot.store import members, results, standings
from bot.store.database import connect
from bot.store.schema import migrate
from tests.databases import connected

GUILD, FIRST_DAY = 1, 740_000


def fresh(database):
    if not isinstance(database, Path):
        return connected(database)
    db = connect(database)
    migrate(db, database, 0)
    db.execute("BEGIN")
    return closing(db)


def random_matches(count):
    random = Random(0)
    for number in range(count):
        game = random.choice(["cruce", "toruro"])
        seats = 4 if game == "cruce" else random.randint(3, 6)
        sides = 2 if game == "cruce" else seats
        ranks, users = random.sample(range(sides), sides), random.sample(range(1, 26), seats)
        outcomes = []
        for seat, user in enumerate(users):
            rank, resigned = ranks[seat % sides], random.random() < 0.05
            user = user if random.random() < 0.8 else None
            won = not (rank or resigned)
            outcomes.append(
                Outcome(seat, user, seat % sides, rank, won, resigned, not resigned, {})
            )
        yield f"table{number}", GUILD, game, FIRST_DAY + number // 10, outcomes


def stored_ratings(db):
    rows = db.execute("SELECT game, user, mu, sigma, matches FROM ratings WHERE matches > 0")
    return {(game, user): Rating(*rating) for game, user, *rating in rows}


@pytest.fixture
def db(database):
    with fresh(database) as db:
        for match in random_matches(200):
            results.record_outcomes(db, *match)
        yield db


def test_ratings_rebuilt_from_the_results_equal_the_stored_ones(db):
    results.void(db, GUILD, "table50")
    rebuilt = {}
    for result, game in db.execute("SELECT id, game FROM results WHERE rated AND NOT void"):
        outcomes, _ = results.outcomes_of(db, result)
        before = {o.user: rebuilt.get((game, o.user), Rating()) for o in outcomes if o.user}
        rebuilt |= {(game, user): rating for user, rating in rate(outcomes, before).items()}
    assert len(rebuilt) == 50
    assert rebuilt == stored_ratings(db)


def test_a_void_result_leaves_the_standings_as_if_it_had_never_been_played(db, tmp_path):
    voided = ("table3", "table120", "table199")
    for table_id in voided:
        results.void(db, GUILD, table_id)
    with fresh(tmp_path / "other.db") as other:
        for match in random_matches(200):
            if match[0] not in voided:
                results.record_outcomes(other, *match)
        assert stored_ratings(db) == stored_ratings(other)
        query = "SELECT * FROM tallies ORDER BY board, user, partner"
        assert db.execute(query).fetchall() == other.execute(query).fetchall()


def test_every_page_has_my_own_row_and_the_pages_list_everyone_once(db):
    board, listed = Board(GUILD, "cruce", ALL_TIME), []
    for user in range(1, 26):
        members.remember(db, GUILD, user, f"P{user}")
    for number in range(3):
        page = standings.page(db, board, number, 7)
        assert [line.names for line in page.lines if line.mine] == [("P7",)]
        assert page.more == (number < 2)
        listed += page.lines[: PAGE if page.more else 5]
    assert len({line.names for line in listed}) == 25
    assert [line.rating for line in listed] == sorted((ln.rating for ln in listed), reverse=True)


@pytest.mark.parametrize("pairs", [False, True])
def test_my_place_is_the_one_that_the_whole_list_gives_me(db, pairs):
    for user in range(1, 26):
        members.remember(db, GUILD, user, f"P{user}")
    results.void(db, GUILD, "table7")
    members.toggle_left_out(db, GUILD, [(user, "out") for user in (2, 9, 20)])
    members.forget(db, 11, -1)
    board = Board(GUILD, "cruce", ALL_TIME, pairs)
    places = {line.names: line.place for line in standings.whole(db, board)}
    own = [line for user in range(1, 26) for line in standings.page(db, board, 99, user).lines]
    assert min(places.values()) == 1
    assert len(own) == 21
    assert [line.place for line in own] == [places[line.names] for line in own]


def test_a_win_by_a_stand_in_earns_no_rating():
    outcomes = [
        Outcome(0, 1, 0, 0, True, False, False, {}),
        Outcome(1, 2, 1, 1, False, False, True, {}),
    ]
    after = rate(outcomes, {1: Rating(), 2: Rating()})
    assert after[1] == Rating()
    assert after[2].shown < Rating().shown
