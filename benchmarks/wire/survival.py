"""What must hold of the database after a kill. Each check returns its faults in words."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.wire.audit import audits
from benchmarks.wire.stored import Database, reading, writing
from benchmarks.wire.story import Story
from bot.store import results
from bot.store.schema import damage
from bot.tables.service import CorruptTable

_TOTALS = {
    "tallies": "board, user, partner, wins, losses, rating",
    "ratings": "guild, game, user, mu, sigma, matches",
}


@contextmanager
def _as_it_was_left(database: Database) -> Iterator[Database]:
    """A file is copied, so that recovering from the kill is left to the bot."""
    if not isinstance(database, Path):
        yield database
        return
    with TemporaryDirectory() as folder:
        for name in (database.name, f"{database.name}-wal"):
            if (database.parent / name).exists():
                shutil.copy(database.parent / name, folder)
        yield Path(folder) / database.name


def faults_in_logs(database: Database, stories: Sequence[Story]) -> list[str]:
    with _as_it_was_left(database) as left:
        if isinstance(left, Path) and (verdict := damage(left)[0]):
            return [f"The database is damaged: {verdict}"]
        try:
            found = list(audits(left, stories))
        except CorruptTable as error:
            return [f"A table can't be replayed: {error}"]
    faults = []
    for audit in found:
        if (table := audit.positions.get(1)) and any(s.away or s.lapsed for s in table.seats):
            # Its screens then differ from what the audit expects, so nothing more can be said.
            faults.append(f"A turn ran out at table {table.id}")
            continue
        faults += audit.lost + audit.untapped() + audit.disowned()
        if not audit.lost:
            # The last sight vouches for those before it, which needn't be searched again.
            for viewer, sights in audit.story.sights.items():
                sights[:] = [sights[-1]._replace(version=audit.arrivals[viewer][-1].version)]
    return faults


def faults_in_results(database: Database) -> list[str]:
    """Each finished match counts once. This rewrites the totals, so it comes last."""
    with reading(database) as db:
        counts = db.execute(
            "SELECT id, (SELECT count(*) FROM results WHERE table_id = tables.id) FROM tables"
            " WHERE phase = 'finished'"
        ).fetchall()
    faults = [f"Table {table} has {count} results" for table, count in counts if count != 1]
    kept = _totals(database)
    with writing(database) as db:
        for (guild,) in db.execute("SELECT DISTINCT guild FROM tables").fetchall():
            results.rebuild(db, guild)
    wrong = (name for name, rows in _totals(database).items() if rows != kept[name])
    return faults + [f"The {name} aren't what the results add up to" for name in wrong]


def _totals(database: Database) -> dict[str, set[object]]:
    with reading(database) as db:
        return {name: set(db.execute(f"SELECT {of} FROM {name}")) for name, of in _TOTALS.items()}
