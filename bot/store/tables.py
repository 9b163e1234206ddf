"""Saving and loading tables."""

from collections.abc import Callable
from typing import TypeAlias

from bot.shards import WHOLE, Shards
from bot.store import clocks, finding, news
from bot.store._sharded import on
from bot.store.codec import decode_table, encode_entry, encode_table
from bot.store.connection import AnyDatabase, Connection
from bot.tables.clock import Clock
from bot.tables.clocks import Clocks
from bot.tables.model import Table
from bot.tables.schedule import next_due, untidy
from bot.tables.service import CorruptTable, StaleTable

# Takes the table before a change and after it, and the wall time. Returns it as it was saved.
Commit: TypeAlias = Callable[[Connection, Table | None, Table, float], Table]


class SqlTableStore:
    def __init__(
        self,
        database: AnyDatabase,
        clock: Clock,
        commit: Commit | None = None,
        shard_clocks: Clocks | None = None,
    ) -> None:
        self._commit = commit or save_table
        self._database = database
        self._clocks = shard_clocks or Clocks(clock)
        self._shown: dict[str, int] = {}

    async def load(self, table_id: str) -> Table | None:
        return await self._database.read(load_table, table_id)

    async def newest(self, table: Table) -> Table | None:
        """Another process's table as it is now. This sets the copy of its clock, too."""
        shards, clock = self._clocks.shards, self._clocks.of(table.guild)

        def read(db: Connection) -> tuple[Table | None, float | None, float | None]:
            row = db.execute("SELECT serial FROM tables WHERE id = ?", (table.id,)).fetchone()
            found = table if row and row[0] == table.serial else load_table(db, table.id)
            shard = shards.of(table.guild)
            at, lag = clocks.published(db, shard, shards.count)
            return found, at, lag if self._database.neighbours.is_held(db, shard) else None

        found, at, lag = await self._database.read(read)
        if lag is None:
            clock.stop(at)
        else:
            clock.run_behind(lag)
        return found

    async def save(self, before: Table | None, after: Table) -> Table:
        shown, self._shown = self._shown, {}
        shards, clock = self._clocks.shards, self._clocks.of(after.guild)
        now, wall, own = clock.now(), clock.wall(), shards.serves(after.guild)
        after = after if own else after._replace(afar=True)

        def transaction(db: Connection) -> Table:
            if own:
                clocks.save(db, shards.of(after.guild), shards.count, now)
            _mark_shown(db, shown)
            saved = self._commit(db, before, after, wall)
            if saved.afar and shards.shared:
                news.tell(db, _news_of(before, saved))
            return saved

        return await self._database.write_in(after.guild, transaction)

    async def save_clock(self) -> None:
        shown, self._shown = self._shown, {}
        shards = self._clocks.shards
        readings = [
            (shard, clock.now(), clock.on_wall(0) if clock.running else None)
            for shard, clock in self._clocks.served.items()
        ]

        def transaction(db: Connection) -> None:
            for shard, now, lag in readings:
                clocks.save(db, shard, shards.count, now)
                if shards.shared:
                    clocks.publish(db, shard, shards.count, lag)
            _mark_shown(db, shown)

        # It decides nothing, so it needs no server to itself: 0 is none.
        await self._database.write_in(0, transaction)

    def mark_shown(self, table_id: str, revision: int) -> None:
        """Saved with the next write. If that is lost, a restart shows the table once more."""
        self._shown[table_id] = revision

    async def erase_if_corrupt(self, table_id: str) -> None:
        await self._database.write(_erase_if_corrupt, table_id)

    async def set_aside(self, table_id: str) -> None:
        """Only its own process may: to another, of an older release, it may only seem corrupt."""
        await self._database.write(_set_aside, table_id, self._clocks.shards)

    async def due(self, now: float, limit: int) -> tuple[list[str], float | None]:
        return await self._database.read(finding.due, now, limit)

    async def due_on(self, shard: int, limit: int) -> tuple[list[str], float | None]:
        now, only = self._clocks.served[shard].now(), self._clocks.shards.only(shard)
        return await self._database.read(finding.due, now, limit, only)


