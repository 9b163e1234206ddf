"""Stepping through a finished match, and its open record."""

import json
from bisect import bisect_left

from bot.screens._chapters import chapters_of
from bot.screens.ids import make_id
from bot.screens.message import (
    Button,
    Choice,
    Download,
    Reader,
    Screen,
    Select,
    lines,
    rows,
    small,
)
from bot.screens.names import names_at
from bot.screens.position import Position
from bot.screens.table import fitted, news_lines
from bot.tables.model import Table
from engine.dealing import seed_hash
from engine.records.writing import write_record

OWN, SPECTATOR, OPEN = "own", "spectator", "open"


def eyes_for(table: Table, user: int) -> list[str]:
    """The ways in which this person may watch, the usual one first."""
    seated = table.seat_of(user) is not None
    return [OWN] * seated + [SPECTATOR] + [OPEN] * table.open_record


def replay_screen(table: Table, user: int, eyes: str, step: int, reader: Reader) -> Screen:
    """A step is a deal or a move, counted from 0."""
    words, chapters, last = reader.words, chapters_of(table.match), table.match.version - 1
    step = min(step, last)
    match = chapters.at(step)
    view = match.view(table.own_seat(user) if eyes == OWN else None)
    revealed = dict(enumerate(match.state.hands)) if eyes == OPEN else {}
    seated = table._replace(seats=tuple(seat._replace(away=None) for seat in table.seats))
    position = Position(seated, view, reader, revealed)
    top = position.blocks()
    count = words(
        "replay-step", deal=match.deals, deals=table.match.deals, step=step + 1, steps=last + 1
    )
    screen, telling = position.screen, position.telling
    own = []
    if eyes == OWN and not view.deal_over:
        own = [*screen.prompt(view, telling), *screen.secrets(view, telling)]
    status = [*screen.status(view, telling), *own, small(count)]

    def button(name: str, to: int) -> Button:
        button_id = make_id("step", table.id, eyes, to, name)
        return Button(words(f"button-{name}"), button_id, enabled=to != step)

    deals = chapters.deals
    earlier = deals[max(bisect_left(deals, step) - 1, 0)]
    later = deals[match.deals] if match.deals < len(deals) else last
    ways = [Choice(words(f"replay-{way}"), way, way == eyes) for way in eyes_for(table, user)]
    select = Select(words("select-eyes"), make_id("eyes", table.id, step), ways)
    return [
        *top,
        lines(*fitted(news_lines(view, telling), top, status), *status),
        *rows([button("previous", max(step - 1, 0)), button("next", min(step + 1, last))]),
        *rows([button("previous-deal", earlier), button("next-deal", later)]),
        *([select] if len(ways) > 1 else []),
    ]


def record_screen(table: Table, reader: Reader) -> Screen:
    record = write_record(table.match) | {
        "names": names_at(table, reader.words).plain,
        "seed": table.seed,
        "seed_hash": seed_hash(table.seed),
        "cuts": [cut.word for cut in table.cuts],
    }
    data = json.dumps(record, indent=1, ensure_ascii=False).encode()
    return [reader.words("record-about"), Download(f"{table.game_key}-{table.number}.json", data)]
