"""What the coach says. It has no words: the language files have one message for each `Why`."""

from enum import StrEnum, auto
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.cards import Card
from engine.moves import Move


class Why(StrEnum):
    """Beside each, the fields of the `Reason` that it fills. "Unseen" is by this seat."""

    ONLY_MOVE = auto()
    BLIND = auto()  # no card can be seen yet
    TRIED_BEST = auto()  # where nothing plainer is true
    UNBEATEN = auto()  # by any unseen card
    FEW_BEAT = auto()  # number: of the unseen cards
    BEATS = auto()  # card: the best on the table
    KEEPS = auto()  # card: the best in the hand
    HIGHEST = auto()

    PARTNER_HAS_ROUND = auto()  # card
    PARTNER_CAN_BEAT = auto()  # card: one that the partner has shown
    CANNOT_BEAT = auto()  # card
    HIDES = auto()
    TIES = auto()  # card. No round has been won yet
    TIE_WINS = auto()
    TAKES_ROUND = auto()
    TAKES_HAND = auto()
    MUST_WIN_ROUND = auto()
    FIRST_ROUND = auto()  # the strongest card, for the round that settles ties
    HAND_IS_LOST = auto()
    LAST_CARD = auto()
    EQUAL_CARDS = auto()
    TOO_WEAK_TO_RAISE = auto()  # percent: to take the hand. Also against a raise
    NOTHING_TO_LOSE = auto()
    COUNT_NOTHING_TO_LOSE = auto()
    RUNNING_LOSES = auto()
    CALL_ODDS = auto()  # percent: to take the hand
    BLUFF = auto()  # percent
    ACCEPT_ODDS = auto()  # percent, number: what declining gives
    DECLINE_ODDS = auto()  # percent, number, risk: what accepting could give
    CATCHES_BLUFFS = auto()  # number: what declining gives
    RESPECTS_CALL = auto()  # number, risk: as for DECLINE_ODDS
    COUNT = auto()  # number: the count, percent: of the hands that it beats
    COUNT_BLUFF = auto()  # number, percent
    COUNT_SHARED = auto()  # number, percent
    COUNT_CHEAP = auto()  # number, percent, risk: what declining gives
    COUNT_TOO_LOW = auto()  # number, percent, risk: what accepting could give

    MARRIAGE = auto()  # number: its points
    TRUMP_COUPLE = auto()  # suit, number: of its cards in the hand
    TRUMP_LENGTH = auto()  # suit, number
    FEEDS_PARTNER = auto()  # number: the card's points
    LOADS_PARTNER = auto()  # number: the same, where the trick could still be lost
    PARTNER_MAY_TAKE = auto()  # number: the same, where an opponent holds it
    PARTNER_HAS_TRICK = auto()
    TAKES_POINTS = auto()  # number: in the trick
    TAKES_TRICK = auto()
    DRAWS_TRUMPS = auto()  # number: of the unseen trumps
    TRUMPS_IN = auto()
    TOP_OF_SUIT = auto()
    GIVES_LEAST = auto()
    KEEPS_COUPLE = auto()  # suit
    EMPTIES_SUIT = auto()  # suit
    RISKS_LEAST = auto()
    KEEPS_TRUMPS = auto()
    CONTRACT_ODDS = auto()  # percent: that it goes this side's way, risk: after the other move
    SHUTS_OUT = auto()  # percent: to make it
    BID_ODDS = auto()  # percent: to make it, number: the points needed
    PARTNER_BID = auto()
    BID_TOO_HIGH = auto()  # percent: that the lowest bid fails
    THEIR_BID_FAILS = auto()  # percent

    TAKES_POT = auto()  # number: its chips
    SURE_TRICK = auto()  # card
    TRICK_ODDS = auto()  # percent
    LULO_ODDS = auto()  # percent: of no trick after staying, risk: the lulo
    ALL_TRUMPS = auto()
    DRAWS_TO_TRUMPS = auto()  # number: of cards drawn
    DRAWS_FOUR = auto()
    SWAPS_LOW_TRUMP = auto()
    LOWEST_PLAIN = auto()

    # Against a move.
    WASTED = auto()  # card: a weaker one that does as much in this round
    CALLS_EARLY = auto()  # with good cards, and a later turn to call on
    RAISES_THIN = auto()  # with fair cards, later or in answer to a call
    TIE_LOSES = auto()
    BET_TOO_LOW = auto()  # on a good count, beside another bet
    BET_TOO_HIGH = auto()
    GIVES_POINTS = auto()  # number
    BREAKS_COUPLE = auto()  # suit
    BID_FAILS = auto()  # percent
    THROWS_TRUMP = auto()


class Reason(NamedTuple):
    why: Why
    number: int = 0
    card: Card | None = None
    suit: str = ""
    percent: int = 0
    risk: int = 0


Reasons = tuple[Reason, ...]


class Worth(NamedTuple):
    """A value is the side's chance of winning the match, or in Toruro the seat's chips."""

    move: Move
    trials: tuple[float, ...]  # its value in each independent batch of guessed deals
    share: float  # how often good play makes it
    reasons: Reasons  # the most telling first
    drawbacks: Reasons
    chance: float = 0  # that the contract goes the side's way, or in Toruro of taking a trick

    @property
    def value(self) -> float:
        return fmean(self.trials)

    def lead_over(self, other: "Worth") -> tuple[float, float]:
        """By how much this move is better on the same deals, and the standard error of that."""
        gaps = [ours - theirs for ours, theirs in zip(self.trials, other.trials, strict=True)]
        return fmean(gaps), stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else inf


class Evaluation(NamedTuple):
    worths: tuple[Worth, ...]

    @property
    def advised(self) -> Worth:
        return max(self.worths, key=lambda worth: worth.share)

    def of(self, move: Move) -> Worth:
        wanted = move.in_any_order()
        return next(worth for worth in self.worths if worth.move.in_any_order() == wanted)


class Hint(NamedTuple):
    """Where good play mixes, it makes the `other` move about one time in `one_in`."""

    move: Move
    reason: Reason
    other: Move | None = None
    one_in: int = 0