def load_table(db: Connection, table_id: str) -> Table | None:
    row = db.execute("SELECT phase, document FROM tables WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        return None
    if row[0] == "corrupt":
        raise CorruptTable("found earlier")
    entries = db.execute("SELECT entry FROM log WHERE table_id = ? ORDER BY place", (table_id,))
    return decode_table(row[1], [entry for (entry,) in entries])


def save_table(db: Connection, before: Table | None, after: Table, wall: float) -> Table:
    """The released name of the use cases' `commit`."""
    from bot.usecases._commit import commit

    return commit(db, before, after, wall)


def claim(db: Connection, before: Table | None, after: Table) -> Table:
    """Gives a change its serial, and a new table its number, unless another came first."""
    if before is None:
        last = db.execute("SELECT max(number) FROM tables WHERE guild = ?", (after.guild,))
        after = after._replace(number=(last.fetchone()[0] or 0) + 1, serial=0)
        claimed = db.execute(
            "INSERT INTO tables (id, guild, number, phase, live, revision, untidy, document)"
            " VALUES (?, ?, ?, '', FALSE, 0, FALSE, '') ON CONFLICT DO NOTHING",
            (after.id, after.guild, after.number),
        )
    else:
        after = after._replace(serial=before.serial + 1)
        query = "UPDATE tables SET serial = ? WHERE id = ? AND serial = ?"
        claimed = db.execute(query, (after.serial, after.id, before.serial))
    if not claimed.rowcount:
        raise StaleTable(after.id)
    return after


def write_table(db: Connection, before: Table | None, after: Table) -> None:
    """Writes a change that has been claimed."""
    was, now = _sitters(before), _sitters(after)
    if was != now:
        db.executemany("DELETE FROM sitters WHERE (user, playing, table_id) = (?, ?, ?)", was - now)
        db.executemany("INSERT INTO sitters VALUES (?, ?, ?)", now - was)
    saved = len(before.started.log) if before and before.started else 0
    added = after.started.log[saved:] if after.started else ()
    rows = [(after.id, place, encode_entry(entry)) for place, entry in enumerate(added, saved)]
    db.executemany("INSERT INTO log VALUES (?, ?, ?)", rows)
    _update(db, after)


def amend(db: Connection, table_id: str, change: Callable[[Table], Table]) -> None:
    """Changes a table that has ended, without the cost of replaying its match."""
    query = "SELECT phase, document FROM tables WHERE id = ? AND NOT live"
    for phase, document in db.execute(query, (table_id,)).fetchall():
        if phase == "corrupt":
            raise CorruptTable("found earlier")
        before = decode_table(document, ())
        write_table(db, before, claim(db, before, change(before)))


def erase_unreadable(db: Connection, table_id: str) -> None:
    """A table that can't be read can't be made anonymous either."""
    _set_aside(db, table_id)
    _erase_if_corrupt(db, table_id)
    db.execute("DELETE FROM sitters WHERE table_id = ?", (table_id,))


def _update(db: Connection, table: Table) -> None:
    due, place = next_due(table), table.place
    public = place.channel is not None and place.lost_at is None
    db.execute(
        "UPDATE tables SET (phase, live, channel, parent, message, due_at, revision, untidy,"
        " document) = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
        (
            table.phase,
            table.live,
            place.channel,
            place.parent,
            place.message,
            due.at if due else None,
            table.revision if public else 0,
            untidy(table),
            encode_table(table),
            table.id,
        ),
    )


def _sitters(table: Table | None) -> set[tuple[int, bool, str]]:
    if table is None:
        return set()
    players = table.players
    named = (*(seat.user or seat.kept_for for seat in table.seats), *table.seated_before)
    mentioned = (notice.user for notice in table.place.notices)
    return {(user, user in players, table.id) for user in (*named, *mentioned) if user > 0}


def _news_of(before: Table | None, after: Table) -> news.News:
    return news.News(
        news.About.TABLE,
        table=after.id,
        guild=after.guild,
        revised=before is None or before.revision != after.revision,
        follows="" if before else after.series.follows,
    )


def _mark_shown(db: Connection, shown: dict[str, int]) -> None:
    marks = [(revision, table_id) for table_id, revision in shown.items()]
    db.executemany("UPDATE tables SET shown = ? WHERE id = ?", marks)


def _erase_if_corrupt(db: Connection, table_id: str) -> None:
    db.execute("UPDATE tables SET document = '' WHERE id = ? AND phase = 'corrupt'", (table_id,))


def _set_aside(db: Connection, table_id: str, shards: Shards = WHOLE) -> None:
    db.execute(
        "UPDATE tables SET phase = 'corrupt', live = FALSE, due_at = NULL, revision = 0,"
        f" untidy = FALSE WHERE id = ? AND {on(shards)}",
        (table_id,),
    )
