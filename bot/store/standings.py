"""Reading standings and one player's statistics."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from bot.standings.boards import PAGE, Board, Company, GameRecord, Line, Page, Stats
from bot.standings.rating import PROVISIONAL_MATCHES, Rating
from bot.store import members, totals
from bot.store.connection import Connection

_RIVALS = 3
_COLUMNS = "merit, user, partner, wins, losses, rating, rated"
_LEFT_OUT = "(SELECT user FROM members WHERE guild = :guild AND left_out)"
_LISTED = f"board = :board AND user NOT IN {_LEFT_OUT} AND partner NOT IN {_LEFT_OUT}"
_RANKED = f"SELECT {_COLUMNS} FROM tallies WHERE {_LISTED} ORDER BY merit DESC, user, partner"


def _line(db: Connection, board: Board, place: int, row: tuple[Any, ...], reader: int) -> Line:
    _, user, partner, wins, losses, rating, rated = row
    people = (user, partner) if partner else (user,)
    names = tuple(members.name_of(db, board.guild, person) for person in people)
    return Line(place, names, wins, losses, rating, rated < PROVISIONAL_MATCHES, reader in people)


def _place(db: Connection, board: Board, merit: int) -> int:
    """Equals share a place."""
    asked = {"board": board.key, "guild": board.guild, "merit": merit}
    ahead = "board = :board AND merit > :merit"
    pairs = "coalesce(sum(pairs), 0) FROM pair_merits"
    everyone = pairs if board.pairs else "count(*) FROM tallies"
    query = (
        f"SELECT 1 + (SELECT {everyone} WHERE {ahead})"
        f" - (SELECT count(*) FROM {_LEFT_OUT} AS hidden"
        f" CROSS JOIN tallies USING (user) WHERE {ahead})"
        f" - (SELECT count(*) FROM tallies INDEXED BY tallies_partner WHERE {ahead}"
        f" AND partner != 0 AND partner IN {_LEFT_OUT} AND user NOT IN {_LEFT_OUT})"
    )
    return int(db.execute(query, asked).fetchone()[0])


def _lines(
    db: Connection, board: Board, rows: list[Any], skipped: int, reader: int
) -> Iterator[Line]:
    place, merit = 0, None
    for position, row in enumerate(rows, skipped + 1):
        if row[0] != merit:
            place = _place(db, board, row[0]) if merit is None else position
        merit = row[0]
        yield _line(db, board, place, row, reader)


def page(db: Connection, board: Board, number: int, reader: int) -> Page:
    asked = {"board": board.key, "guild": board.guild, "reader": reader, "skip": number * PAGE}
    rows = db.execute(f"{_RANKED} LIMIT {PAGE + 1} OFFSET :skip", asked).fetchall()
    lines = list(_lines(db, board, rows[:PAGE], number * PAGE, reader))
    if not any(line.mine for line in lines):
        own = db.execute(
            f"SELECT {_COLUMNS} FROM tallies WHERE {_LISTED} AND user = :reader UNION ALL"
            f" SELECT {_COLUMNS} FROM tallies INDEXED BY tallies_partner"
            f" WHERE {_LISTED} AND partner != 0 AND partner = :reader ORDER BY user, partner",
            asked,
        ).fetchall()
        if own:
            best = max(own, key=lambda row: row[0])
            lines.append(_line(db, board, _place(db, board, best[0]), best, reader))
    return Page(tuple(lines), more=len(rows) > PAGE)


def whole(db: Connection, board: Board) -> list[Line]:
    rows = db.execute(_RANKED, {"board": board.key, "guild": board.guild}).fetchall()
    return list(_lines(db, board, rows, 0, 0))


def stats(db: Connection, guild: int, user: int) -> Stats:
    rows = db.execute(
        "SELECT game, won, rated AND NOT late, rating, figures"
        " FROM outcomes CROSS JOIN results ON id = result"
        " WHERE user = ? AND guild = ? AND NOT void ORDER BY result",
        (user, guild),
    ).fetchall()
    games = {}
    for game in dict.fromkeys(row[0] for row in rows):
        played = [row for row in rows if row[0] == game]
        wins = sum(row[1] for row in played)
        ratings = tuple(row[3] for row in played if row[2] and row[3] is not None)
        figures: Counter[str] = Counter()
        for row in played:
            figures.update(json.loads(row[4]))
        history = (Rating().shown, *ratings) if ratings else ()
        rated = (totals.present_rating(db, guild, game, user) or Rating()).matches
        games[game] = GameRecord(wins, len(played) - wins, history, figures, rated)
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(row[1] for row in rows)]
    partners = _company(db, guild, user, same_side=True)
    rivals = _company(db, guild, user, same_side=False)
    return Stats(
        games,
        runs[-1] if runs else 0,
        max([0, *runs]),
        max(partners, key=lambda mate: (mate.wins, -mate.losses), default=None),
        tuple(sorted(rivals, key=lambda rival: -rival.wins - rival.losses)[:_RIVALS]),
    )


def _company(db: Connection, guild: int, user: int, *, same_side: bool) -> list[Company]:
    won = "(me.won AND other.won)" if same_side else "me.won"
    rows = db.execute(
        f"SELECT name, count(*) FILTER (WHERE {won}), count(*) FILTER (WHERE NOT {won})"
        " FROM outcomes AS me CROSS JOIN results ON id = me.result"
        " CROSS JOIN outcomes AS other ON other.result = me.result AND other.user != me.user"
        " JOIN members ON members.user = other.user AND members.guild = results.guild"
        " WHERE me.user = ? AND results.guild = ? AND NOT void AND (other.side = me.side) = ?"
        " AND NOT left_out GROUP BY other.user, name ORDER BY other.user",
        (user, guild, same_side),
    )
    return [Company(*row) for row in rows]
