"""Who wins a trick, and which cards may be played to it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.cards import Card, Cards, Pack, rank_of, suit_of
from engine.moves import Reason, Refusal

SPANISH_RANKS = ("1", "3", "12", "11", "10", "7", "6", "5", "4", "2")


class Laid(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Laid, ...]
    winner: int


class Duties(NamedTuple):
    """Beyond following suit: to trump when unable to, and to beat the trick when able to."""

    trump: bool
    beat: bool
    follow: bool = True  # without it, any card may be played


@cache
def powers(pack: Pack, ranks: tuple[str, ...]) -> Mapping[Card, int]:
    """Each card's strength within its suit, from ranks listed best first."""
    return {card: len(ranks) - ranks.index(rank_of(card)) for card in pack.cards}


class TrickRules(NamedTuple):
    power: Mapping[Card, int]
    trump: str
    duties: Duties

    # These run for every card played, so they read its suit as `card[-1]`, without a call.

    def beats(self, card: Card, best: Card) -> bool:
        if card[-1] == best[-1]:
            return self.power[card] > self.power[best]
        return card[-1] == self.trump

    def winning(self, plays: Sequence[Laid]) -> Laid:
        best = plays[0]
        for laid in plays[1:]:
            if self.beats(laid.card, best.card):
                best = laid
        return best

    def playable(self, hand: Cards, plays: Sequence[Laid]) -> tuple[Cards, Refusal | None]:
        """The cards that may be played and, if there are others, why they may not."""
        duties = self.duties
        if not (plays and duties.follow):
            return hand, None
        suit = led = plays[0].card[-1]
        cards = [card for card in hand if card[-1] == led]
        if not cards and duties.trump:
            suit = self.trump
            cards = [card for card in hand if card[-1] == suit]
        if duties.beat and len(cards) > 1:
            best = self.winning(plays).card
            beating = [card for card in cards if self.beats(card, best)]
            if 0 < len(beating) < len(cards):
                return tuple(beating), _must_beat(best)
        if 0 < len(cards) < len(hand):
            return tuple(cards), _must_play(suit, led)
        return hand, None

    def ordered(self, hand: Cards, pack: Pack) -> Cards:
        """Suit by suit, best first. Trumps stay put, so that naming them moves no button."""
        return tuple(sorted(hand, key=lambda c: (pack.suits.index(suit_of(c)), -self.power[c])))


@cache
def _must_beat(card: Card) -> Refusal:
    return Refusal(Reason.MUST_BEAT, card)


@cache
def _must_play(suit: str, led: str) -> Refusal:
    return Refusal(Reason.MUST_FOLLOW if suit == led else Reason.MUST_TRUMP, suit=suit)
