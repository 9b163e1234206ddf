"""What a released version stored and posted opens and plays on."""

import json
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from bot.store import schema
from engine.games import GAMES
from engine.records.reading import read_record
from engine.records.replaying import Replay
from tests.bot.club import english
from tests.bot.tournaments.night import Night
from tests.databases import sql

FIXTURES = sorted(Path(__file__).parent.glob("*.sqlite"))
DUMPS = sorted(Path(__file__).parent.glob("*.sql"))
STORED = [
    *(pytest.param(path, id=path.stem) for path in FIXTURES),
    *(pytest.param(path, id=path.stem, marks=pytest.mark.postgres) for path in DUMPS),
]


@pytest.fixture(params=STORED)
def fixture(request):
    return request.param


@pytest.fixture(
    params=[
        "where it was",
        pytest.param("moved", marks=pytest.mark.postgres),
        pytest.param("moved and back", marks=pytest.mark.postgres),
    ]
)
def database(request, tmp_path, fixture):
    """`copy-db` moves it to the other kind of database."""
    file = tmp_path / "trucobot.db"
    if fixture.suffix == ".sqlite":
        stops = [Path(shutil.copy(fixture, file))]
    else:
        stops = [restored(request.getfixturevalue("postgres"), fixture)]
    for move in range(["where it was", "moved", "moved and back"].index(request.param)):
        if isinstance(stops[-1], Path):
            stops.append(request.getfixturevalue("empty_postgres_url"))
        else:
            stops.append(file.with_stem(f"move-{move}"))
        assert main(["copy-db", *map(str, stops[-2:])]) == 0
    return stops[-1]


def restored(server, dump):
    url = server.new_database(empty=True)
    server.run(dump.read_text("utf-8"), url.rpartition("/")[2])
    return url


@pytest.fixture
def posted(fixture):
    return json.loads(fixture.with_suffix(".json").read_text())


def test_the_present_format_has_a_fixture_with_every_game():
    assert schema.version_of(FIXTURES[-1]) == len(schema.migrations())
    tables = json.loads(FIXTURES[-1].with_suffix(".json").read_text())["tables"]
    assert {table["record"]["game"] for table in tables.values()} == set(GAMES)


def test_the_newest_postgres_fixture_has_the_present_tables(postgres, postgres_url):
    """So a change to `tables.sql`, where a migration was needed, is noticed."""
    kept = restored(postgres, DUMPS[-1])
    for query in (
        "SELECT version FROM trucobot_format",
        "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
        "SELECT table_name, column_name, data_type, is_nullable, column_default"
        " FROM information_schema.columns WHERE table_schema = 'public'",
    ):
        assert set(sql(kept, query)) == set(sql(postgres_url, query))


async def test_every_match_goes_on_from_the_buttons_posted_for_it(club, posted):
    people = {player.name: player for player in club.players}
    assert {name: player.id for name, player in people.items()} == posted["people"]
    for table_id, kept in posted["tables"].items():
        match, player = club.stored(table_id).match, people[kept["player"]]
        replay = Replay(read_record(json.dumps(kept["record"]).encode()))
        assert (replay.events, replay.state.hands) == (list(match.history), match.state.hands)
        message = (await player.slash("help")).message
        for custom_id in kept["others"]:
            answer = await player.forge(message, custom_id)
            assert english("unknown-button") not in answer.text
        await player.forge(message, kept["moves"][0])
        assert await club.version(table_id) > match.version
        await club.moves(table_id, 3)


async def test_results_settings_and_lobbies_are_kept(club, posted):
    assert "Ana: 1 won" in (await club.ana.slash("standings", period="all")).text
    assert "Folk" in (await club.ana.slash("settings")).message.alt
    message = (await club.bruno.slash("help")).message
    join = next(custom_id for custom_id in posted["lobby"] if ":join:" in custom_id)
    await club.bruno.forge(message, join)
    assert len(club.stored(join.split(":")[2]).people) == 2
    replay = next(custom_id for custom_id in posted["finished"] if ":replay:" in custom_id)
    assert (await club.bruno.forge(message, replay)).message.files


@pytest.mark.parametrize("fixture", STORED[1:])
async def test_a_series_and_a_tournament_go_on(club, posted):
    kept, night = posted["night"], Night(club)
    assert club.stored(kept["series"]).series.best_of == 3
    night.id, message = kept["event"], (await club.ana.slash("help")).message
    for custom_id in kept["board"]:
        assert english("unknown-button") not in (await club.ana.forge(message, custom_id)).text
    assert len(night.event.entries) == 4
    quitter = club.everyone[club.stored(kept["table"]).seats[0].user]
    await quitter.forge(message, f"tb1:resign-yes:{kept['table']}")
    assert night.event.live
    assert kept["table"] not in [bout.table for bout in night.event.bouts]
