"""Who has asked to be called to a lobby, and who has been."""

from collections.abc import Iterable

from bot.store.connection import Connection


def wish_of(db: Connection, guild: int, user: int, wall: float) -> list[tuple[str, float | None]]:
    """Each family of games, with when the wish ends."""
    query = (
        "SELECT family, ends_at FROM callees WHERE guild = ? AND user = ?"
        " AND (ends_at IS NULL OR ends_at > ?) ORDER BY family"
    )
    return db.execute(query, (guild, user, wall)).fetchall()


def set_wish(
    db: Connection, guild: int, user: int, families: Iterable[str], ends_at: float | None
) -> None:
    db.execute("DELETE FROM callees WHERE guild = ? AND user = ?", (guild, user))
    rows = [(guild, family, user, ends_at) for family in families]
    db.executemany("INSERT INTO callees VALUES (?, ?, ?, ?)", rows)


def drop_old(db: Connection, wall: float, called_before: float) -> None:
    db.execute("DELETE FROM callees WHERE ends_at <= ?", (wall,))
    db.execute("DELETE FROM calls WHERE called_at <= ?", (called_before,))


def willing(db: Connection, guild: int, family: str) -> list[int]:
    """Those who asked for a few hours first, since they are about; then the least called."""
    query = (
        "SELECT user FROM callees WHERE guild = ? AND family = ? ORDER BY ends_at IS NULL,"
        " (SELECT count(*) FROM calls WHERE (guild, user) = (callees.guild, callees.user)),"
        " random()"
    )
    return [user for (user,) in db.execute(query, (guild, family))]


def times_called(db: Connection, guild: int, user: int) -> int:
    query = "SELECT count(*) FROM calls WHERE guild = ? AND user = ?"
    return int(db.execute(query, (guild, user)).fetchone()[0])


def add_calls(db: Connection, guild: int, table_id: str, users: Iterable[int], wall: float) -> None:
    rows = [(guild, user, table_id, wall) for user in users]
    db.executemany("INSERT INTO calls VALUES (?, ?, ?, ?)", rows)


def called_to(db: Connection, guild: int, table_id: str) -> list[int]:
    query = "SELECT user FROM calls WHERE guild = ? AND table_id = ? ORDER BY user"
    return [user for (user,) in db.execute(query, (guild, table_id))]
