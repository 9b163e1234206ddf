"""What a server plays most, and what it has opened lately."""

from bot.store.connection import Connection
from engine.games import GAMES

_LATELY = 500  # results


def most_played(db: Connection, guild: int, season: int | None = None) -> str:
    """Of the latest matches at a public table, so not dailies. Empty if there were none."""
    of_season = "" if season is None else "AND season = :season"
    rows = db.execute(
        "SELECT game FROM (SELECT results.id AS number, game FROM results"
        " CROSS JOIN tables ON tables.id = table_id WHERE results.guild = :guild AND NOT void"
        f" AND channel IS NOT NULL {of_season} ORDER BY results.id DESC LIMIT {_LATELY})"
        " AS latest GROUP BY game ORDER BY count(*) DESC, max(number) DESC",
        {"guild": guild, "season": season},
    )
    return next((game for (game,) in rows if game in GAMES), "")


def last_played(db: Connection, guild: int, user: int) -> str:
    query = (
        "SELECT game FROM outcomes CROSS JOIN results ON results.id = result"
        " CROSS JOIN tables ON tables.id = table_id WHERE user = ? AND results.guild = ?"
        " AND channel IS NOT NULL ORDER BY result DESC LIMIT 1"
    )
    row = db.execute(query, (user, guild)).fetchone()
    return row[0] if row else ""


def next_number(db: Connection, guild: int) -> int:
    query = "SELECT coalesce(max(number), 0) + 1 FROM tables WHERE guild = ?"
    return int(db.execute(query, (guild,)).fetchone()[0])


def has_lobby_from(db: Connection, guild: int, number: int) -> bool:
    query = "SELECT 1 FROM tables WHERE guild = ? AND number >= ? AND phase = 'lobby'"
    return db.execute(query, (guild, number)).fetchone() is not None
