"""The state of a game of Toruro, and what one seat sees of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engine._tuples import quick_to_replace
from engine.cards import SPANISH_40, Card, Cards, suit_of
from engine.events import Event, Events
from engine.game import Options
from engine.seats import around
from engine.tricks.game import TrickView
from engine.tricks.trick import SPANISH_RANKS, Duties, Laid, Trick, TrickRules, powers

POTS = ("cabeza", "barriga", "cola")


class Stage(StrEnum):
    SPLITTING = "splitting"
    STAYING = "staying"
    EXCHANGING = "exchanging"
    PLAYING = "playing"


class Lulo(NamedTuple):
    seat: int
    amount: int


@quick_to_replace
class ToruroState(NamedTuple):
    options: Options
    score: tuple[int, ...]
    dealer: int
    hands: tuple[Cards, ...]
    lulos: tuple[Lulo, ...] = ()
    deals: int = 0
    deal_over: bool = True
    winners: tuple[int, ...] = ()
    events: Events = ()
    stage: Stage = Stage.SPLITTING
    turn: int = 0
    pots: tuple[int, ...] = (0, 0, 0)
    turn_up: Card | None = None
    stock: Cards = ()
    players: tuple[int, ...] = ()  # those who stayed, from the lead seat
    passed: tuple[int, ...] = ()
    thrown: tuple[Laid, ...] = ()  # passed hands and discards that could be shuffled back
    discarded: tuple[Laid, ...] = ()  # the same, whether shuffled back or not
    to_draw: int = 0  # cards owed to `turn` by a stock that ran out
    table: tuple[Laid, ...] = ()
    tricks: tuple[Trick, ...] = ()

    @property
    def playing(self) -> bool:
        return self.stage is Stage.PLAYING and not self.deal_over

    @property
    def shown_turn_up(self) -> Card | None:
        """A lulo is split before any card is seen."""
        return None if self.stage is Stage.SPLITTING else self.turn_up

    @property
    def order(self) -> tuple[int, ...]:
        return around(self.dealer + 1, len(self.hands))

    def told(self, *events: Event) -> "ToruroState":
        return self._replace(events=self.events + events)


@dataclass(frozen=True, kw_only=True)
class ToruroView(TrickView):
    stage: Stage
    deal_number: int
    deal_limit: int
    pots: tuple[int, ...]
    lulos: tuple[Lulo, ...]  # in the order that they will be paid
    turn_up: Card | None
    players: tuple[int, ...]
    passed: tuple[int, ...]
    stock: int
    discarded: Cards  # this seat's own
    all_play_on_ace: bool = False


@cache
def toruro_powers(turn_up: Card | None) -> Mapping[Card, int]:
    """The 7 of trumps takes the rank of a turn-up that outranks it."""
    power = powers(SPANISH_40, SPANISH_RANKS)
    if turn_up is None:
        return power
    seven = "7" + suit_of(turn_up)
    return {**power, seven: max(power[seven], power[turn_up])}


@cache
def toruro_rules(turn_up: Card | None, must_beat: bool) -> TrickRules:
    trump = suit_of(turn_up) if turn_up else ""
    return TrickRules(toruro_powers(turn_up), trump, Duties(trump=True, beat=must_beat))


def payment_order(lulos: tuple[Lulo, ...], dealer: int, seats: int) -> tuple[Lulo, ...]:
    """Smallest first, and among equals from whoever deals when that one's turn comes."""
    order: list[Lulo] = []
    for amount in sorted({lulo.amount for lulo in lulos}):
        equals = [lulo for lulo in lulos if lulo.amount == amount]
        while equals:
            order.append(next_lulo(tuple(equals), dealer + len(order), seats))
            equals.remove(order[-1])
    return tuple(order)


def next_lulo(lulos: tuple[Lulo, ...], dealer: int, seats: int) -> Lulo:
    return min(lulos, key=lambda lulo: (lulo.amount, (lulo.seat - dealer) % seats))
