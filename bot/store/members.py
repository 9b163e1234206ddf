"""The people of a server's standings, and forgetting them."""

from collections.abc import Iterable

from bot.shards import Shards
from bot.store import meta
from bot.store._sharded import on
from bot.store.connection import Connection, at_most

_SITTING = "FROM sitters CROSS JOIN tables ON id = table_id WHERE user = ?"


def _mark(db: Connection, guild: int, user: int) -> tuple[int, str]:
    return guild, meta.mark(db, "left out", guild, user)


def remember(db: Connection, guild: int, user: int, name: str) -> None:
    if not rename(db, guild, user, name):
        query = "DELETE FROM left_out_marks WHERE (guild, mark) = (?, ?)"
        was_left_out = db.execute(query, _mark(db, guild, user)).rowcount
        query = "INSERT INTO members (user, guild, name, left_out) VALUES (?, ?, ?, ?)"
        db.execute(query, (user, guild, name, was_left_out))


def rename(db: Connection, guild: int, user: int, name: str) -> bool:
    """False for someone who isn't in the standings."""
    query = "UPDATE members SET name = ? WHERE user = ? AND guild = ?"
    return bool(db.execute(query, (name, user, guild)).rowcount)


def everyone(db: Connection, guild: int) -> list[tuple[int, str, bool]]:
    """Each with their name, and whether they are left out."""
    query = "SELECT user, name, left_out FROM members WHERE guild = ? ORDER BY name, user"
    return db.execute(query, (guild,)).fetchall()


def tables_naming(db: Connection, user: int, *, live: bool, limit: int = -1) -> list[str]:
    query = f"SELECT id {_SITTING} AND live = ? ORDER BY playing, table_id LIMIT ?"
    return [table_id for (table_id,) in db.execute(query, (user, live, at_most(limit)))]


def live_tables_naming(db: Connection, user: int, shards: Shards) -> list[str]:
    query = f"SELECT id {_SITTING} AND live AND {on(shards)}"
    return [table_id for (table_id,) in db.execute(query, (user,))]


def live_tables_of(db: Connection, guild: int, user: int) -> list[str]:
    query = f"SELECT id {_SITTING} AND guild = ? AND live"
    return [table_id for (table_id,) in db.execute(query, (user, guild))]


def name_of(db: Connection, guild: int, user: int) -> str:
    query = "SELECT name FROM members WHERE user = ? AND guild = ?"
    row = db.execute(query, (user, guild)).fetchone()
    return row[0] if row else ""


def left_out(db: Connection, guild: int) -> list[tuple[int, str]]:
    query = "SELECT user, name FROM members WHERE guild = ? AND left_out ORDER BY name, user"
    return db.execute(query, (guild,)).fetchall()


def toggle_left_out(db: Connection, guild: int, people: Iterable[tuple[int, str]]) -> None:
    for user, name in people:
        # Someone left out and then forgotten is on no list, so the manager means to leave them out.
        listed = "SELECT 1 FROM members WHERE user = ? AND guild = ? AND left_out"
        out = db.execute(listed, (user, guild)).fetchone() is None
        remember(db, guild, user, name)
        query = "UPDATE members SET left_out = ? WHERE user = ? AND guild = ?"
        db.execute(query, (out, user, guild))


def forget(db: Connection, user: int, anonymous: int) -> None:
    """Everything outside the tables themselves. Their results stay, under the anonymous id."""
    left_out_of = db.execute("SELECT guild FROM members WHERE user = ? AND left_out", (user,))
    marks = [_mark(db, guild, user) for (guild,) in left_out_of.fetchall()]
    db.executemany("INSERT INTO left_out_marks VALUES (?, ?) ON CONFLICT DO NOTHING", marks)
    db.execute("UPDATE outcomes SET user = ? WHERE user = ?", (anonymous, user))
    db.execute("UPDATE ratings SET user = ? WHERE user = ?", (anonymous, user))
    db.execute("DELETE FROM tallies WHERE partner != 0 AND partner = ?", (user,))
    company = ("callees", "calls", "seat_requests", "bulletins")
    for table in ("tallies", "members", "people", "dailies", "sitters", *company):
        db.execute(f"DELETE FROM {table} WHERE user = ?", (user,))
