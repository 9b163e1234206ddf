"""Cards, teams, events and refusals in words."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.languages import Words
from bot.screens.packs import card_name as card_name
from bot.screens.packs import rank_label as rank_label
from bot.screens.packs import suit_name as suit_name
from engine.cards import Card, Pack
from engine.events import Event, Events, Kind
from engine.game import AnyGame
from engine.moves import Refusal
from engine.seats import team_seats
from engine.tricks.auction import AuctionGame

CARD_EVENTS = frozenset((Kind.PLAYED, Kind.PLAYED_DOWN))
_SUMMED_UP = frozenset(
    (
        *(Kind.FLOR, Kind.COUNTED, Kind.CONCEDED, Kind.SCORED, Kind.NO_SCORE),
        *(Kind.ALL_PASSED, Kind.MELDED, Kind.TOOK_LAST, Kind.CONTRACT, Kind.SUMMED),
        *(Kind.WON_POT, Kind.SWEPT, Kind.LULO),
    )
)


def since_last_card(events: Events) -> Events:
    """Newest first."""
    return tuple(takewhile(lambda event: event.kind not in CARD_EVENTS, reversed(events)))


def refusal_text(words: Words, pack: Pack, refusal: Refusal) -> str:
    return words(
        f"refused-{refusal.reason}",
        card=card_name(words, pack, refusal.card, in_full=True) if refusal.card else "",
        suit=suit_name(words, pack, refusal.suit) if refusal.suit else "",
        amount=refusal.amount,
    )


class Telling(NamedTuple):
    """`in_full` spells cards out, for screen readers and alt text."""

    words: Words
    game: AnyGame
    names: tuple[str, ...]
    in_full: bool = False

    def card(self, card: Card | None) -> str:
        if card is None:
            return self.words("card-face-down")
        return _card(self.words, self.game, card, self.in_full)

    def cards(self, cards: Iterable[Card | None]) -> str:
        return ", ".join(map(self.card, cards))

    def suit(self, suit: str) -> str:
        return suit_name(self.words, self.game.pack, suit)

    def people(self, seats: Iterable[int]) -> str:
        return " & ".join(self.names[seat] for seat in seats)

    def side(self, side: int) -> str:
        seats = len(self.names)
        return self.people(team_seats(side, seats) if self.game.in_teams_for(seats) else (side,))

    def bid(self, amount: int) -> str:
        worth = self.game.points_a_bid if isinstance(self.game, AuctionGame) else 1
        if worth == 1:
            return str(amount)
        return self.words("bid-and-promise", amount=amount, points=amount * worth)

    def call(self, name: str) -> str:
        """In the style's own word, where it has one."""
        own = f"{self.game.key}-{name}"
        return self.words(own if self.words.has(own) else f"call-{name}")

    def event(self, event: Event) -> str:
        return _event(self, "event", event)

    def banner(self, event: Event) -> str:
        return _event(self, "banner", event)

    def speech(self, events: Events) -> dict[int, str]:
        """What each seat has said since the last card was played."""
        said: dict[int, str] = {}
        for event in since_last_card(events):
            if event.seat not in said and self.words.has(f"say-{event.kind}"):
                said[event.seat] = _event(self, "say", event)
        return said

    def summary(self, events: Events) -> list[str]:
        return [self.event(event) for event in events if event.kind in _SUMMED_UP]


@lru_cache(maxsize=4096)
def _card(words: Words, game: AnyGame, card: Card, in_full: bool) -> str:
    return card_name(words, game.pack, card, in_full=in_full)


@lru_cache(maxsize=4096)
def _event(telling: Telling, prefix: str, event: Event) -> str:
    values: dict[str, int | str] = {"amount": event.amount, "detail": str(event.detail)}
    if event.seat >= 0:
        values["name"] = telling.names[event.seat]
    if event.team >= 0:
        values["team"] = telling.side(event.team)
    if event.cards:
        values["card"] = telling.cards(event.cards)
    if event.suit:
        values["suit"] = telling.suit(event.suit)
    values.update(zip(("first", "second", "third"), event.numbers, strict=False))
    match event.kind:
        case Kind.CALLED:
            values["call"] = telling.call(event.detail)
        case Kind.ACCEPTED:
            values["call"] = telling.call("accept")
        case Kind.DECLINED:
            values["call"] = telling.call("decline")
        case Kind.BID | Kind.CONTRACT:
            values["bid"] = telling.bid(event.amount)
        case Kind.SUMMED:
            values |= {"total": sum(event.numbers), "gain": f"{event.amount:+d}"}
        case Kind.DUEL:
            values["rival"] = telling.names[event.numbers[1]]
        case Kind.WON_POT:
            values["pot"] = telling.words(f"pot-{event.detail}")
    return telling.words(f"{prefix}-{event.kind}", **values)
