"""What stands out in the standings: the way up, a rivalry, a week and a season."""

from typing import NamedTuple

from bot.standings.boards import Line
from bot.standings.rating import PROVISIONAL_MATCHES


class Climb(NamedTuple):
    """`need` is one of: unlisted, first, unrated, matches, points and wins."""

    need: str
    amount: int = 0
    ahead: Line | None = None


class Tally(NamedTuple):
    """One line of a list. `rated` is how many matches its rating rests on."""

    line: Line
    rated: int


def climb(own: Tally | None, ahead: Tally | None, *, by_rating: bool) -> Climb:
    """The least that takes the reader past the line above, if that line stands still."""
    if own is None or ahead is None:
        return Climb("unlisted" if own is None else "first")
    mine, theirs = own.line, ahead.line
    if by_rating and theirs.rating is not None:
        if mine.rating is None:
            return Climb("unrated")
        if mine.provisional and not theirs.provisional:
            return Climb("matches", PROVISIONAL_MATCHES - own.rated, theirs)
        return Climb("points", theirs.rating - mine.rating + 1, theirs)
    return Climb("wins", theirs.wins - mine.wins + (mine.losses >= theirs.losses), theirs)


class HeadToHead(NamedTuple):
    """The reader's record with one other person."""

    against: int = 0
    own_wins: int = 0
    their_wins: int = 0
    together: int = 0
    shared_wins: int = 0


class Feat(NamedTuple):
    names: tuple[str, ...]  # all who share it
    amount: int
    game: str = ""


class Week(NamedTuple):
    monday: int
    matches: int
    champions: tuple[Line, ...]
    climb: Feat | None
    pairs: tuple[Line, ...]
    streak: Feat | None


class Podium(NamedTuple):
    """Of the season's most played game, and who came first in each of the others."""

    season: int
    game: str
    lines: tuple[Line, ...]
    others: tuple[tuple[str, Line], ...]
