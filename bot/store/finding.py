"""Finding tables, and the limits on how many there may be."""

from collections.abc import Iterable

from bot.shards import WHOLE, Shards
from bot.store._sharded import on
from bot.store.connection import Connection
from bot.tables.model import Denied

TABLES_A_PERSON = 25
TABLES_A_CHANNEL = 50
TABLES_A_SERVER = 1000
LISTED = 25

_PLAYING = "FROM sitters JOIN tables ON id = table_id WHERE user = ? AND playing AND live"


def _ids(rows: Iterable[tuple[str]]) -> list[str]:
    return [table_id for (table_id,) in rows]


def check_person_limit(db: Connection, guild: int, user: int) -> None:
    query = f"SELECT count(*) {_PLAYING} AND guild = ? AND channel IS NOT NULL"
    if db.execute(query, (user, guild)).fetchone()[0] >= TABLES_A_PERSON:
        raise Denied("limit-person", limit=TABLES_A_PERSON)


def check_room(db: Connection, guild: int, channel: int, host: int) -> None:
    check_person_limit(db, guild, host)
    in_server, in_channel = db.execute(
        "SELECT count(channel), count(*) FILTER (WHERE ?1 IN (channel, parent)) FROM tables"
        " WHERE live AND guild = ?2",
        (channel, guild),
    ).fetchone()
    if in_channel >= TABLES_A_CHANNEL:
        raise Denied("limit-channel", limit=TABLES_A_CHANNEL)
    if in_server >= TABLES_A_SERVER:
        raise Denied("limit-server", limit=TABLES_A_SERVER)


def stalest_empty_lobby(db: Connection, guild: int, channel: int | None) -> str | None:
    """One that only its host has joined: in a channel and its threads, or anywhere."""
    row = db.execute(
        "SELECT id FROM tables INDEXED BY tables_live WHERE live AND guild = ?1 AND phase = 'lobby'"
        " AND (channel = ?2 OR parent = ?2 OR ?2 IS NULL)"
        " AND (SELECT count(*) FROM sitters WHERE table_id = id AND playing) = 1"
        " ORDER BY due_at NULLS FIRST, number LIMIT 1",
        (guild, channel),
    ).fetchone()
    return row[0] if row else None


def due(
    db: Connection, now: float, limit: int, shards: Shards = WHOLE
) -> tuple[list[str], float | None]:
    """The tables that are due, and when the next one will be."""
    where = f"FROM tables WHERE {on(shards)} AND due_at"
    rows = db.execute(f"SELECT id {where} <= ? ORDER BY due_at LIMIT ?", (now, limit))
    later = db.execute(f"SELECT due_at {where} > ? ORDER BY due_at LIMIT 1", (now,)).fetchone()
    return _ids(rows), later[0] if later else None


def playing_and_due(db: Connection, by: float, shards: Shards = WHOLE) -> list[str]:
    wanted = f"due_at <= ? AND phase = 'playing' AND {on(shards)}"
    return _ids(db.execute(f"SELECT id FROM tables WHERE {wanted} ORDER BY due_at", (by,)))


def unshown(db: Connection, shards: Shards = WHOLE) -> list[tuple[str, bool]]:
    """The tables with something left to post or delete, and whether that is the table itself."""
    wanted = f"(shown < revision OR untidy) AND {on(shards)}"
    return db.execute(f"SELECT id, shown < revision FROM tables WHERE {wanted}").fetchall()


def playing(db: Connection, user: int, guild: int | None = None) -> list[str]:
    """A person's live tables: everywhere, or in one server along with their private ones."""
    query = (
        f"SELECT id {_PLAYING} AND (guild = ?2 OR ?2 IS NULL OR channel IS NULL) ORDER BY number"
    )
    return _ids(db.execute(query, (user, guild)))


def naming(db: Connection, user: int) -> list[str]:
    return _ids(db.execute("SELECT table_id FROM sitters WHERE user = ?", (user,)))


def lobbies(db: Connection, guild: int) -> list[str]:
    query = (
        "SELECT id FROM tables INDEXED BY tables_live WHERE live AND guild = ? AND phase = 'lobby'"
        " ORDER BY number DESC LIMIT ?"
    )
    return _ids(db.execute(query, (guild, LISTED)))


def public_live(db: Connection, guild: int, channel: int) -> list[str]:
    """The newest, with those in this channel first."""
    query = (
        "SELECT id FROM tables WHERE live AND guild = ? AND channel IS NOT NULL"
        " ORDER BY channel = ? DESC, number DESC LIMIT ?"
    )
    return _ids(db.execute(query, (guild, channel, LISTED)))


def shown_in(db: Connection, guild: int, channel: int | None = None) -> list[tuple[str, int]]:
    """The live tables of a channel and its threads, or of the server, with their channels."""
    query = (
        "SELECT id, channel FROM tables WHERE live AND guild = ?1 AND channel IS NOT NULL"
        " AND (channel = ?2 OR parent = ?2 OR ?2 IS NULL)"
    )
    return db.execute(query, (guild, channel)).fetchall()


def out_of_reach(db: Connection, guild: int) -> list[str]:
    """The live tables that may have lost their channel: such a table's stored revision is 0."""
    query = (
        "SELECT id FROM tables WHERE live AND guild = ? AND channel IS NOT NULL AND revision = 0"
    )
    return _ids(db.execute(query, (guild,)))


def by_messages(db: Connection, messages: Iterable[int]) -> list[tuple[str, int]]:
    query = "SELECT id, message FROM tables WHERE live AND message = ?"
    return [row for message in messages for row in db.execute(query, (message,))]


def by_number(db: Connection, guild: int, number: int) -> str:
    query = "SELECT id FROM tables WHERE guild = ? AND number = ?"
    for table_id in _ids(db.execute(query, (guild, number))):
        return table_id
    raise Denied("no-such-table")
