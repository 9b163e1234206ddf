"""The people of a server's standings, and forgetting them."""

from collections.abc import Iterable
from sqlite3 import Connection


def remember(db: Connection, guild: int, user: int, name: str) -> None:
    db.execute(
        "INSERT INTO members (user, guild, name) VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name",
        (user, guild, name),
    )


def name_of(db: Connection, guild: int, user: int) -> str:
    query = "SELECT name FROM members WHERE user = ? AND guild = ?"
    row = db.execute(query, (user, guild)).fetchone()
    return row[0] if row else ""


def left_out(db: Connection, guild: int) -> list[tuple[int, str]]:
    query = "SELECT user, name FROM members WHERE guild = ? AND left_out ORDER BY name"
    return db.execute(query, (guild,)).fetchall()


def toggle_left_out(db: Connection, guild: int, people: Iterable[tuple[int, str]]) -> None:
    for user, name in people:
        remember(db, guild, user, name)
        query = "UPDATE members SET left_out = NOT left_out WHERE user = ? AND guild = ?"
        db.execute(query, (user, guild))


def forget(db: Connection, user: int, anonymous: int) -> None:
    """Everything outside the tables themselves. Their results stay, under the anonymous id."""
    db.execute("UPDATE outcomes SET user = ? WHERE user = ?", (anonymous, user))
    db.execute("UPDATE ratings SET user = ? WHERE user = ?", (anonymous, user))
    db.execute("DELETE FROM tallies WHERE partner != 0 AND partner = ?", (user,))
    for table in ("tallies", "members", "people", "dailies", "sitters"):
        db.execute(f"DELETE FROM {table} WHERE user = ?", (user,))
