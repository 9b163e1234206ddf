import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.store import events
from bot.store.tables import load_table
from bot.tournaments.model import Status


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "ties"), [("double", 14), ("swiss", 12)])
def test_kill_9_opens_no_table_twice_and_loses_no_result(database, kind, ties):
    command = [sys.executable, "-m", "tests.bot.tournaments.killing", database, kind]
    kills = int(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=280).stdout)
    with closing(sqlite3.connect(database)) as db:
        event, _next_week = (events.load(db, e) for e in reversed(events.newest(db, 1)))
        tables = {t: load_table(db, t) for (t,) in db.execute("SELECT id FROM tables").fetchall()}
        titles = events.titles(db, 1)
    print(f"{kills} kills")
    assert kills > 3
    assert (event.status, len(titles)) == (Status.FINISHED, 1)
    assert sorted(played.table for played in event.played) == sorted(tables)
    assert len(tables) == 2 * ties
    for played in event.played:
        table, (winner,) = tables[played.table], event.entries[played.order[0]].users
        assert table.won(table.own_seat(winner))
        assert event.bracket.ties[played.tie].winners == played.order[:1]
