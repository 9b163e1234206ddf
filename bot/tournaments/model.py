"""A tournament, as an immutable value. Times are on the table clock unless they say otherwise."""

from enum import StrEnum
from typing import Any, NamedTuple

from bot.tables.model import Denied, Pace
from bot.tournaments.brackets import Bracket, Format
from engine.game import AnyGame, Options
from engine.games import GAMES

_MINUTE, _HOUR, _DAY = 60, 60 * 60, 24 * 60 * 60
_WAIT = {Pace.LIVE: 5 * _MINUTE, Pace.CASUAL: 30 * _MINUTE, Pace.RELAXED: _DAY}
_MATCH = {Pace.LIVE: 2 * _HOUR, Pace.CASUAL: 6 * _HOUR, Pace.RELAXED: _DAY}


class Now(NamedTuple):
    clock: float
    wall: float

    def on_wall(self, moment: float) -> float:
        return moment + self.wall - self.clock


class Status(StrEnum):
    ENTRY = "entry"
    CHECK_IN = "check-in"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Plan(NamedTuple):
    """What the organiser chooses."""

    game_key: str
    seats: int
    options: Options
    format: Format
    pace: Pace
    best_of: int
    starts_at: float  # wall time
    zone: str = ""  # in which a weekly event keeps its hour
    name: str = ""
    places: int = 32  # for sides
    by_rating: bool = False  # how those who enter alone are teamed
    computers: bool = False
    weekly: bool = False
    listed: bool = False  # among the server's scheduled events
    role: int | None = None  # for the champions

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def sides(self) -> int:
        """At one table."""
        return self.game.sides(self.seats)

    @property
    def team_size(self) -> int:
        return self.seats // self.sides

    @property
    def wait(self) -> int:
        """For a side to appear."""
        return _WAIT[self.pace]

    @property
    def span(self) -> int:
        """For a tie to be played."""
        return _MATCH[self.pace] * (self.best_of + 2 * (self.pace is Pace.RELAXED))


class Member(NamedTuple):
    """Someone who asked to be forgotten has the id 0 and no name."""

    user: int
    name: str
    language: str = ""
    checked_in: bool = False


class Entry(NamedTuple):
    """Once the event runs it is a side, and computers take the seats that it can't fill."""

    members: tuple[Member, ...]
    asked: tuple[int, ...] = ()  # to be partners, and yet to answer

    @property
    def users(self) -> tuple[int, ...]:
        return tuple(member.user for member in self.members)


class Bout(NamedTuple):
    """A tie under way: its players are called, and then it has one table at a time."""

    serial: int
    tie: int
    ends_at: float
    channel: int | None = None  # its thread, or failing that the event's channel
    call: int | None = None  # the message that mentions its players
    wait_until: float | None = None  # counted from that message
    here: tuple[int, ...] = ()  # users
    playing: tuple[int, ...] = ()  # the entrants who came, once the wait is over
    table: str = ""
    moved: tuple[int, ...] = ()  # users who have made a move of their own
    deserted_at: float | None = None
    lost_at: float | None = None  # since when its table has been out of reach
    told: float = 0  # the wall time that its call gives for the end of the wait, if it gives one
    waited_for: tuple[tuple[int, int], ...] = ()  # entrants, with seconds, in its finished matches


class Played(NamedTuple):
    tie: int
    table: str
    order: tuple[int, ...]  # entrants, best first
    void: bool = False


class News(NamedTuple):
    """Something to be said in public. It is dropped once it has been."""

    serial: int
    key: str
    people: tuple[Member, ...] = ()
    sides: tuple[int, ...] = ()
    tie: int | None = None
    amount: int = 0
    mentions: tuple[int, ...] = ()


class Event(NamedTuple):
    id: str
    guild: int
    channel: int
    organiser: int
    language: str
    plan: Plan
    seed: str
    number: int = 0  # counted within its server
    revision: int = 0  # grows with every commit
    status: Status = Status.ENTRY
    entries: tuple[Entry, ...] = ()  # in order of arrival, and by seed once it runs
    asks: tuple[tuple[int, int], ...] = ()  # who has asked whom to be their partner
    banned: tuple[int, ...] = ()  # users, or a negative mark for one who was forgotten
    begins_at: float = 0  # when check-in closes, and then what the rounds are timed from
    paused_at: float | None = None
    held: bool = False  # the organiser paused it, so it stays paused when its channel is back
    extended: int = 0  # how many times
    drawn: Bracket | None = None
    bouts: tuple[Bout, ...] = ()
    played: tuple[Played, ...] = ()
    discarded: tuple[str, ...] = ()  # tables that are yet to be closed
    news: tuple[News, ...] = ()
    serial: int = 0  # the last one given to a bout, a table or a piece of news
    message: int | None = None
    lost: bool = False  # its channel is gone, or shut to the bot
    listing: tuple[int, float] | None = None  # its scheduled event, and the start shown there
    crowned: tuple[int, ...] = ()  # users who were given the champions' role
    ended_at: float = 0  # wall time
    empty_weeks: int = 0  # how many of its forerunners in a row nobody played
    repeated: bool = False
    postponed: float = 0  # seconds, by which next week's is not put back

    @property
    def bracket(self) -> Bracket:
        if self.drawn is None:
            raise Denied("cup-not-started")
        return self.drawn

    @property
    def entering(self) -> bool:
        return self.status in (Status.ENTRY, Status.CHECK_IN)

    @property
    def live(self) -> bool:
        return self.entering or self.status is Status.RUNNING

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def repeat_due(self) -> bool:
        return self.plan.weekly and not self.live and not self.repeated

    @property
    def pending(self) -> bool:
        """Whether a restart must pick it up."""
        left_to_do = self.discarded or self.repeat_due or self.listing
        return self.live or bool(left_to_do or (self.news and not self.lost))

    @property
    def named(self) -> set[int]:
        """Everyone whose id or name it holds."""
        users = {self.organiser, *self.banned, *self.crowned}
        users.update(user for pair in self.asks for user in pair)
        users.update(member.user for entry in self.entries for member in entry.members)
        users.update(user for entry in self.entries for user in entry.asked)
        users.update(user for bout in self.bouts for user in (*bout.here, *bout.moved))
        for news in self.news:
            users.update(news.mentions, (member.user for member in news.people))
        return {user for user in users if user > 0}

    def entry_of(self, user: int) -> int | None:
        return next((n for n, entry in enumerate(self.entries) if user in entry.users), None)

    def own_entry(self, user: int) -> int:
        entry = self.entry_of(user)
        if entry is None:
            raise Denied("cup-not-playing" if self.drawn else "cup-not-entered")
        return entry

    def bout_of(self, entrant: int) -> Bout | None:
        return next((b for b in self.bouts if entrant in self.bracket.ties[b.tie].sides), None)

    def expected(self, bout: Bout) -> tuple[int, ...]:
        """The entrants who are still to play in it."""
        sides = bout.playing or self.bracket.ties[bout.tie].entrants
        return tuple(side for side in sides if side not in self.bracket.gone)

    def users_of(self, entrants: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(user for side in entrants for user in self.entries[side].users)

    def with_bout(self, bout: Bout) -> "Event":
        return self._replace(bouts=tuple(bout if b.tie == bout.tie else b for b in self.bouts))

    def saying(self, key: str, **details: Any) -> "Event":
        news = News(self.serial + 1, key, **details)
        return self._replace(serial=news.serial, news=(*self.news, news))

    def require_live(self) -> None:
        if not self.live:
            raise Denied("cup-over")

    def require_entering(self) -> None:
        self.require_live()
        if not self.entering:
            raise Denied("cup-started")
