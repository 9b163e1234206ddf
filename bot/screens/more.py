"""The menu behind a panel's More."""

from bot.screens._beside import missed_lines
from bot.screens._described import debts_lines
from bot.screens._leaving import remedy
from bot.screens.ids import make_id
from bot.screens.lobby import pace_select
from bot.screens.message import (
    Button,
    Colour,
    Reader,
    Screen,
    heading,
    last_within,
    lines,
    rows,
    small,
    text_length,
)
from bot.screens.position import Position, title_of
from bot.screens.shouts import shout_controls
from bot.screens.table import rules_button
from bot.tables import absence
from bot.tables.model import Table

_RECAP_ROOM = 2500


def more_screen(table: Table, seat: int, reader: Reader) -> Screen:
    words = reader.words
    buttons = [
        rules_button(table, reader),
        Button(words("button-last-hand"), make_id("summary", table.id)),
        Button(words("button-settings"), make_id("settings")),
        Button(words("button-resign"), make_id("resign", table.id), Colour.RED),
    ]
    title = heading(title_of(table, reader))
    position = Position(table, table.match.view(seat), reader)
    # The picture has room for only the first few debts.
    debts = lines(*debts_lines(position.scene(position.telling), position.telling))
    told = [small(line) for line in missed_lines(position, seat)]
    missed = last_within(_RECAP_ROOM - text_length(debts), told)
    title = lines(title, debts, *([words("recap"), *missed] if missed else ()))
    if table.private:
        return [title, *rows(buttons, 2)]
    company = len(table.people) > 1
    about = words("more-about", minutes=absence.WALKED_OFF // 60) * (company and not table.event)
    cost, call = remedy(table, seat, words)
    pace = pace_select(table, reader, make_id("pace", table.id))
    return [
        lines(title, about, cost),
        *shout_controls(table, reader),
        *([] if table.event else [pace]),
        *rows([call] if company else []),
        *rows(buttons, 2),
    ]
