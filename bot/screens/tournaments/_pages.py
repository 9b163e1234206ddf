"""Cutting a bracket into pages that a phone can show."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.screens.tournaments.naming import Cast
from bot.tournaments.brackets import NOBODY, Format, How, Stage

_TREE_ROUNDS, _LINES, _SLOTS = 5, 32, 66
_ALL_ON_ONE_PAGE = 8  # sides


class Page(NamedTuple):
    """Rounds of ties, or else `lines` of the table."""

    tree: Sequence[Sequence[int]] = ()
    lists: Sequence[Sequence[int]] = ()
    lines: range = range(0)

    @property
    def ties(self) -> list[int]:
        return [index for ties in (*self.tree, *self.lists) for index in ties]


def pages_of(cast: Cast) -> list[Page]:
    bracket = cast.event.bracket

    def rounds(*stages: Stage) -> list[list[int]]:
        return [ties for (stage, _), ties in cast.rounds.items() if stage in stages]

    if bracket.format is Format.SINGLE:
        return _trees(rounds(Stage.MAIN, Stage.FINAL), rounds(Stage.THIRD))
    if bracket.format is Format.DOUBLE:
        losers = _worth_listing(cast, rounds(Stage.LOSERS))
        finals = _worth_listing(cast, rounds(Stage.FINAL, Stage.DECIDER))
        if bracket.size <= _ALL_ON_ONE_PAGE:
            return _trees(rounds(Stage.MAIN), losers + finals)
        return _trees(rounds(Stage.MAIN), finals) + _lists(cast, losers)
    played = rounds(Stage.MAIN, Stage.FINAL)
    lists = _lists(cast, played if bracket.format is Format.ROUND_ROBIN else played[::-1])
    if bracket.format is Format.HEATS:
        return lists or [Page()]
    firsts = range(0, bracket.size, _LINES)
    return [Page(lines=range(n, min(n + _LINES, bracket.size))) for n in firsts] + lists


def _trees(rounds: list[list[int]], under: list[list[int]]) -> list[Page]:
    """A page for each 32 places, and one for the last rounds, where they come together."""
    if len(rounds) <= _TREE_ROUNDS:
        return [Page(rounds, under)]
    count = len(rounds[_TREE_ROUNDS - 1])
    parts = [
        Page([t[n * len(t) // count : (n + 1) * len(t) // count] for t in rounds[:_TREE_ROUNDS]])
        for n in range(count)
    ]
    return [*parts, Page(rounds[1 - _TREE_ROUNDS :], under)]


def _worth_listing(cast: Cast, rounds: Iterable[list[int]]) -> list[list[int]]:
    def shown(index: int) -> bool:
        tie = cast.event.bracket.ties[index]
        if tie.stage is Stage.DECIDER:
            return None not in tie.sides and not (tie.result and tie.result.how is How.NEEDLESS)
        return NOBODY not in tie.sides or tie.stage is Stage.FINAL

    return [kept for ties in rounds if (kept := list(filter(shown, ties)))]


def _lists(cast: Cast, rounds: Iterable[list[int]]) -> list[Page]:
    """A round is split only if it is too long for a page by itself."""
    pages: list[list[list[int]]] = []
    room, width = 0, cast.event.bracket.heat_size
    for ties in rounds:
        for first in range(0, len(ties), _SLOTS // width):
            part = ties[first : first + _SLOTS // width]
            if len(part) * width > room:
                pages.append([])
                room = _SLOTS
            pages[-1].append(part)
            room -= len(part) * width
    return [Page(lists=page) for page in pages]
