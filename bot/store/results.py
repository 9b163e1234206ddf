"""Writing, reading and voiding results. The running totals follow in the same transaction."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.standings.boards import Board, day_of, period_keys
from bot.standings.outcome import Outcome
from bot.standings.rating import RATED_A_DAY, Rating, people_met
from bot.standings.totals import Played
from bot.store import members, meta, settings, totals
from bot.store.connection import Connection, at_most
from bot.tables import endings
from bot.tables.model import Denied, RatingChange, Table

# Voiding rates every later match of that game again, while all other writes wait.
VOIDABLE = 2000


class Result(NamedTuple):
    id: int
    guild: int
    game: str
    day: int
    season: int
    rated: bool

    def boards(self, game: str, *, pairs: bool = False) -> list[Board]:
        periods = period_keys(self.day, self.season).values()
        return [Board(self.guild, game, period, pairs) for period in periods]


def record(db: Connection, table: Table, wall: float) -> tuple[RatingChange, ...]:
    for seat in table.seats:
        if seat.user is not None and seat.user > 0:
            members.remember(db, table.guild, seat.user, seat.name)
    result = (table.id, table.guild, table.game_key, day_of(wall), endings.outcomes(table))
    return record_outcomes(db, *result, contested=endings.contested(table))


def record_outcomes(
    db: Connection,
    table_id: str,
    guild: int,
    game: str,
    day: int,
    outcomes: Sequence[Outcome],
    *,
    contested: bool = True,
) -> tuple[RatingChange, ...]:
    """A match that wasn't `contested` counts as a win or a loss, and moves no rating."""
    played = Played(0, guild, game, day, settings.server(db, guild).season, False, None, outcomes)
    if contested and people_met(outcomes):
        played = played._replace(crew=_crew(db, played, secrets.token_hex(8)))
        played = played._replace(rated=len(_same_crew(db, played)) < RATED_A_DAY)
    inserted = db.execute(
        "INSERT INTO results (table_id, guild, game, day, season, rated, crew)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (table_id, guild, game, day, played.season, played.rated, played.crew),
    )
    played = played._replace(id=inserted.fetchall()[0][0])
    db.executemany(
        f"INSERT INTO outcomes (result, {_OUTCOME}) VALUES (?{', ?' * len(Outcome._fields)})",
        [(played.id, *o[:7], json.dumps(o.figures), *o[8:]) for o in outcomes],
    )
    totals.count(db, played, 1)
    before = {user: totals.present_rating(db, guild, game, user) for user in played.users}
    totals.rate_from(db, played, before)
    return rating_changes(db, table_id)


_OUTCOME = ", ".join(Outcome._fields)


def _crew(db: Connection, played: Played, fresh: str) -> str:
    """Found by a keyed hash, so that asking to be forgotten doesn't lift the daily cap."""
    # Whoever was forgotten during the match has a new random id each time.
    users = (max(user, 0) for user in played.users)
    mark = meta.mark(db, "meeting", played.guild, played.day, *users)
    db.execute("DELETE FROM meetings WHERE day < ?", (played.day - 1,))
    query = "INSERT INTO meetings VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    db.execute(query, (played.day, mark, fresh))
    query = "SELECT crew FROM meetings WHERE (day, mark) = (?, ?)"
    return str(db.execute(query, (played.day, mark)).fetchone()[0])


def _same_crew(db: Connection, played: Played) -> list[Played]:
    """Those within the daily cap."""
    where = "(guild, day, crew) = (?, ?, ?)"
    return _standing(db, where, played.guild, played.day, played.crew, limit=RATED_A_DAY)


def _standing(db: Connection, where: str, *values: object, limit: int = -1) -> list[Played]:
    """The results that aren't void, oldest first."""
    columns = ", ".join(Played._fields[:-1])
    query = f"SELECT {columns} FROM results WHERE {where} AND NOT void ORDER BY id LIMIT ?"
    rows = db.execute(query, (*values, at_most(limit))).fetchall()
    return [Played._make((*row, _outcomes(db, row[0]))) for row in rows]


def _outcomes(db: Connection, result: int) -> list[Outcome]:
    rows = db.execute(f"SELECT {_OUTCOME} FROM outcomes WHERE result = ? ORDER BY seat", (result,))
    return [Outcome._make((*row[:7], json.loads(row[7]), *row[8:])) for row in rows]


