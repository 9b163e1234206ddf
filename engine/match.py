"""A match is one ordered log, and the state that the log leads to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from engine.cards import Cards
from engine.dealing import Shuffle, make_deal, make_stock
from engine.events import Event, Events, Kind
from engine.game import AnyGame, Deal, Setup, View
from engine.moves import Move, Reason, Refusal, Refused
from engine.seats import put


class Moved(NamedTuple):
    seat: int
    move: Move


class Reshuffled(NamedTuple):
    stock: Cards


class Signalled(NamedTuple):
    seat: int


class Noted(NamedTuple):
    """Something that the rules ignore, such as a stand-in or a resignation."""

    seat: int
    what: str


# Noted of a seat just before an answer that it gives in its partner's place.
FOR_PARTNER = "for-partner"
# Noted of a seat whose person returns. Any other note of a seat says why they left.
BACK = "back"
_CARRIED = 200

Entry: TypeAlias = Deal | Moved | Reshuffled | Signalled | Noted


@lru_cache(maxsize=16_384)
def _shared(value: Moved | Event) -> Any:
    """All matches share one copy of each move and event, so a long one takes little memory."""
    return value


@dataclass(frozen=True, slots=True)
class Match:
    game: AnyGame
    setup: Setup
    state: Any
    log: tuple[Entry, ...] = ()
    version: int = 0  # deals and moves so far: signals and notes don't count
    deals: int = 0
    earlier: Events = ()  # of the deals before this one
    previous: Any = None  # the state in which the deal before this one ended

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, log: Iterable[Entry] = ()) -> "Match":
        match = cls(game, setup, game.start(setup))
        past: list[Entry] = []
        earlier: list[Event] = []
        for entry in log:
            if isinstance(entry, Deal) and len(match.log) > _CARRIED:
                # Each entry copies the log, so a long one is set aside until the end.
                past += match.log
                earlier += match.earlier
                match = replace(match, log=(), earlier=())
            match = match.then(entry)
        return replace(match, log=(*past, *match.log), earlier=(*earlier, *match.earlier))

    @property
    def over(self) -> bool:
        return bool(self.state.winners)

    @property
    def needs_deal(self) -> bool:
        return self.state.deal_over and not self.over

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting(self.state)

    @property
    def history(self) -> Events:
        events: Events = self.state.events
        return self.earlier + events

    def view(self, seat: int | None) -> View:
        view: View = self.game.view(self.state, seat)
        # Nobody else has this view yet, and `replace` would take as long as making it did.
        object.__setattr__(view, "earlier", self.earlier)
        return view

    def then(self, entry: Entry) -> "Match":
        logged = _shared(entry) if isinstance(entry, Moved) else entry
        game, state, log = self.game, self.state, (*self.log, logged)
        match entry:
            case Moved(seat, move):
                state = self._credited(game.apply(state, seat, move))
                return replace(self, state=state, log=log, version=self.version + 1)
            case Deal():
                if not self.needs_deal:
                    raise Refused(Refusal(Reason.NOT_ALLOWED))
                return replace(
                    self,
                    state=game.deal(state, entry),
                    log=log,
                    version=self.version + 1,
                    deals=self.deals + 1,
                    earlier=self.earlier + tuple(map(_shared, state.events)),
                    previous=state if self.deals else None,
                )
            case Reshuffled(stock):
                return replace(self, state=game.reshuffle(state, stock), log=log)
            case Signalled(seat):
                after = game.signal(state, seat)
                return self if after is state else replace(self, state=after, log=log)
            case Noted():
                return replace(self, log=log)

    def _credited(self, after: Any) -> Any:
        """The rules know an answer as the asked seat's, but the table hears who really gave it."""
        last = self.log[-1]
        if not (isinstance(last, Noted) and last.what == FOR_PARTNER):
            return after
        at = len(self.state.events)
        return after._replace(events=put(after.events, at, after.events[at]._replace(by=last.seat)))

    def dealt(self, shuffle: Shuffle) -> "Match":
        setup = self.setup
        return self.then(make_deal(self.game, setup.seats, shuffle, self.deals + 1, setup.options))

    def moved(self, seat: int, move: Move, shuffle: Shuffle) -> "Match":
        """After the move, and after the reshuffle if it calls for one."""
        match = self.then(Moved(seat, move))
        cards = self.game.to_reshuffle(match.state)
        if not cards:
            return match
        number = 1 + sum(event.kind is Kind.RESHUFFLED for event in match.state.events)
        return match.then(Reshuffled(make_stock(self.game, cards, shuffle, self.deals, number)))

    def signalled(self, seats: Iterable[int]) -> "Match":
        """After each of these seats that may has shown its best card.

        One that has played face down keeps still: a new signal would tell which card that was.
        """
        match, events = self, self.state.events
        for seat in seats:
            if (
                self.game.may_signal(match.state, seat)
                and Event(Kind.PLAYED_DOWN, seat) not in events
            ):
                match = match.then(Signalled(seat))
        return match
