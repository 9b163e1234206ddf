"""What is waiting to be posted, and where a server wants it."""

from bot.bulletins import Bulletin, Kind, Outreach
from bot.shards import WHOLE, Shards
from bot.store._sharded import on
from bot.store.connection import Connection

_IS = "(guild, kind, subject, user) = (?, ?, ?, ?)"


def add(db: Connection, bulletin: Bulletin) -> bool:
    """False if it has been added before."""
    query = "INSERT INTO bulletins VALUES (?, ?, ?, ?, ?, ?, FALSE) ON CONFLICT DO NOTHING"
    return bool(db.execute(query, bulletin).rowcount)


def remove(db: Connection, bulletin: Bulletin) -> None:
    db.execute(f"DELETE FROM bulletins WHERE {_IS}", bulletin[:4])


def waiting(db: Connection, shards: Shards = WHOLE) -> list[Bulletin]:
    fields = ", ".join(Bulletin._fields)
    rows = db.execute(f"SELECT {fields} FROM bulletins WHERE NOT taken AND {on(shards)}")
    return [Bulletin(guild, Kind(kind), *rest) for guild, kind, *rest in rows]


def set_taken(db: Connection, bulletin: Bulletin, taken: bool) -> bool:
    """False if it was so already."""
    query = f"UPDATE bulletins SET taken = ? WHERE taken != ? AND {_IS}"
    return bool(db.execute(query, (taken, taken, *bulletin[:4])).rowcount)


def drop_ended(db: Connection, guild: int) -> None:
    """Everything that was kept about tables that are over."""
    live = "(SELECT id FROM tables WHERE live AND guild = :guild)"
    asked = {"guild": guild, "week": Kind.WEEK, "podium": Kind.PODIUM}
    db.execute(f"DELETE FROM seat_requests WHERE guild = :guild AND table_id NOT IN {live}", asked)
    db.execute(
        "DELETE FROM bulletins WHERE guild = :guild AND kind NOT IN (:week, :podium)"
        f" AND subject NOT IN {live}",
        asked,
    )


def outreach(db: Connection, guild: int) -> Outreach:
    query = "SELECT call_role, summary_channel FROM outreach WHERE guild = ?"
    return Outreach(*db.execute(query, (guild,)).fetchone() or ())


def set_call_role(db: Connection, guild: int, role: int) -> None:
    db.execute("INSERT INTO outreach (guild) VALUES (?) ON CONFLICT DO NOTHING", (guild,))
    db.execute("UPDATE outreach SET call_role = ? WHERE guild = ?", (role, guild))


def set_summary(db: Connection, guild: int, channel: int, language: str, last_week: int) -> None:
    db.execute("INSERT INTO outreach (guild) VALUES (?) ON CONFLICT DO NOTHING", (guild,))
    query = (
        "UPDATE outreach SET (summary_channel, language, summarised) = (?, ?, ?) WHERE guild = ?"
    )
    db.execute(query, (channel, language, last_week, guild))


def add_summaries(db: Connection, monday: int, shards: Shards = WHOLE) -> None:
    """For each server that wants one, hasn't had this week's, and finished a match in it."""
    owed = f"summary_channel != 0 AND summarised < :monday AND {on(shards)}"
    asked = {"monday": monday, "kind": Kind.WEEK, "subject": str(monday)}
    db.execute(
        "INSERT INTO bulletins SELECT guild, :kind, :subject, 0, summary_channel, language, FALSE"
        f" FROM outreach WHERE {owed} AND EXISTS (SELECT 1 FROM results"
        " WHERE results.guild = outreach.guild AND day BETWEEN :monday AND :monday + 6)"
        " ON CONFLICT DO NOTHING",
        asked,
    )
    db.execute(f"UPDATE outreach SET summarised = :monday WHERE {owed}", asked)
