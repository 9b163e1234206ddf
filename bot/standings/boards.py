"""The lists that a server's standings are made of."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

ALL_GAMES = "all"
ALL_TIME = "all"
PERIODS = ("week", "month", "season", ALL_TIME)
PAGE = 10


def day_of(wall_time: float) -> int:
    """The UTC date, as an ordinal."""
    return datetime.fromtimestamp(wall_time, UTC).date().toordinal()


def season_key(number: int) -> str:
    return f"s{number}"


def period_keys(day: int, season: int) -> dict[str, str]:
    """For each of PERIODS, the one that this day falls in."""
    when = date.fromordinal(day)
    keys = (f"w{when:%G-%V}", f"m{when:%Y-%m}", season_key(season), ALL_TIME)
    return dict(zip(PERIODS, keys, strict=True))


class Board(NamedTuple):
    guild: int
    game: str
    period: str
    pairs: bool = False
    seats: int = 0  # 0: tables of any size

    @property
    def key(self) -> str:
        key = f"{self.guild} {self.game} {self.period} {int(self.pairs)}"
        return f"{key} {self.seats}" if self.seats else key

    @property
    def has_ratings(self) -> bool:
        return self.game != ALL_GAMES and not self.pairs

    @property
    def by_rating(self) -> bool:
        """Weeks and months go by wins: a rating says little about so short a time."""
        return self.has_ratings and not self.period.startswith(("w", "m"))


class Line(NamedTuple):
    place: int
    names: tuple[str, ...]
    wins: int
    losses: int
    rating: int | None
    provisional: bool
    mine: bool


class Page(NamedTuple):
    """The reader's own line comes last if it isn't on the page anyway."""

    lines: tuple[Line, ...]
    more: bool


class GameRecord(NamedTuple):
    wins: int
    losses: int
    ratings: tuple[int, ...]  # the first, then after each rated match
    figures: Mapping[str, int]
    rated: int | None = None  # the matches that the rating rests on, if not all of those


class Company(NamedTuple):
    """A partnership's wins and losses, or a player's own against a rival."""

    name: str
    wins: int
    losses: int


class Stats(NamedTuple):
    games: Mapping[str, GameRecord]
    streak: int  # negative for losses
    best_streak: int
    partner: Company | None
    rivals: tuple[Company, ...]


class DailyLine(NamedTuple):
    place: int
    name: str
    score: int
    streak: int
    mine: bool
