"""Starting the daily Cruce, its leaderboards, and a shared score."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time

from bot.screens.ids import make_id
from bot.screens.message import (
    BUTTONS_A_ROW,
    Button,
    Colour,
    Reader,
    Screen,
    heading,
    lines,
    moment,
    rows,
)
from bot.screens.names import distinct, escaped, plain_name, text_name
from bot.standings.boards import DailyLine
from bot.tables.daily import score_of
from bot.tables.model import Table
from engine.players import LEVELS

DAYS = ("today", "yesterday")


def date_of(day: int) -> str:
    return date.fromordinal(day).isoformat()


def daily_screen(day: int, unfinished: Sequence[Table], reader: Reader) -> Screen:
    words = reader.words
    levels = (
        Button(words(f"level-{level}").capitalize(), make_id("daily", level), Colour.BLUE)
        for level in LEVELS
    )
    resume = (
        Button(words("button-resume", day=date_of(table.day)), make_id("hand", table.id))
        for table in unfinished[-BUTTONS_A_ROW:]
    )
    return [
        lines(heading(words("daily-title", day=date_of(day))), words("daily-about")),
        *rows(levels),
        *rows(resume),
        *rows([Button(words("button-leaderboard"), make_id("daily-board"))]),
    ]


def begun_screen(table: Table, reader: Reader) -> Screen:
    """For someone who asks for today's daily again, having used their one attempt."""
    words = reader.words
    tomorrow = datetime.combine(date.fromordinal(table.day + 1), time(), UTC).timestamp()
    told = words(
        "daily-under-way" if table.live else "daily-over",
        level=words(f"level-{table.level}"),
        time=moment(tomorrow),
    )
    label = words("button-my-hand" if table.live else "button-daily-result")
    buttons = [
        Button(label, make_id("hand", table.id), Colour.BLUE),
        Button(words("button-leaderboard"), make_id("daily-board", table.id)),
    ]
    return [lines(heading(words("daily-title", day=date_of(table.day))), told), *rows(buttons)]


def leaderboard_screen(
    today: int, when: str, level: str, board: Sequence[DailyLine], reader: Reader
) -> Screen:
    """`when` is one of DAYS, or an earlier day as an ordinal."""
    words = reader.words
    day = today - DAYS.index(when) if when in DAYS else int(when)
    title = words("daily-title", day=date_of(day))
    names = distinct([plain_name(line.name, words) for line in board])
    entries = (
        f"{'👉 ' * line.mine}**{line.place}.** "
        + words("daily-line", name=escaped(name), score=line.score, streak=line.streak)
        for line, name in zip(board, names, strict=True)
    )

    def tab(label: str, row: str, to_when: str, to_level: str) -> Button:
        colour = Colour.BLUE if to_when in (when, str(day)) and to_level == level else Colour.GREY
        return Button(words(label).capitalize(), make_id(row, to_when, to_level), colour)

    return [
        lines(
            heading(title),
            words("lobby-level", level=words(f"level-{level}")),
            lines(*entries) or words("daily-board-empty"),
        ),
        *rows(tab(f"level-{other}", "daily-level", str(day), other) for other in LEVELS),
        *rows(tab(f"daily-{other}", "daily-day", other, level) for other in DAYS),
    ]


def shared_screen(table: Table, name: str, streak: int, reader: Reader) -> Screen:
    words = reader.words
    return [
        words(
            "daily-shared",
            name=text_name(name, words),
            score=score_of(table),
            day=date_of(table.day),
            level=words(f"level-{table.level}"),
            streak=streak,
        )
    ]
