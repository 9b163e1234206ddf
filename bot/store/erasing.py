"""Keeping track of what is to be erased, and erasing a server."""

from collections.abc import Collection

from bot.shards import WHOLE, Shards
from bot.store import totals
from bot.store._sharded import on
from bot.store.connection import Connection

# Those with a `guild` column and nothing that hangs on their rows.
_OF_A_SERVER: tuple[str, ...] = (
    "members",
    "servers",
    "seasons",
    "left_out_marks",
    "invitations",
    "removals",
)
_OF_A_SERVER += ("events", "event_people", "titles")
_OF_A_SERVER += ("callees", "calls", "seat_requests", "bulletins", "outreach")


def begin_forgetting(db: Connection, user: int, anonymous: int) -> None:
    db.execute("INSERT INTO forgetting VALUES (?, ?) ON CONFLICT DO NOTHING", (user, anonymous))


def being_forgotten(db: Connection) -> list[tuple[int, int]]:
    """Each user, with the id that takes their place."""
    return db.execute("SELECT user, anonymous FROM forgetting").fetchall()


def end_forgetting(db: Connection, user: int) -> None:
    db.execute("DELETE FROM forgetting WHERE user = ?", (user,))


def mark_removed(db: Connection, guild: int, now: float) -> None:
    db.execute("INSERT INTO removals VALUES (?, ?) ON CONFLICT DO NOTHING", (guild, now))


def mark_present(db: Connection, guild: int) -> None:
    db.execute("DELETE FROM removals WHERE guild = ?", (guild,))


def mark_all(db: Connection, present: Collection[int], now: float, shards: Shards = WHOLE) -> None:
    """Every stored server of these shards that isn't among these counts as removed."""
    tables = ("tables", *_OF_A_SERVER)
    query = " UNION ".join(f"SELECT guild FROM {table} WHERE {on(shards)}" for table in tables)
    for (guild,) in db.execute(query).fetchall():
        if guild in present:
            mark_present(db, guild)
        else:
            mark_removed(db, guild, now)


def first_removed(db: Connection, shards: Shards = WHOLE) -> tuple[int, float] | None:
    query = f"SELECT guild, removed_at FROM removals WHERE {on(shards)} ORDER BY removed_at LIMIT 1"
    found: tuple[int, float] | None = db.execute(query).fetchone()
    return found


def erase_some_tables(db: Connection, guild: int, limit: int) -> list[str]:
    """With their results. Returns their ids."""
    query = "SELECT id FROM tables WHERE guild = ? ORDER BY number LIMIT ?"
    ids = db.execute(query, (guild, limit)).fetchall()
    results = "SELECT id FROM results WHERE table_id = ?1"
    # A daily's score outlives its server, and only its result says that it was voided.
    voided = f"SELECT user FROM outcomes WHERE result IN ({results} AND void)"
    query = f"UPDATE dailies SET score = NULL WHERE table_id = ?1 AND user IN ({voided})"
    db.executemany(query, ids)
    db.executemany(f"DELETE FROM outcomes WHERE result IN ({results})", ids)
    for table in ("results", "log", "shares", "sitters"):
        db.executemany(f"DELETE FROM {table} WHERE table_id = ?", ids)
    db.executemany("DELETE FROM tables WHERE id = ?", ids)
    return [table_id for (table_id,) in ids]


def erase_server(db: Connection, guild: int) -> None:
    """What is left once its tables have gone."""
    totals.erase(db, guild)
    for table in _OF_A_SERVER:
        db.execute(f"DELETE FROM {table} WHERE guild = ?", (guild,))
