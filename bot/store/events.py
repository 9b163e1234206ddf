"""Saving, loading and finding tournaments, and the titles won in them."""

import json
from collections.abc import Iterable

from bot.errors import StoreError
from bot.shards import WHOLE, Shards
from bot.store import members, meta, results
from bot.store._sharded import on
from bot.store._typed_json import reader_of, written
from bot.store.connection import Connection
from bot.tables.model import Denied
from bot.tournaments import honours
from bot.tournaments.honours import Title
from bot.tournaments.model import Event

_LIVE_IN_A_SERVER = 10
_LISTED = 25


class StaleEvent(StoreError):
    """The event has changed since it was read, or a new one's id is taken."""


def load(db: Connection, event_id: str) -> Event | None:
    """Raises ValueError if what is stored is no longer an event."""
    row = db.execute("SELECT document FROM events WHERE id = ?", (event_id,)).fetchone()
    try:
        return row and reader_of(Event)(json.loads(row[0]))  # type: ignore[no-any-return]
    except (TypeError, KeyError, AttributeError) as error:
        raise ValueError from error


def check_room(db: Connection, guild: int) -> None:
    query = "SELECT count(*) FROM events WHERE guild = ? AND pending = 1 AND live = 1"
    if db.execute(query, (guild,)).fetchone()[0] >= _LIVE_IN_A_SERVER:
        raise Denied("cup-too-many", limit=_LIVE_IN_A_SERVER)


def save(db: Connection, before: Event | None, after: Event) -> Event:
    """Returns it with its number and its new revision."""
    if before is None:
        after = _insert(db, after)
    saved = after._replace(revision=after.revision + 1)
    updated = db.execute(
        "UPDATE events SET (revision, live, pending, channel, message, document)"
        " = (?, ?, ?, ?, ?, ?) WHERE id = ? AND revision = ?",
        (
            saved.revision,
            int(saved.live),
            int(saved.pending),
            saved.channel,
            saved.message,
            json.dumps(written(saved), separators=(",", ":")),
            saved.id,
            after.revision,
        ),
    )
    if not updated.rowcount:
        raise StaleEvent(saved.id)
    was, now = before.named if before else set(), saved.named
    gone = [(user, saved.id) for user in was - now]
    db.executemany("DELETE FROM event_people WHERE person = ? AND event_id = ?", gone)
    added = [(user, saved.id, saved.guild) for user in now - was]
    db.executemany("INSERT INTO event_people VALUES (?, ?, ?)", added)
    if not saved.live or (before and not before.live):
        db.execute("DELETE FROM titles WHERE event_id = ?", (saved.id,))
        db.executemany("INSERT INTO titles VALUES (?,?,?,?,?,?,?,?,?)", honours.titles(saved))
    return saved


def _insert(db: Connection, event: Event) -> Event:
    last = db.execute("SELECT max(number) FROM events WHERE guild = ?", (event.guild,)).fetchone()
    event = event._replace(number=(last[0] or 0) + 1)
    inserted = db.execute(
        "INSERT INTO events VALUES (?, ?, ?, ?, 0, 0, 0, NULL, '') ON CONFLICT DO NOTHING",
        (event.id, event.guild, event.number, event.revision),
    )
    if not inserted.rowcount:
        raise StaleEvent(event.id)
    return event


def erase(db: Connection, event_id: str) -> None:
    db.execute("DELETE FROM events WHERE id = ?", (event_id,))
    for table in ("event_people", "titles"):
        db.execute(f"DELETE FROM {table} WHERE event_id = ?", (event_id,))


def _ids(rows: Iterable[tuple[str]]) -> list[str]:
    return [found for (found,) in rows]


def pending(db: Connection, shards: Shards = WHOLE) -> list[str]:
    return _ids(db.execute(f"SELECT id FROM events WHERE pending = 1 AND {on(shards)}"))


def newest(db: Connection, guild: int) -> list[str]:
    """The live ones first."""
    query = "SELECT id FROM events WHERE guild = ? ORDER BY live DESC, number DESC LIMIT ?"
    return _ids(db.execute(query, (guild, _LISTED)))


def of_server(db: Connection, guild: int) -> list[str]:
    return _ids(db.execute("SELECT id FROM events WHERE guild = ?", (guild,)))


def naming(db: Connection, user: int, shards: Shards = WHOLE) -> list[str]:
    query = f"SELECT event_id FROM event_people WHERE person = ? AND {on(shards)}"
    return _ids(db.execute(query, (user,)))


def mark_of(db: Connection, event_id: str, user: int) -> int:
    """A keyed hash by which one event can know someone without naming them."""
    return -1 - int(meta.mark(db, "entrant", event_id, user)[:15], 16)


def live_in(db: Connection, guild: int) -> list[str]:
    query = "SELECT id FROM events WHERE guild = ? AND pending = 1 AND live = 1"
    return _ids(db.execute(query, (guild,)))


def by_messages(db: Connection, messages: Iterable[int]) -> list[tuple[str, int]]:
    query = "SELECT id, message FROM events WHERE message = ? AND live = 1"
    return [row for message in messages for row in db.execute(query, (message,))]


def voided(db: Connection, table_ids: Iterable[str]) -> list[str]:
    query = "SELECT table_id FROM results WHERE table_id = ? AND void"
    return _ids(row for table_id in table_ids for row in db.execute(query, (table_id,)))


def ratings(db: Connection, event: Event) -> dict[int, float]:
    game = event.plan.game_key
    return {user: results.rating_of(db, event.guild, game, user).mu for user in event.named}


def titles(db: Connection, guild: int) -> list[Title]:
    """The newest first."""
    query = "SELECT * FROM titles WHERE guild = ? ORDER BY won_at DESC, event_number DESC, person"
    return list(map(Title._make, db.execute(query, (guild,))))


def shown_titles(db: Connection, guild: int) -> list[Title]:
    """Under people's latest names, and without those who are left out of the standings."""
    found = titles(db, guild)
    out = {user for user, _ in members.left_out(db, guild)}
    names = {user: members.name_of(db, guild, user) for user in {title.user for title in found}}
    return [t._replace(name=names[t.user] or t.name) for t in found if t.user not in out]
