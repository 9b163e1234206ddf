"""A table, as an immutable value. Times are on the table clock unless they say otherwise."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from bot.tables._seat import Away as Away
from bot.tables._seat import Person as Person
from bot.tables._seat import Seat as Seat
from engine.game import AnyGame, Options, Setup
from engine.games import GAMES
from engine.match import Match
from engine.seats import put


class Denied(Exception):
    """A request that changes nothing. `key` names the message that says why."""

    def __init__(self, key: str, **details: int | str) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class Pace(StrEnum):
    LIVE = "live"
    CASUAL = "casual"
    RELAXED = "relaxed"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"  # with no result


class Mode(StrEnum):
    NORMAL = "normal"
    PRACTICE = "practice"
    DAILY = "daily"


class Ending(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    SHUT = "shut"  # by someone who manages the server
    ABANDONED = "abandoned"
    CLAIMED = "claimed"  # by someone whose opponents had all run out of time
    CROWDED_OUT = "crowded-out"  # an empty lobby, to make room
    DECLINED = "declined"  # a challenge
    TOO_LONG = "too-long"  # at the limit of deals
    CALLED_OFF = "called-off"  # by its tournament
    REPLACED = "replaced"  # a private practice, by its player's next


class Notice(NamedTuple):
    """A message posted beside the table, deleted once `user` and `cause` no longer call for it."""

    user: int
    cause: float
    channel: int
    message: int


class Place(NamedTuple):
    """Where the table is shown. A private match has no channel."""

    channel: int | None = None
    message: int | None = None
    posted_at: float = 0  # wall time
    wants_thread: bool = False
    parent: int | None = None  # the channel of the table's own thread
    lost_at: float | None = None
    notices: tuple[Notice, ...] = ()
    deletions: int = 0  # of the table's message, with no player's tap between them


class Cut(NamedTuple):
    user: int
    word: str


class RatingChange(NamedTuple):
    seat: int
    before: int
    after: int


class Series(NamedTuple):
    """Where a table stands in a best of several matches."""

    best_of: int = 1
    secret: str = ""  # the later matches' ids and seeds derive from it; never published
    number: int = 1
    wins: tuple[int, ...] = ()  # by side, before this match
    follows: str = ""  # the table of the match before
    followed: bool = False  # the next match has been opened


class Table(NamedTuple):
    id: str
    guild: int
    game_key: str
    host: int
    seats: tuple[Seat, ...]
    options: Options
    seed: str  # secret; an open record publishes it when the match ends
    place: Place = Place()
    number: int = 0  # what people call it: counted within its server
    pace: Pace = Pace.RELAXED
    level: str = "medium"
    mode: Mode = Mode.NORMAL
    day: int = 0  # a daily's date, as an ordinal
    open_record: bool = False
    cuts: tuple[Cut, ...] = ()
    phase: Phase = Phase.LOBBY
    dealer: int = -1
    revision: int = 0  # grows with every change that the public table shows
    changed_at: float = 0
    waiting_since: float = 0
    alerted: bool = False
    proposed_pace: Pace | None = None
    pace_votes: tuple[int, ...] = ()  # seats
    stand_in_votes: tuple[int, ...] = ()  # seats
    ending: Ending | None = None
    ranks: tuple[int, ...] = ()  # by side, once finished; 0 is best
    ratings: tuple[RatingChange, ...] = ()
    rematch: str | None = None
    started: Match | None = None
    serial: int = 0  # how many commits there have been since the first
    voided: bool = False
    amended: bool = False  # its result has been corrected since it was posted
    seated_before: tuple[int, ...] = ()  # in a rematch's lobby: last time's users, 0 for computers
    watched: bool = False  # somebody has asked to see the table of a person who plays alone
    dropped_rules: tuple[tuple[str, int], ...] = ()  # by a lobby's last change of style or size
    event: str = ""  # the tournament that opened it, and chose its seats and pace
    series: Series = Series()
    starts_itself: bool = False  # once its lobby is full
    challenge: bool = False
    pace_proposed_at: float = 0
    afar: bool = False  # it has been opened through another process, which must hear of changes

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def setup(self) -> Setup:
        return Setup(len(self.seats), self.options, dealer=self.dealer)

    @property
    def match(self) -> Match:
        if self.started is None:
            raise Denied("not-started")
        return self.started

    @property
    def live(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def private(self) -> bool:
        """Only its one player sees it, and it waits for them."""
        return self.mode is Mode.DAILY or (self.mode is Mode.PRACTICE and not self.place.channel)

    @property
    def seated_for_them(self) -> bool:
        """By a tournament or a series, not by taps, so no limit on tables may refuse it."""
        return bool(self.event or self.series.follows)

    @property
    def paused(self) -> bool:
        return self.phase is Phase.PLAYING and all(s.away or not s.person for s in self.seats)

    @property
    def drawn(self) -> bool:
        """Every side finished level, so it counts for nobody."""
        return len(set(self.ranks)) == 1

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people have taken."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.person)

    @property
    def players(self) -> set[int]:
        """The users who sit at it while it is live, and haven't resigned."""
        sitting = (s for s in self.seats if self.live and s.person and s.away is not Away.RESIGNED)
        return {seat.user for seat in sitting if seat.user and seat.user > 0}

    @property
    def host_seat(self) -> Seat:
        return next((seat for seat in self.seats if seat.user == self.host), Seat())

    def seat_of(self, user: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.user == user and seat.person:
                return number
        return None

    def own_seat(self, user: int) -> int:
        seat = self.seat_of(user)
        if seat is None:
            raise Denied("not-seated")
        return seat

    def side_of(self, seat: int) -> int:
        return self.game.side_of(seat, len(self.seats))

    def allies(self, seat: int) -> tuple[int, ...]:
        return _allies(self.game, len(self.seats), seat)

    def won(self, seat: int) -> bool:
        return not (self.ranks[self.side_of(seat)] or self.seats[seat].gave_up or self.drawn)

    def with_seat(self, number: int, **changes: Any) -> "Table":
        return self._replace(seats=put(self.seats, number, self.seats[number]._replace(**changes)))

    def with_place(self, **changes: Any) -> "Table":
        return self._replace(place=self.place._replace(**changes))

    def revised(self, **changes: Any) -> "Table":
        """With changes that everybody should be shown."""
        return self._replace(revision=self.revision + 1, **changes)

    def require(self, phase: Phase) -> None:
        if self.phase is phase:
            return
        if not self.live:
            raise Denied("table-over")
        raise Denied("not-started" if self.phase is Phase.LOBBY else "already-started")


@lru_cache(maxsize=512)
def _allies(game: AnyGame, seats: int, seat: int) -> tuple[int, ...]:
    side = game.side_of(seat, seats)
    return tuple(n for n in range(seats) if n != seat and game.side_of(n, seats) == side)
