"""Writes a database with a match of each game under way, and the button ids posted for them.

    python -m tests.bot.released.make_fixture format-N
    python -m tests.bot.released.make_fixture postgres-N

Add a fixture for each new stored format. Never remake or edit one that has been released.
"""

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.schema import copy_database
from engine.games import GAMES
from engine.records.writing import write_record
from scripts.postgres_server import PostgresServer, programs
from tests.bot.club import open_club
from tests.bot.tournaments.night import Night

VARIANTS = (
    ("uruguayo", {"seats": 6, "pica_pica": True, "target": 40}),
    ("mineiro", {"seats": 2, "clean_pack": True}),
    ("cruce", {"seats": 2, "target": 15}),
    ("cruce", {"seats": 3, "two_clear": True}),
)


async def under_way(club, table_id):
    await club.moves(table_id, 2)
    player = await club.next_player(table_id)
    panel = await player.hand(table_id)
    return {
        "player": player.name,
        "record": write_record(club.stored(table_id).match),
        "moves": [c["custom_id"] for c in panel.controls("move", "next")],
        "others": [
            *(c["custom_id"] for c in panel.controls("refresh", "rules", "more", "signal")),
            *club.public(table_id).ids,
        ],
    }


async def club_night(club):
    """A series, and a tournament with one table dealt and one called."""
    series = await club.lobby(players=[club.ana], seats=4)
    await club.ana.select(await club.ana.options(series), "series", "3")
    await club.ana.begin(series)
    night = Night(club)
    await night.begin(4)
    dealt = await night.gather(night.event.bouts[0])
    return {"series": series, "event": night.id, "table": dealt.table, "board": night.board.ids}


async def fill(club):
    await club.ana.prefer("deck", "folk")
    finished = await club.win([club.ana], [club.bruno])
    lobby = await club.lobby(players=[club.ana], switches=["open_record"])
    tables = {}
    for game in GAMES:
        table_id = await club.start(game, club.players[:3])
        tables[table_id] = await under_way(club, table_id)
    for game, rules in VARIANTS:
        table_id = await club.start(game, club.players[:2], **rules)
        tables[table_id] = await under_way(club, table_id)
    return {
        "people": {player.name: player.id for player in club.players},
        "tables": tables,
        "finished": club.public(finished).ids,
        "lobby": club.public(lobby).ids,
        "night": await club_night(club),
    }


def dumped(server, url):
    """Plain statements, without those that only psql or one version of the server knows."""
    command = [programs() / "pg_dump", "--inserts", "--no-owner", "--no-privileges"]
    command.append(url.replace(f":{server.password}", ""))
    text = subprocess.check_output(command, env={"PGPASSWORD": server.password}).decode()
    kept = (line for line in text.split("\n") if line and not line.startswith(("--", "\\", "SET ")))
    return "".join(f"{line}\n" for line in kept)


async def make(name):
    stem = Path(__file__).with_name(name)
    if name.startswith("postgres"):
        with PostgresServer(durable=False) as server:
            async with open_club(server.new_database()) as club:
                posted = await fill(club)
                stem.with_suffix(".sql").write_text(dumped(server, club.path), "utf-8")
    else:
        with TemporaryDirectory() as folder:
            async with open_club(Path(folder) / "fixture.db") as club:
                posted = await fill(club)
                copy_database(club.path, stem.with_suffix(".sqlite"))
    stem.with_suffix(".json").write_text(json.dumps(posted, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(make(sys.argv[1]))
