"""The contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from engine.cards import Card, Cards, Pack
from engine.events import Events
from engine.moves import Move, Moves, Reason, Refusal, Refused
from engine.seats import TEAMS, team_of

Options: TypeAlias = Mapping[str, int]


@dataclass(frozen=True)
class Setup:
    """`dealer` deals first; -1 is the last seat. An empty `score` is all zeros."""

    seats: int = 4
    options: Options = field(default_factory=dict)
    score: tuple[int, ...] = ()
    dealer: int = -1


class Option(NamedTuple):
    """A table rule: a switch, where off is 0, or with `numeric` a number.

    A number is one of `values`. Without any it is a number of deals, chosen for each seat.
    """

    key: str
    numeric: bool = False
    recorded: bool = True  # False where no move depends on it
    usual: int = 0  # what a lobby starts with, if not `default`; with `per_seat`, for each seat
    values: tuple[int, ...] = ()
    default: int = 0  # what a missing key means
    seats: tuple[int, ...] = ()  # the seat counts that it fits; empty for all
    idle_at: tuple[int, ...] = ()  # seat counts at which it is allowed but changes nothing

    @property
    def per_seat(self) -> bool:
        return self.numeric and not self.values

    def value_in(self, options: Options) -> int:
        return options.get(self.key) or self.default

    def allows(self, value: int) -> bool:
        return value >= 0 if self.per_seat else value in (self.values or (0, 1))

    def fits(self, seats: int) -> bool:
        return not self.seats or seats in self.seats

    def offered_at(self, seats: int) -> bool:
        return self.fits(seats) and seats not in self.idle_at

    def usual_at(self, seats: int) -> int:
        if not (self.usual and self.fits(seats)):
            return self.default
        return self.usual * seats if self.per_seat else self.usual


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    turn_up: Card | None = None
    stock: Cards = ()


class State(Protocol):
    """What the states of all games have in common. `events` are the present deal's."""

    @property
    def score(self) -> tuple[int, ...]: ...
    @property
    def dealer(self) -> int: ...
    @property
    def hands(self) -> tuple[Cards, ...]: ...
    @property
    def events(self) -> Events: ...
    @property
    def deal_over(self) -> bool: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat sees, or with `seat` None a spectator. Each game adds its own fields."""

    seat: int | None
    hand: Cards
    held: tuple[int, ...]
    legal: Moves
    waiting: tuple[int, ...]
    score: tuple[int, ...]
    dealer: int
    events: Events
    deal_over: bool
    winners: tuple[int, ...]
    earlier: Events = field(default=(), repr=False)  # of the deals before; only a Match has them

    @property
    def seats(self) -> int:
        return len(self.held)

    @property
    def lead(self) -> int:
        return (self.dealer + 1) % self.seats


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    key: str
    family: str  # games of one family are styles of each other, and share a slash command
    pack: Pack
    hand_size: int
    seat_counts: range = range(4, 5)
    usual_seats = 4
    options: tuple[Option, ...] = ()
    in_teams = True
    turns_up = False
    has_stock = False
    needs_whole_stock = False  # whether a record must list every card of a stock

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The state before the first deal."""

    @abstractmethod
    def deal(self, state: S, deal: Deal) -> S:
        """Begin the next deal with these cards."""

    @abstractmethod
    def legal(self, state: S, seat: int) -> Moves: ...

    @abstractmethod
    def waiting(self, state: S) -> tuple[int, ...]:
        """The seats without which play can't go on: not those that merely may call."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    @abstractmethod
    def possible_score(self, score: tuple[int, ...]) -> bool:
        """Whether a match could stand at this score and not be over."""

    @abstractmethod
    def figures(self, events: Events, seat: int) -> dict[str, int]:
        """This game's own statistics for one seat, from a whole match's events."""

    @abstractmethod
    def _after(self, state: S, seat: int, move: Move) -> S:
        """The state after a move that is known to be legal."""

    def pack_for(self, options: Options) -> Pack:
        """The cards dealt under these rules: all of `pack`, or a part."""
        return self.pack

    def hand_size_for(self, seats: int) -> int:
        return self.hand_size

    def has_stock_for(self, seats: int) -> bool:
        return self.has_stock

    def possible_start(self, setup: Setup) -> bool:
        """`possible_score`, under the setup's own rules."""
        return self.possible_score(setup.score)

    def apply(self, state: S, seat: int, move: Move) -> S:
        in_play = not (state.winners or state.deal_over) and 0 <= seat < len(state.hands)
        if in_play and self._allows(state, seat, move):
            return self._after(state, seat, move)
        refusal = self.refusal(state, seat, move)
        assert refusal is not None
        raise Refused(refusal)

    def refusal(self, state: S, seat: int, move: Move) -> Refusal | None:
        if state.winners:
            return Refusal(Reason.MATCH_OVER)
        if state.deal_over:
            return Refusal(Reason.NO_DEAL)
        if not 0 <= seat < len(state.hands):
            return Refusal(Reason.NO_SUCH_SEAT)
        if self._allows(state, seat, move):
            return None
        if seat not in self.waiting(state):
            return Refusal(Reason.NOT_YOUR_TURN)
        return self._explain(state, seat, move)

    def _allows(self, state: S, seat: int, move: Move) -> bool:
        return move in self.legal(state, seat)

    def _explain(self, state: S, seat: int, move: Move) -> Refusal:
        # Judged by the view, so that a refusal can't be used to probe a hand played blind.
        held = self.view(state, seat).hand
        return Refusal(Reason.NOT_ALLOWED if set(move.cards) <= set(held) else Reason.NOT_HELD)

    def _common_view(self, state: S, seat: int | None, *, sees_hand: bool) -> dict[str, Any]:
        return {
            "seat": seat,
            "hand": state.hands[seat] if seat is not None and sees_hand else (),
            "held": tuple(map(len, state.hands)),
            "legal": () if seat is None else self.legal(state, seat),
            "waiting": self.waiting(state),
            "score": state.score,
            "dealer": state.dealer,
            "events": state.events,
            "deal_over": state.deal_over,
            "winners": state.winners,
        }

    def listed(self, move: Move) -> Move:
        """The move as `legal` lists it."""
        return move

    def side_of(self, seat: int, seats: int = 4) -> int:
        """The seat's place in the score, at a table of that many."""
        return team_of(seat) if self.in_teams_for(seats) else seat

    def in_teams_for(self, seats: int) -> bool:
        """Whether even seats face odd seats. Two seats are two teams of one."""
        return self.in_teams and seats % TEAMS == 0

    def sides(self, seats: int) -> int:
        return TEAMS if self.in_teams_for(seats) else seats

    def standing(self, state: S) -> tuple[int, ...]:
        """By side, the figure that ranks it."""
        return state.score

    def extras(self, state: S) -> dict[str, object]:
        """Further keys for the output of `trucobot replay --json`."""
        return {}

    def forced(self, state: S) -> Move | None:
        """The awaited move, if everybody can tell that there is only one."""
        return None

    def to_reshuffle(self, state: S) -> Cards:
        """The cards that must be shuffled into a new stock before play can go on."""
        return ()

    def reshuffle(self, state: S, stock: Cards) -> S:
        raise Refused(Refusal(Reason.NOT_ALLOWED))

    def may_signal(self, state: S, seat: int) -> bool:
        return False

    def signal(self, state: S, seat: int) -> S:
        """Returns the same object if the partner has that signal already."""
        raise Refused(Refusal(Reason.NO_SIGNAL))

    def partner_answers(self, state: S) -> Moves:
        """The awaited moves that a partner could give instead, without learning anything."""
        return ()

    def in_the_hand(self, state: S, seat: int) -> bool:
        """Whether the seat still has a say in this deal."""
        return True

    def decides_match(self, state: S, seat: int, move: Move) -> bool:
        """Whether the move starts a bet on which the match could be lost."""
        return False


AnyGame: TypeAlias = Game[Any, Any]
