"""A seat at a table, and whoever sits in it."""

from enum import StrEnum
from typing import Any, NamedTuple


class Away(StrEnum):
    TIMED_OUT = "timed-out"
    CALLED = "called"  # the others called the stand-in early
    RESIGNED = "resigned"


class Person(NamedTuple):
    """Someone who asks for something, with the settings that a table acts on."""

    id: int
    name: str
    language: str = ""
    deck: str = ""
    autoplay: bool = False
    answers_calls: bool = False
    partner_decides: bool = False
    instant: bool = False


class Seat(NamedTuple):
    """Empty, a computer's or a person's. Someone who asked to be forgotten has a negative id."""

    user: int | None = None
    name: str = ""
    language: str = ""
    deck: str = ""
    autoplay: bool = False
    answers_calls: bool = False
    computer: bool = False
    held: bool = False  # for `user`, who hasn't sat down yet
    invited: bool = False
    away: Away | None = None
    away_since: float = 0
    seen: int = 0  # how many events there had been by this person's last move
    moved_at: float = 0
    moves: int = 0
    stand_in_moves: int = 0
    runs_out_at: float = 0  # for someone on whom the stand-in was called early
    left_behind: bool = False  # their side was behind when they went away
    overdue: bool = False  # the stand-in has yet to play the turn that they missed
    lapsed: bool = False  # they have run out of time, and not moved since
    kept_for: int = 0  # the user who was expected in this computer's seat
    late: bool = False  # they took a computer's seat after the first deal
    agreed: str = ""  # in a lobby that has changed since they sat: see `consent`
    partner_decides: bool = False  # they chose not to answer for a computer partner
    instant: bool = False  # they want no pause before a computer's move
    shout: str = ""  # their last, with the time, match version and table revision of it
    shouted_at: float = 0
    shout_version: int = 0
    shout_revision: int = 0
    wins: int = 0  # once finished: this side's, in all the matches among these same sides
    waited_for: int = 0  # seconds in all, at a tournament's table

    @classmethod
    def of(cls, person: Person) -> "Seat":
        return cls().taken_by(person)

    @property
    def sitter(self) -> Person:
        return Person._make(self[: len(Person._fields)])

    def taken_by(self, person: Person) -> "Seat":
        theirs: dict[str, Any] = person._asdict()
        return self._replace(user=theirs.pop("id"), **theirs)

    @property
    def empty(self) -> bool:
        return self.user is None and not self.computer

    @property
    def person(self) -> bool:
        return self.user is not None and not self.held

    @property
    def present(self) -> bool:
        return self.person and self.away is None and not self.overdue

    @property
    def gone(self) -> bool:
        return self.away in (Away.RESIGNED, Away.TIMED_OUT)

    @property
    def gave_up(self) -> bool:
        """Then the match is a loss for them, however it ends."""
        return self.away is Away.RESIGNED or (self.gone and self.left_behind)
