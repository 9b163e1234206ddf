"""A page of the bracket or the table, as a picture and in words."""

from collections.abc import Sequence
from typing import Literal

from bot.screens.message import (
    Block,
    Picture,
    Reader,
    Screen,
    clipped,
    heading,
    lines,
    rows,
    sentences,
    text_length,
    within,
)
from bot.screens.names import escaped
from bot.screens.tournaments._pages import Page, pages_of
from bot.screens.tournaments.naming import Cast
from bot.tournaments import brackets, matches
from bot.tournaments.brackets import NOBODY, Format, How, Standing
from bot.tournaments.model import Event
from cards_art.tournament.scenes import BracketScene, LeagueScene, Line, Pairing, Round, Slot

_ROOM = 2900
_NAME_LENGTHS = (100, 44, 24, 12)


def _slots(cast: Cast, index: int, mine: int | None) -> tuple[Slot, ...]:
    """In a heat that is over, the best first."""
    event, words = cast.event, cast.words
    tie = event.bracket.ties[index]
    result, sides = tie.result, list(tie.sides)
    score = matches.score_of(event, index)
    scored = event.plan.best_of > 1 and any(score.values()) and not (result and not result.score)
    if result and event.plan.format is Format.HEATS:
        sides = list(dict.fromkeys((*result.order, *sides)))
    found = []
    for side in sides:
        if side is None or side == NOBODY:
            found.append(Slot("" if side is None else words("cup-bye"), state="empty"))
            continue
        state: Literal["", "won", "lost"] = "won" if side in tie.winners else "lost"
        mark = str(score[side]) if scored else ""
        if result and side not in result.order and result.how is not How.NEEDLESS:
            mark = words("cup-mark-absent")
        found.append(Slot(cast.sides[side], mark, state if result else "", side == mine))
    return tuple(found)


def _tie_line(cast: Cast, index: int, longest: int, *, markdown: bool) -> str:
    def told(slot: Slot) -> str:
        name = clipped(slot.name, longest) or "?"
        name = escaped(name) if markdown else name
        if slot.state == "won":
            name = f"**{name}** ✓" if markdown else cast.words("cup-won", name=name)
        return f"{name} ({slot.score})" if slot.score else name

    return " – ".join(map(told, _slots(cast, index, None)))


def _figures(cast: Cast, row: Standing) -> tuple[str, ...]:
    swiss = cast.event.plan.format is Format.SWISS
    return (f"{row.wins}–{row.losses}", *[str(row.opposition)] * swiss)


def _table_line(cast: Cast, row: Standing, longest: int, *, markdown: bool) -> str:
    words, name = cast.words, clipped(cast.sides[row.entrant], longest)
    figures = [words("standings-record", wins=row.wins, losses=row.losses)]
    if cast.event.plan.format is Format.SWISS:
        figures.append(words("cup-opposition", count=row.opposition))
    if row.entrant in cast.event.bracket.gone:
        figures.append(words("cup-out"))
    label = f"**{row.place}.** {escaped(name)}" if markdown else f"{row.place}. {name}"
    return words.labelled(label, " · ".join(figures))


def _standings(cast: Cast, page: Page) -> list[Standing]:
    return brackets.placings(cast.event.bracket)[page.lines.start : page.lines.stop]


def _told(cast: Cast, page: Page, longest: int, *, markdown: bool) -> list[str]:
    found = [_table_line(cast, row, longest, markdown=markdown) for row in _standings(cast, page)]
    ties = cast.event.bracket.ties
    for indices in (*page.tree, *page.lists):
        if known := [index for index in indices if ties[index].entrants]:
            name = cast.round(ties[known[0]])
            found.append(f"__{name}__" if markdown else name)
            found += [_tie_line(cast, index, longest, markdown=markdown) for index in known]
    return found


def _text(cast: Cast, page: Page) -> str:
    """Names are shortened until the whole page fits."""
    for longest in _NAME_LENGTHS:
        told = _told(cast, page, longest, markdown=True)
        if text_length(lines(*told)) < _ROOM:
            break
    return lines(*within(_ROOM, told))


def _rounds(cast: Cast, rounds: Sequence[Sequence[int]], mine: int | None) -> tuple[Round, ...]:
    live = {bout.tie for bout in cast.event.bouts}

    def pairing(index: int) -> Pairing:
        slots = _slots(cast, index, mine)
        return Pairing(
            tuple(s._replace(name=s.name and cast.drawn(s.name)) for s in slots), index in live
        )

    ties = cast.event.bracket.ties
    return tuple(Round(cast.round(ties[found[0]]), tuple(map(pairing, found))) for found in rounds)


def _picture(cast: Cast, page: Page, subtitle: str, mine: int | None) -> Picture:
    event, words, title = cast.event, cast.words, cast.drawn(cast.title)
    alt = sentences(cast.title, subtitle, *_told(cast, page, _NAME_LENGTHS[1], markdown=False))
    if not page.lines:
        tree, lists = _rounds(cast, page.tree, mine), _rounds(cast, page.lists, mine)
        return Picture(BracketScene(title, subtitle, tree, lists), alt)
    drawn = tuple(
        Line(
            row.place,
            cast.drawn(cast.sides[row.entrant]),
            _figures(cast, row),
            row.entrant == mine,
            row.entrant in event.bracket.gone,
        )
        for row in _standings(cast, page)
    )
    headings = (words("cup-column-record"), words("cup-column-opposition"))
    return Picture(LeagueScene(title, subtitle, headings[: len(drawn[0].figures)], drawn), alt)


def _block(cast: Cast, pages: list[Page], number: int, mine: int | None, *, text: bool) -> Block:
    words, plan = cast.words, cast.event.plan
    paged = words("cup-page", number=number + 1, count=len(pages)) if len(pages) > 1 else ""
    if text:
        return lines(_text(cast, pages[number]), paged and f"-# {paged}")
    about = (words(f"game-{plan.game_key}"), words(f"cup-format-{plan.format}"), paged)
    return _picture(cast, pages[number], " · ".join(filter(None, about)), mine)


def _liveliest(cast: Cast, pages: list[Page], mine: int | None) -> int:
    """The page with the reader on it, or else the latest play, or else the final."""
    event = cast.event
    ties, live = event.bracket.ties, [bout.tie for bout in event.bouts]
    if pages[0].lines:
        order = [row.entrant for row in brackets.placings(event.bracket)]
        return order.index(mine) // len(pages[0].lines) if mine is not None else 0
    own = [index for index, tie in enumerate(ties) if mine is not None and mine in tie.sides]
    for wanted in (
        *own[::-1],
        *sorted(live, key=lambda n: -ties[n].round),
        len(ties) - 1,
        len(ties) - 2,
    ):
        if found := [number for number, page in enumerate(pages) if wanted in page.ties]:
            return found[-1]
    return 0


def main_page(cast: Cast, reader: Reader) -> Block:
    pages = pages_of(cast)
    return _block(cast, pages, _liveliest(cast, pages, None), None, text=reader.text_only)


def bracket_screen(event: Event, user: int, page: int | None, text: bool, reader: Reader) -> Screen:
    cast, mine = Cast(event, reader.words), event.entry_of(user)
    pages = pages_of(cast)
    number = _liveliest(cast, pages, mine) if page is None else min(page, len(pages) - 1)
    shown = _block(cast, pages, number, mine, text=text or reader.text_only)
    buttons = cast.turning("page", number, len(pages), int(text))
    if not reader.text_only:
        buttons.append(
            cast.button("page", number, int(not text), label="picture" if text else "text")
        )
    return [heading(escaped(cast.title)), shown, *rows([*buttons, cast.button("export")])]
