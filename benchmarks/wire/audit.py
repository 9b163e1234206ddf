"""Holding what people saw and tapped against what the database says happened."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from benchmarks.wire.layout import Layout, read_layout
from benchmarks.wire.stored import Database, reading
from benchmarks.wire.story import PUBLIC, WORDS, Sight, Story, Tap, fingerprint
from bot.edge.payloads import payload_of, scenes_in
from bot.screens.message import Reader
from bot.screens.panel import panel_screen
from bot.screens.table import table_screen
from bot.store.tables import load_table
from bot.tables.model import Phase, Table
from engine.match import FOR_PARTNER, Match, Moved, Noted
from engine.records.notation import read_move

_READER = Reader(WORDS)
_NOTHING_HAPPENED = {WORDS(key) for key in ("not-saved", "stale", "busy")}


class Arrival(NamedTuple):
    at: float
    version: int


def _expected(table: Table, viewer: int) -> int:
    if viewer == PUBLIC:
        screen = table_screen(table, _READER, 0)
    else:
        screen = panel_screen(table, table.own_seat(viewer), _READER, 0)
    payload = payload_of(screen, [b"" for _ in scenes_in(screen)])
    layout = read_layout(payload.components, [file.name for file in payload.files])
    return fingerprint(layout.texts, layout.alts)


def shows_publicly(layout: Layout, table: Table) -> bool:
    return bool(layout.texts) and fingerprint(layout.texts, layout.alts) == _expected(table, PUBLIC)


class Audit:
    """Replays a table's stored log, and finds each thing that was shown among its positions.

    `arrivals` is what each viewer saw, and `lost` is what was shown but isn't in the log.
    """

    def __init__(self, story: Story, table: Table | None) -> None:
        self.story = story
        self.positions: dict[int, Table] = {}
        self.arrivals: dict[int, list[Arrival]] = defaultdict(list)
        self.lost: list[str] = []
        self._moves: dict[int, Moved] = {}  # by the version at which each was made
        self._deal_ends: dict[int, int] = {}
        self._fingerprints: dict[tuple[int, int], int] = {}
        if table and table.started:
            self._replay(table)
        for viewer, sights in story.sights.items():
            for sight in sights:
                self._place(viewer, sight)

    def _replay(self, table: Table) -> None:
        match = Match.start(table.game, table.setup)
        for entry in table.match.log:
            if isinstance(entry, Moved):
                # An answer given for a computer partner is the move of the person who tapped it.
                last = match.log[-1]
                mover = last if isinstance(last, Noted) and last.what == FOR_PARTNER else entry
                self._moves[match.version] = entry._replace(seat=mover.seat)
            match = match.then(entry)
            phase = table.phase if match.over else Phase.PLAYING
            self.positions[match.version] = table._replace(started=match, phase=phase)
            if match.needs_deal:
                self._deal_ends[match.deals] = match.version

    def _looks(self, viewer: int, version: int) -> int | None:
        table = self.positions.get(version)
        if table and (viewer, version) not in self._fingerprints:
            self._fingerprints[viewer, version] = _expected(table, viewer)
        return self._fingerprints.get((viewer, version))

    def _place(self, viewer: int, sight: Sight) -> None:
        arrivals = self.arrivals[viewer]
        last = arrivals[-1].version if arrivals else 1
        # Forwards first, but a reply that was delayed may put an older position back.
        likely = (*range(last, len(self.positions) + 1), *range(last - 1, 0, -1))
        for version in likely if sight.version is None else (sight.version,):
            if self._looks(viewer, version) == sight.fingerprint:
                while (
                    sight.version is None and self._looks(viewer, version + 1) == sight.fingerprint
                ):
                    version += 1
                arrivals.append(Arrival(sight.at, version))
                return
        named = f"version {sight.version}" if sight.version else f"a position after version {last}"
        # A log that is long enough means that the screen differs, not that a move is missing.
        self.lost.append(
            f"Table {self.story.table_id} showed {viewer or 'everybody'} {named},"
            f" which its log of {len(self.positions)} versions doesn't hold"
        )

    def version_of(self, tap: Tap) -> int:
        """The version that was on the screen when it was made."""
        return tap.version if tap.move else self._deal_ends.get(tap.version, len(self.positions))

    def stored(self, tap: Tap) -> bool:
        version = self.version_of(tap)
        if not tap.move or version not in self._moves:
            return version + 1 in self.positions
        table, (seat, move) = self.positions[version], self._moves[version]
        same = read_move(tap.move, table.game.pack).in_any_order() == move.in_any_order()
        return same and table.seats[seat].user == tap.interaction.user.id

    def swallowed(self) -> list[str]:
        """Taps that were acknowledged, and then neither made nor refused."""
        return [
            f"Table {self.story.table_id} took a tap at version {self.version_of(tap)} in silence"
            for tap in self.story.taps
            if tap.interaction.acknowledged_at and not (tap.interaction.refusal or self.stored(tap))
        ]

    def untapped(self) -> list[str]:
        """People's moves that no tap at that version accounts for, as when one is made twice."""
        tapped = {tap.version for tap in self.story.taps if tap.move and self.stored(tap)}
        return [
            f"Table {table.id} holds a move at version {version} that nobody tapped"
            for version, moved in self._moves.items()
            if (table := self.positions[version]).seats[moved.seat].person
            and version not in tapped
            and not table.game.forced(table.match.state)
        ]

    def disowned(self) -> list[str]:
        """People's moves that were made, though every tap for them was told that it did nothing."""
        told: dict[int, set[str]] = defaultdict(set)
        for tap in self.story.taps:
            if tap.move and tap.version in self._moves and self.stored(tap):
                told[tap.version].add(tap.interaction.refusal)
        return [
            f"Table {table.id} holds a move at version {version}, whose player was told {refusals}"
            for version, refusals in told.items()
            if refusals <= _NOTHING_HAPPENED
            and not (table := self.positions[version]).game.forced(table.match.state)
        ]


def audits(database: Database, stories: Iterable[Story]) -> Iterator[Audit]:
    with reading(database) as db:
        stored = [(story, load_table(db, story.table_id)) for story in stories]
    return starmap(Audit, stored)


def live_tables(database: Database, channels: Sequence[int]) -> list[Table]:
    with reading(database) as db:
        rows = db.execute("SELECT id, channel FROM tables WHERE live").fetchall()
        tables = (load_table(db, table_id) for table_id, channel in rows if channel in channels)
        return [table for table in tables if table]


def moves_stored(database: Database) -> int:
    with reading(database) as db:
        return int(db.execute("SELECT count(*) FROM log WHERE entry LIKE 'move %'").fetchone()[0])
