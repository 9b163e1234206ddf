"""Telling people what their absence costs, and offering to move a lobby that is out of reach."""

from collections.abc import Sequence

from bot.screens.finding import link_to
from bot.screens.ids import make_id
from bot.screens.message import Block, Button, Colour, Reader, Row, Screen, moment
from bot.screens.position import title_of
from bot.tables.model import Table
from bot.tables.schedule import LAST_CALL, forfeit_at

# What fits under the longest list of tables.
_OFFERED = 1


def absence_screen(table: Table, user: int, cause: float, reader: Reader, lag: float) -> Screen:
    words, closes = reader.words, forfeit_at(table)
    about = {"mention": f"<@{user}>", "table": link_to(table, reader)}
    if closes is None:
        text = words("notice-stand-in", **about)
    else:
        key = "notice-last-call" if cause == LAST_CALL else "notice-paused"
        text = words(key, **about, time=moment(closes + lag))
    return [text, Row([Button(words("button-back"), make_id("back", table.id), Colour.GREEN)])]


def stranded_lobbies(tables: Sequence[Table], reader: Reader) -> list[Block]:
    """A match has the same button on its panel."""
    stranded = [t for t in tables if not t.started and t.place.lost_at is not None]
    return [
        block
        for table in stranded[:_OFFERED]
        for block in (
            reader.words("lobby-stranded", table=title_of(table, reader)),
            Row([Button(reader.words("button-move-here"), make_id("here", table.id))]),
        )
    ]
