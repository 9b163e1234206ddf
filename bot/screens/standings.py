"""A server's standings, on screen and as a spreadsheet."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.languages import Words
from bot.screens._sheets import Cells, as_csv, as_workbook
from bot.screens.highlights import climb_line, podium_picture
from bot.screens.ids import make_id
from bot.screens.message import (
    CHOICES_A_SELECT,
    Block,
    Button,
    Choice,
    Download,
    Picture,
    Reader,
    Screen,
    Select,
    heading,
    lines,
    rows,
    sentences,
    small,
)
from bot.screens.names import distinct, escaped, plain_name
from bot.standings.boards import ALL_GAMES, PERIODS, Line, Page, season_key
from bot.standings.highlights import Climb
from bot.standings.rating import PROVISIONAL_MATCHES
from cards_art import drawable
from cards_art.scene import ListScene, Row
from engine.games import GAMES

BOARD_GAMES = (ALL_GAMES, *GAMES)


class Asked(NamedTuple):
    """`period` is one of PERIODS, or an earlier season's key."""

    game: str
    period: str
    pairs: bool = False
    page: int = 0
    seats: int = 0  # 0: tables of any size

    def id(self, action: str) -> str:
        sized = (self.seats,) if self.seats else ()
        return make_id(action, self.game, self.period, int(self.pairs), self.page, *sized)


def period_name(period: str, words: Words) -> str:
    if period in PERIODS:
        return words(f"period-{period}")
    return words("period-numbered", number=int(period[1:]))


def _rating(line: Line) -> str:
    return "" if line.rating is None else f"{line.rating}{'?' * line.provisional}"


def _entry(line: Line, name: str, words: Words) -> str:
    figures = [words("standings-record", wins=line.wins, losses=line.losses)]
    if line.rating is not None:
        figures.append(words("standings-rating", rating=_rating(line)))
    return words.labelled(name, " · ".join(figures))


def _picture(title: str, subtitle: str, page: Page, names: Iterable[str], words: Words) -> Picture:
    rated = any(line.rating is not None for line in page.lines)
    columns = ("wins", "losses", "rating")[: 2 + rated]
    drawn, alt = [], [f"{title}, {subtitle}"]
    for line, name in zip(page.lines, names, strict=True):
        figures = (str(line.wins), str(line.losses), _rating(line))[: len(columns)]
        drawn.append(Row(line.place, drawable(name) or words("nameless"), figures, line.mine))
        alt.append(f"{line.place}. {_entry(line, name, words)}")
    headings = tuple(words(f"column-{column}") for column in columns)
    return Picture(ListScene(title, subtitle, headings, tuple(drawn)), sentences(*alt))


def standings_screen(
    asked: Asked, page: Page, season: int, reader: Reader, climb: Climb | None = None
) -> Screen:
    words = reader.words
    title = words("standings-pairs-title" if asked.pairs else "standings-title")
    subtitle = f"{words(f'game-{asked.game}')} · {period_name(asked.period, words)}"
    if asked.seats:
        subtitle += f" · {words('seats', count=asked.seats)}"
    names = distinct([" & ".join(plain_name(n, words) for n in line.names) for line in page.lines])
    entries = [
        f"{'👉 ' * line.mine}**{line.place}.** {_entry(line, escaped(name), words)}"
        for line, name in zip(page.lines, names, strict=True)
    ]
    if any(line.rating is not None and line.provisional for line in page.lines):
        entries.append(small(words("standings-provisional", matches=PROVISIONAL_MATCHES)))
    way_up = climb_line(climb, words) if climb else ""
    blocks: list[Block] = [lines(heading(f"{title} · {subtitle}"), way_up)]
    if page.lines and not reader.text_only:
        if asked.period in PERIODS or asked.pairs or asked.page or asked.seats:
            blocks.append(_picture(title, subtitle, page, names, words))
        else:
            closed = (period_name(asked.period, words), words(f"game-{asked.game}"))
            blocks.append(podium_picture(*closed, page.lines, words))
    blocks.append(
        lines(*entries) or words("standings-no-pairs" if asked.pairs else "standings-empty")
    )
    return [*blocks, *_controls(asked, page, season, words)]


def _controls(asked: Asked, page: Page, season: int, words: Words) -> list[Block]:
    earlier = map(season_key, range(season - 1, 0, -1))
    periods = [
        Choice(period_name(period, words), period, period == asked.period)
        for period in (*PERIODS, *earlier)[:CHOICES_A_SELECT]
    ]
    games = [Choice(words(f"game-{game}"), game, game == asked.game) for game in BOARD_GAMES]

    def button(label: str, to: Asked, enabled: bool = True) -> Button:
        return Button(words(f"button-{label}"), to.id("board"), enabled=enabled)

    other_view = asked._replace(pairs=not asked.pairs, page=0)
    buttons = [
        button("previous", asked._replace(page=asked.page - 1), asked.page > 0),
        button("next", asked._replace(page=asked.page + 1), page.more),
        button("pairs" if other_view.pairs else "players", other_view),
    ]
    return [
        *rows(buttons),
        Select(words("select-game"), asked.id("board-game"), games),
        Select(words("select-period"), asked.id("board-period"), periods),
        *_seats_select(asked, words),
    ]


def _seats_select(asked: Asked, words: Words) -> list[Block]:
    counts = GAMES[asked.game].seat_counts if asked.game in GAMES else ()
    choices = [
        Choice(
            words("seats" if count else "seats-any", count=count), str(count), count == asked.seats
        )
        for count in (0, *counts)
    ]
    select = Select(words("select-seats"), asked.id("board-seats"), choices)
    return [select] if len(counts) > 1 else []


def _sheet(
    boards: Iterable[tuple[str, str, list[Line]]], words: Words
) -> tuple[Cells, list[Cells]]:
    columns = ("name", "game", "period", "place", "wins", "losses", "rating")
    cells: list[Cells] = []
    for game, period, listed in boards:
        board = (words(f"game-{game}"), period_name(period, words))
        for line in listed:
            name = plain_name(line.names[0], words)
            cells.append((name, *board, line.place, line.wins, line.losses, line.rating))
    return [words(f"column-{column}") for column in columns], cells


def workbook(boards: Iterable[tuple[str, str, list[Line]]], words: Words) -> Download:
    """Takes each board's game, period and lines."""
    return Download("standings.xlsx", as_workbook(words("standings-title"), *_sheet(boards, words)))


def spreadsheet(boards: Iterable[tuple[str, str, list[Line]]], words: Words) -> Download:
    """The same as CSV, for programs: Excel splits it into columns only in some countries."""
    return Download("standings.csv", as_csv(*_sheet(boards, words)))
