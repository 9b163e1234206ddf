"""Cards, teams, events and refusals in words."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.languages import Words
from bot.screens import reckoning
from bot.screens.packs import card_name as card_name
from bot.screens.packs import rank_label as rank_label
from bot.screens.packs import suit_name as suit_name
from engine.cards import Card, Pack
from engine.events import Event, Events, Kind
from engine.game import AnyGame
from engine.moves import Refusal
from engine.seats import team_seats
from engine.tricks.auction import AuctionGame
from engine.truco.flor import FLOR, ME_ACHICO
from engine.truco.state import Topic, topic_of
from engine.truco.uruguayo import Uruguayo

CARD_EVENTS = frozenset((Kind.PLAYED, Kind.PLAYED_DOWN))
_ANSWERS = (Kind.ACCEPTED, Kind.DECLINED)
# The words said with each of these events.
_CALLS = {
    Kind.ACCEPTED: "accept",
    Kind.DECLINED: "decline",
    Kind.DROPPED: "drop-short",
    Kind.CONCEDED: "concede",
}
_TO_A_FLOR = {Kind.ACCEPTED: FLOR.verb, Kind.DECLINED: ME_ACHICO.verb}


def since_last_card(events: Events) -> Events:
    """Newest first."""
    return tuple(takewhile(lambda event: event.kind not in CARD_EVENTS, reversed(events)))


def last_call(events: Events, name: str) -> Event | None:
    return next((e for e in reversed(events) if e.kind is Kind.CALLED and e.detail == name), None)


def answer_to_flor(before: Events, event: Event) -> str:
    """The move's name, if the event answers a flor that nobody has raised."""
    if event.kind not in _ANSWERS or event.detail != Topic.FLOR:
        return ""
    raised = any(earlier.kind is Kind.CALLED for earlier in reckoning.this_hand(before))
    return "" if raised else _TO_A_FLOR[event.kind]


def _still_heard(events: Events) -> Iterator[int]:
    """Where the events since the last card are, newest first.

    Once an envido is over, the truco that it put off is the talk again.
    """
    places = range(len(events) - 1, len(events) - 1 - len(since_last_card(events)), -1)
    for at in places:
        yield at
        if events[at].kind is Kind.SCORED and topic_of(events[at].detail) is Topic.ENVIDO:
            start = len(events[:at]) - len(reckoning.this_hand(events[:at]))
            calls = [p for p in range(start, at) if events[p].kind is Kind.CALLED]
            if topic_of(events[calls[0]].detail) is Topic.TRUCO:
                yield calls[0]
                return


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
        """By itself. `line` says more, since it knows what led up to the event."""
        return _event(self, "event", event)

    def line(self, events: Events, at: int) -> str:
        """One of the events, and if it is a score its arithmetic."""
        event = events[at]
        if event.kind in reckoning.EXPLAINED:
            return _explained(self, events[:at], event)
        if event.kind in _ANSWERS and (answer := answer_to_flor(events[:at], event)):
            name = self.names[event.speaker]
            return self.words(f"event-answered-{answer}", name=name, call=self.call(answer))
        return self.event(event)

    def lines(self, events: Events, start: int = 0) -> list[str]:
        """A line for each of `events[start:]`."""
        return [self.line(events, at) for at in range(len(events))[start:]]

    def caller(self, events: Events, call: str) -> int | None:
        """Who made that call: a person may have raised in their computer partner's place."""
        event = last_call(events, call)
        return event.speaker if event else None

    def banner(self, event: Event) -> str:
        return _event(self, "banner", event)

    def speech(self, events: Events) -> dict[int, str]:
        """What each seat has said since the last card was played."""
        return dict(_speech(self, events))

    def summary(self, events: Events) -> list[str]:
        """A finished deal's scores, each with its arithmetic."""
        return reckoning.summary(self, events)


# Every screen of a commit asks for these.
_shared = lru_cache(maxsize=32)
_explained = _shared(reckoning.explained)


@_shared
def _speech(telling: Telling, events: Events) -> dict[int, str]:
    said: dict[int, str] = {}
    for at in _still_heard(events):
        event = events[at]
        if event.speaker in said or not telling.words.has(f"say-{event.kind}"):
            continue
        answer = answer_to_flor(events[:at], event)
        if answer == FLOR.verb:
            event = event._replace(kind=Kind.FLOR)
        backs_down = answer == ME_ACHICO.verb
        said[event.speaker] = telling.call(answer) if backs_down else _event(telling, "say", event)
    return said


@lru_cache(maxsize=4096)
def _card(words: Words, game: AnyGame, card: Card, in_full: bool) -> str:
    return card_name(words, game.pack, card, in_full=in_full)


@lru_cache(maxsize=4096)
def _event(telling: Telling, prefix: str, event: Event) -> str:
    values: dict[str, int | str] = {"amount": event.amount, "detail": str(event.detail)}
    if event.seat >= 0:
        values["name"] = telling.names[event.speaker]
    if event.team >= 0:
        values["team"] = telling.side(event.team)
    if event.cards:
        values["card"] = telling.cards(event.cards)
    if event.suit:
        values["suit"] = telling.suit(event.suit)
    values.update(zip(("first", "second", "third"), event.numbers, strict=False))
    if event.kind in _CALLS:
        values["call"] = telling.call(_CALLS[event.kind])
    if event.kind in (Kind.CALLED, Kind.ACCEPTED):
        # Where the worth depends on who wins, the event has the most that it can be.
        worth = "worth-up-to" if len(set(event.numbers)) > 1 else "worth"
        values["worth"] = telling.words(worth, amount=event.amount)
    match event.kind:
        case Kind.CALLED:
            values["call"] = telling.call(event.detail)
        case Kind.BID | Kind.CONTRACT:
            values["bid"] = telling.bid(event.amount)
        case Kind.SUMMED:
            values["gain"] = reckoning.signed(event.amount)
        case Kind.TURNED if isinstance(telling.game, Uruguayo):
            values["detail"] = "muestra"
        case Kind.DUEL:
            values["rival"] = telling.names[event.numbers[1]]
        case Kind.WON_POT:
            values["pot"] = telling.words(f"pot-{event.detail}")
    return telling.words(f"{prefix}-{event.kind}", **values)