def rating_of(db: Connection, guild: int, game: str, user: int) -> Rating:
    return totals.present_rating(db, guild, game, user) or Rating()


def outcomes_of(db: Connection, result: int) -> tuple[list[Outcome], dict[int, Rating]]:
    """With each person's rating before the match."""
    before = totals.ratings_before(db, result)
    return _outcomes(db, result), {user: rating or Rating() for user, rating in before.items()}


def rating_changes(db: Connection, table_id: str) -> tuple[RatingChange, ...]:
    rows = db.execute(
        "SELECT seat, mu, rating FROM results JOIN outcomes ON result = id"
        " WHERE table_id = ? AND rated AND NOT void AND user IS NOT NULL AND NOT late"
        " ORDER BY seat",
        (table_id,),
    )
    return tuple(
        RatingChange(seat, (Rating() if mu is None else Rating(mu)).shown, after)
        for seat, mu, after in rows
    )


def recent(db: Connection, guild: int, limit: int) -> list[str]:
    query = "SELECT table_id FROM results WHERE guild = ? AND NOT void ORDER BY id DESC LIMIT ?"
    return [table_id for (table_id,) in db.execute(query, (guild, limit))]


def in_order(db: Connection, table_ids: Iterable[str]) -> list[str]:
    """Of their results, oldest first."""
    query = "SELECT id FROM results WHERE table_id = ?"
    return sorted(table_ids, key=lambda table_id: db.execute(query, (table_id,)).fetchone())


_LATER = "guild = ? AND game = ? AND id > ?"


def voidable(db: Connection, guild: int, table_id: str) -> Played:
    found = _standing(db, "table_id = ? AND guild = ?", table_id, guild)
    if not found:
        raise Denied("no-result")
    query = f"SELECT count(*) FROM (SELECT 1 FROM results WHERE {_LATER} AND NOT void LIMIT ?) AS l"
    played = found[0]
    later = db.execute(query, (guild, played.game, played.id, VOIDABLE)).fetchone()[0]
    if played.rated and later == VOIDABLE:
        raise Denied("too-old-to-void", limit=VOIDABLE)
    return played


def void(db: Connection, guild: int, table_id: str) -> list[str]:
    """Leaves the totals and the ratings as if the match had never been played.

    Returns the other tables whose ratings may have changed.
    """
    played = voidable(db, guild, table_id)
    db.execute("UPDATE results SET void = TRUE WHERE id = ?", (played.id,))
    totals.count(db, played, -1)
    if not played.rated:
        return []
    # The match that this one kept over the daily cap takes its place, perhaps in another game.
    promoted = [other._replace(rated=True) for other in _same_crew(db, played) if not other.rated]
    reached: set[int] = set()
    for first in (played._replace(rated=False), *promoted):
        db.execute("UPDATE results SET rated = ? WHERE id = ?", (first.rated, first.id))
        later = _standing(db, _LATER, guild, first.game, first.id)
        reached.update(totals.rate_again(db, first, later))
    query = "SELECT table_id FROM results WHERE id = ?"
    return [db.execute(query, (other,)).fetchone()[0] for other in sorted(reached - {played.id})]


def rebuild(db: Connection, guild: int) -> None:
    """Derives a server's tallies and ratings anew from its results."""
    totals.replace(db, guild, _standing(db, "guild = ?", guild))


def rebuild_listed(db: Connection, guild: int) -> None:
    """A server that a migration has listed in `stale_totals`."""
    rebuild(db, guild)
    last_day = "guild = ?1 AND day = (SELECT max(day) FROM results WHERE guild = ?1)"
    for played in _standing(db, last_day, guild):
        if played.crew:
            _crew(db, played, played.crew)
    db.execute("DELETE FROM stale_totals WHERE guild = ?", (guild,))


def rebuild_stale(db: sqlite3.Connection) -> None:
    """Every listed server, each in a transaction of its own."""
    for (guild,) in db.execute("SELECT guild FROM stale_totals").fetchall():
        db.execute("BEGIN IMMEDIATE")
        with db:
            rebuild_listed(db, guild)
