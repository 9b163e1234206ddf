"""Entrants are numbered by seed, from 0 for the strongest. A tie is named by its index."""

from enum import StrEnum
from typing import NamedTuple

NOBODY = -1  # a place in a tie that will never be filled


class Format(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    ROUND_ROBIN = "robin"
    SWISS = "swiss"
    HEATS = "heats"


class Stage(StrEnum):
    MAIN = "main"
    LOSERS = "losers"
    THIRD = "third"
    FINAL = "final"
    DECIDER = "decider"  # a second final, if the first was its loser's first defeat


class How(StrEnum):
    PLAYED = "played"
    FORFEIT = "forfeit"
    RULED = "ruled"  # by the organiser
    BYE = "bye"
    WALKOVER = "walkover"
    NEEDLESS = "needless"


class Result(NamedTuple):
    """`order` is best first. It leaves out whoever didn't come, and so may be empty."""

    order: tuple[int, ...]
    how: How = How.PLAYED
    score: tuple[int, ...] = ()  # by side

    @property
    def automatic(self) -> bool:
        return self.how in (How.BYE, How.WALKOVER, How.NEEDLESS)


class Feed(NamedTuple):
    tie: int
    winner: bool


class Tie(NamedTuple):
    stage: Stage
    round: int  # within its stage, from 1
    step: int  # it waits only for ties of earlier steps
    sides: tuple[int | None, ...]  # None until known
    feeds: tuple[Feed, ...] = ()
    places: int = 1  # how many go on
    result: Result | None = None

    @property
    def entrants(self) -> tuple[int, ...]:
        return tuple(side for side in self.sides if side is not None and side != NOBODY)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.result.order[: self.places] if self.result else ()


class Bracket(NamedTuple):
    format: Format
    size: int
    ties: tuple[Tie, ...] = ()
    heat_size: int = 2
    gone: tuple[int, ...] = ()  # they play no more, and keep what they have won
    barred: tuple[int, ...] = ()  # those of them who are placed last
    drawn_out: bool = False  # no further Swiss round could be paired

    @property
    def last_step(self) -> int:
        return self.ties[-1].step if self.ties else 0
