"""A finished match in a line or two: its biggest hand, its comeback, and who leads the rivalry."""

from collections.abc import Iterator, Sequence

from bot.screens.reckoning import signed
from bot.screens.telling import Telling
from bot.tables.model import Ending, Table
from engine.events import Event, Kind
from engine.tricks.toruro_state import POTS

_LEAST_COMEBACK = 3
_COMEBACK_SHARE = 1 / 4  # of the winning score


def story_lines(table: Table, telling: Telling) -> list[str]:
    deals = list(_gains_by_deal(table))
    told = []
    if table.ending is Ending.PLAYED and len(deals) > 1:
        told = [_comeback(table, deals, telling), _biggest_hand(deals, telling)]
    found = (" ".join(filter(None, told)), _head_to_head(table, telling))
    return [line for line in found if line]


def _gain(table: Table, event: Event) -> tuple[int, int]:
    """The side whose standing the event changes, and by how much. A lulo counts when it is owed."""
    match event.kind:
        case Kind.SCORED | Kind.SUMMED:
            return event.team, event.amount
        case Kind.WON_POT | Kind.SWEPT:
            return event.seat, event.amount
        case Kind.LULO:
            return event.seat, -event.amount
        case Kind.DEALT if table.game.family == "toruro":
            return event.seat, -len(POTS)
    return 0, 0


def _gains_by_deal(table: Table) -> Iterator[list[int]]:
    gains: list[int] = []
    for event in table.match.history:
        if event.kind is Kind.DEALT:
            if gains:
                yield gains
            gains = [0] * len(table.ranks)
        side, amount = _gain(table, event)
        gains[side] += amount
    yield gains


def _biggest_hand(deals: Sequence[list[int]], telling: Telling) -> str:
    """Of equals, the last."""
    gain, number, side = max(
        (gain, number, side)
        for number, gains in enumerate(deals, 1)
        for side, gain in enumerate(gains)
    )
    if gain <= 0:
        return ""
    return telling.words("story-biggest", gain=signed(gain), team=telling.side(side), deal=number)


def _comeback(table: Table, deals: Sequence[list[int]], telling: Telling) -> str:
    if table.ranks.count(0) > 1:
        return ""
    side, worst = table.ranks.index(0), (0, 0, 0)
    score = list(table.match.setup.score or [0] * len(table.ranks))
    for gains in deals:
        score = [points + gain for points, gain in zip(score, gains, strict=True)]
        worst = max(worst, (max(score) - score[side], score[side], max(score)))
    behind, own, leading = worst
    if behind < max(_LEAST_COMEBACK, _COMEBACK_SHARE * score[side]):
        return ""
    own_score, their_score = (signed(points).lstrip("+") for points in (own, leading))
    return telling.words("story-comeback", own=own_score, leading=their_score)


def _head_to_head(table: Table, telling: Telling) -> str:
    """From the second meeting on. Sides with no person count together."""
    wins = {}
    for seat, sitter in enumerate(table.seats):
        people = [other for other in table.people if table.side_of(other) == table.side_of(seat)]
        wins[telling.people(people) or telling.words("story-computers")] = sitter.wins
    if sum(wins.values()) < 2:
        return ""
    counts = (f"{name} **{wins[name]}**" for name in sorted(wins, key=lambda name: -wins[name]))
    return telling.words("story-head-to-head", counts=" · ".join(counts))
