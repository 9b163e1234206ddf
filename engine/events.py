"""What happens at a table. Every event is public: none holds a hidden card or a signal."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, cast

from engine.cards import Cards


class Kind(StrEnum):
    """Beside each kind, the fields that it fills."""

    DEALT = "dealt"  # seat
    TURNED = "turned"  # cards
    PLAYED = "played"  # seat, cards
    PASSED = "passed"  # seat
    SCORED = "scored"  # team, amount, detail: why
    NO_SCORE = "no-score"

    PLAYED_DOWN = "played-down"  # seat
    WON_ROUND = "won-round"  # seat, amount: which round
    TIED = "tied"  # amount: which round
    ELEVEN = "eleven"  # team, amount: its score
    IRON = "iron"  # detail: "open" if the players see their cards
    DUEL = "duel"  # seat: its lead seat, amount: which duel, numbers: its two seats
    CALLED = "called"  # seat, detail: the call, amount: what accepting it is worth
    # CALLED and ACCEPTED also have numbers, by team, where the worth depends on who wins.
    ACCEPTED = "accepted"  # seat, detail: the topic, amount
    DECLINED = "declined"  # seat, detail: the topic
    DROPPED = "dropped"  # seat
    FLOR = "flor"  # seat
    COUNTED = "counted"  # seat, amount, detail: the topic
    CONCEDED = "conceded"  # seat, detail: the topic

    BID = "bid"  # seat, amount
    ALL_PASSED = "all-passed"
    TRUMPS = "trumps"  # seat, suit
    TOOK = "took"  # seat, amount: card points
    TOOK_LAST = "took-last"  # seat, amount: the bonus
    MELDED = "melded"  # seat, suit, cards, amount, detail: marriage or ghna
    CONTRACT = "contract"  # seat, team, amount: the bid, detail: made or failed
    SUMMED = "summed"  # team, amount, numbers: card points, bonuses; detail: "bid" or ""

    SPLIT = "split"  # seat, amount, numbers
    STAYED = "stayed"  # seat
    ALL_PLAY = "all-play"
    KEPT = "kept"  # seat
    EXCHANGED = "exchanged"  # seat, amount: cards discarded
    THREW_ONE = "threw-one"  # seat
    RESHUFFLED = "reshuffled"
    WON_POT = "won-pot"  # seat, amount, detail: the pot
    SWEPT = "swept"  # seat, amount
    LULO = "lulo"  # seat, amount


class Event(NamedTuple):
    kind: Kind
    seat: int = -1
    amount: int = 0
    cards: Cards = ()
    detail: str = ""
    team: int = -1
    suit: str = ""
    numbers: tuple[int, ...] = ()
    by: int = -1  # the partner who gave this answer in the seat's place

    @property
    def speaker(self) -> int:
        return self.seat if self.by < 0 else self.by


Events = tuple[Event, ...]

# Takes what `Event` takes. The same few recur, and finding one is quicker than making it.
shared_event = cast(type[Event], lru_cache(maxsize=8192)(Event))
