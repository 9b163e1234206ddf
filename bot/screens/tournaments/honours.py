"""What is left of events: the hall of champions, a person's titles, and the export."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bot.languages import Words
from bot.screens._sheets import Cells, as_csv, as_workbook
from bot.screens.message import Download, Reader, Screen, clipped, heading, lines, small, within
from bot.screens.names import escaped, plain_name, text_name
from bot.screens.tournaments.naming import Cast, event_name, listed
from bot.tournaments import brackets
from bot.tournaments.brackets import How
from bot.tournaments.honours import Title
from bot.tournaments.model import Event

_LEADERS, _RECENT, _RECENT_ROOM, _TITLES_ROOM = 10, 15, 2600, 300


def _event_of(title: Title, words: Words) -> str:
    return escaped(event_name(title.event_name, title.event_number, words))


def hall_screen(titles: Sequence[Title], reader: Reader) -> Screen:
    """`titles` are the server's, newest first."""
    words = reader.words
    top = heading(words("cup-hall"))
    if not titles:
        return [lines(top, words("cup-hall-empty"))]
    names = {title.user: title.name for title in reversed(titles)}
    leaders = [
        words.labelled(text_name(names[user], words), f"🏆 {count}")
        for user, count in Counter(title.user for title in titles).most_common(_LEADERS)
    ]
    recent = []
    for _, group in groupby(titles, lambda title: title.event_id):
        won = list(group)
        side = clipped(" & ".join(plain_name(title.name, words) for title in won), 70)
        about = (
            _event_of(won[0], words),
            words(f"game-{won[0].game_key}"),
            f"<t:{won[0].won_at}:d>",
        )
        recent.append(lines(f"🥇 {escaped(side)}", small(" · ".join(about))))
        if len(recent) == _RECENT:
            break
    return [
        lines(top, f"**{words('cup-hall-most')}**", *leaders),
        lines(f"**{words('cup-hall-latest')}**", *within(_RECENT_ROOM, recent)),
    ]


def titles_line(titles: Sequence[Title], words: Words) -> str:
    """For `/stats`. Empty if there are none."""
    events = listed([_event_of(title, words) for title in titles], _TITLES_ROOM, words)
    return words("cup-titles", count=len(titles), events=events) if titles else ""


def _files(name: str, title: str, headings: Cells, body: Sequence[Cells]) -> list[Download]:
    return [
        Download(f"{name}.xlsx", as_workbook(title, headings, body)),
        Download(f"{name}.csv", as_csv(headings, body)),
    ]


def export_screen(event: Event, reader: Reader) -> Screen:
    """A name comes first in its row, where no separator can split it."""
    cast, words, bracket = Cast(event, reader.words), reader.words, event.bracket
    names = cast.sides
    places = (
        (names[row.entrant], row.place, row.entrant + 1, row.wins, row.losses)
        for row in brackets.placings(bracket)
    )
    results = (
        (
            names[side],
            cast.tie(index),
            result.order.index(side) + 1 if side in result.order else None,
            result.score[seat] if result.score else None,
            words(f"cup-decided-{result.how}"),
        )
        for index, tie in enumerate(bracket.ties)
        if (result := tie.result) and result.how is not How.NEEDLESS
        for seat, side in enumerate(tie.entrants)
    )
    of_places = ("column-name", "column-place", "cup-column-seed", "column-wins", "column-losses")
    of_ties = (
        "column-name",
        "cup-column-tie",
        "column-place",
        "cup-column-score",
        "cup-column-how",
    )
    name = f"tournament-{event.number}"
    return [
        words("cup-exported", title=escaped(cast.title)),
        *_files(f"{name}-places", words("column-place"), [*map(words, of_places)], [*places]),
        *_files(f"{name}-ties", words("cup-column-tie"), [*map(words, of_ties)], [*results]),
    ]
