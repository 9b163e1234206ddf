"""What each seat has done in a hand, read from the public events."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from engine.events import Events, Kind
from engine.moves import Move
from engine.players.truco.actions import BETS, Action
from engine.truco.state import Topic
from engine.truco.view import TrucoView

# These hands say little of a habit: nobody may call in them, or only two seats play.
_UNUSUAL = frozenset((Kind.ELEVEN, Kind.IRON, Kind.DUEL))


class Bet(IntEnum):
    CALLED = 0
    RAISED_BACK = 1
    ACCEPTED = 2


@dataclass
class Conduct:
    bets: set[tuple[int, Bet]] = field(default_factory=set)  # with the round of each
    count_bets: set[Action] = field(default_factory=set)  # on an envido or a flor
    said: int | None = None  # the count that it announced
    conceded_to: int | None = None  # a count that it could not beat


def usual_hands(events: Events) -> Iterator[Events]:
    kinds = [event.kind for event in events]
    starts = [at for at, kind in enumerate(kinds) if kind is Kind.DEALT]
    for start, end in pairwise((*starts, len(events))):
        if _UNUSUAL.isdisjoint(kinds[start:end]):
            yield events[start:end]


def conduct_by_seat(view: TrucoView) -> list[Conduct]:
    return conduct_in(view.events, view.seats)


def conduct_in(hand: Events, seat_count: int) -> list[Conduct]:
    seats = [Conduct() for _ in range(seat_count)]
    round_number, truco_open, best_count = 0, False, 0
    for event in hand:
        seat = seats[event.seat]
        on_counts = event.detail in (Topic.ENVIDO, Topic.FLOR)
        match event.kind:
            case Kind.DUEL:
                round_number, truco_open = 0, False
            case Kind.WON_ROUND | Kind.TIED:
                round_number += 1
            case Kind.CALLED if Move(event.detail) in BETS:
                seat.count_bets.add(BETS[Move(event.detail)])
            case Kind.CALLED:
                seat.bets.add((round_number, Bet.RAISED_BACK if truco_open else Bet.CALLED))
                truco_open = True
            case Kind.ACCEPTED if on_counts:
                seat.count_bets.add(Action.ACCEPT)
            case Kind.ACCEPTED:
                seat.bets.add((round_number, Bet.ACCEPTED))
                truco_open = False
            case Kind.DECLINED if on_counts:
                seat.count_bets.add(Action.DECLINE)
            case Kind.COUNTED:
                seat.said = best_count = event.amount
            case Kind.CONCEDED:
                seat.conceded_to = best_count
    return seats
