"""The invitations that people have lately sent, and that weren't taken up."""

from bot.store import meta
from bot.store.connection import Connection


def _marks(db: Connection, guild: int, sender: int, receiver: int) -> tuple[int, str, str]:
    return guild, meta.mark(db, "invites", guild, sender), meta.mark(db, "invited", guild, receiver)


def counts(db: Connection, guild: int, sender: int, receiver: int) -> tuple[int, int, int]:
    """From the one to the other, from the one to anybody, and from anybody to the other."""
    between, sent, received = db.execute(
        "SELECT count(*) FILTER (WHERE sender = ?2 AND receiver = ?3),"
        " count(*) FILTER (WHERE sender = ?2), count(*) FILTER (WHERE receiver = ?3)"
        " FROM invitations WHERE guild = ?1",
        _marks(db, guild, sender, receiver),
    ).fetchone()
    return between, sent, received


def add(db: Connection, guild: int, sender: int, receiver: int, wall: float) -> None:
    query = "INSERT INTO invitations VALUES (?, ?, ?, ?)"
    db.execute(query, (*_marks(db, guild, sender, receiver), wall))


def taken_up(db: Connection, guild: int, sender: int, receiver: int) -> None:
    query = "DELETE FROM invitations WHERE (guild, sender, receiver) = (?, ?, ?)"
    db.execute(query, _marks(db, guild, sender, receiver))


def drop_before(db: Connection, wall: float) -> None:
    db.execute("DELETE FROM invitations WHERE sent_at <= ?", (wall,))
