"""Attempts at the daily Cruce, and its leaderboards."""

from bot.standings.boards import PAGE, DailyLine
from bot.store import members, meta
from bot.store.connection import Connection
from bot.tables import daily
from bot.tables.model import Denied, Ending, Table

_STANDS = (
    "score IS NOT NULL"
    " AND NOT EXISTS (SELECT 1 FROM results WHERE results.table_id = dailies.table_id AND void)"
)
_LISTED = f"members JOIN dailies USING (user) WHERE opened_daily AND NOT left_out AND {_STANDS}"


def claim(db: Connection, table: Table) -> None:
    db.execute("DELETE FROM daily_marks WHERE day < ?", (table.day - 1,))
    mark = meta.mark(db, "attempt", table.day, table.host)
    query = "INSERT INTO daily_marks VALUES (?, ?) ON CONFLICT DO NOTHING"
    if not db.execute(query, (table.day, mark)).rowcount:
        raise Denied("daily-used")
    attempt = (table.host, table.day, table.level, table.id)
    db.execute("INSERT INTO dailies (user, day, level, table_id) VALUES (?, ?, ?, ?)", attempt)


def record_score(db: Connection, table: Table) -> None:
    query = "UPDATE dailies SET (score, resigned) = (?, ?) WHERE user = ? AND day = ?"
    resigned = table.ending is Ending.RESIGNED
    db.execute(query, (daily.score_of(table), resigned, table.host, table.day))


def visit(db: Connection, guild: int, user: int, name: str, day: int) -> str | None:
    """Puts the person on this server's leaderboards, and returns that day's attempt, if any."""
    members.remember(db, guild, user, name)
    query = "UPDATE members SET opened_daily = TRUE WHERE user = ? AND guild = ?"
    db.execute(query, (user, guild))
    query = "SELECT table_id FROM dailies WHERE user = ? AND day = ?"
    row = db.execute(query, (user, day)).fetchone()
    return row[0] if row else None


def last_level(db: Connection, user: int) -> str | None:
    query = "SELECT level FROM dailies WHERE user = ? ORDER BY day DESC LIMIT 1"
    row = db.execute(query, (user,)).fetchone()
    return row[0] if row else None


def streak(db: Connection, user: int, day: int) -> int:
    """How many days running, up to this one, the person has played the daily to its end."""
    query = (
        f"SELECT day FROM dailies WHERE user = ? AND day <= ? AND NOT resigned AND {_STANDS}"
        " ORDER BY day DESC"
    )
    days = 0
    for (finished,) in db.execute(query, (user, day)):
        if finished != day - days:
            break
        days += 1
    return days


def levels_played(db: Connection, guild: int, day: int) -> list[str]:
    """Those with a score on this server's leaderboards, the busiest first."""
    query = (
        f"SELECT level FROM {_LISTED} AND guild = ? AND day = ? GROUP BY 1 ORDER BY -count(*), 1"
    )
    return [level for (level,) in db.execute(query, (guild, day))]


def leaderboard(db: Connection, guild: int, day: int, level: str, reader: int) -> list[DailyLine]:
    rows = db.execute(
        "SELECT rank() OVER (ORDER BY score DESC), name, score, user"
        f" FROM {_LISTED} AND guild = ? AND day = ? AND level = ? ORDER BY 1, name, user",
        (guild, day, level),
    ).fetchall()
    return [
        DailyLine(place, name, score, streak(db, user, day), user == reader)
        for position, (place, name, score, user) in enumerate(rows)
        if position < PAGE or user == reader
    ]


def add_share(db: Connection, table_id: str, channel: int) -> bool:
    """False if it had been shared there already."""
    query = "INSERT INTO shares VALUES (?, ?) ON CONFLICT DO NOTHING"
    return bool(db.execute(query, (table_id, channel)).rowcount)


def drop_share(db: Connection, table_id: str, channel: int) -> None:
    db.execute("DELETE FROM shares WHERE (table_id, channel) = (?, ?)", (table_id, channel))
