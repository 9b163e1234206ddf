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

    def beats(self, card: Card, best: Card) -> bool:
        if suit_of(card) == suit_of(best):
            return self.power[card] > self.power[best]
        return suit_of(card) == self.trump

    def winning(self, plays: Sequence[Laid]) -> Laid:
        best = plays[0]
        for laid in plays[1:]:
            if self.beats(laid.card, best.card):
                best = laid
        return best

    def playable(self, hand: Cards, plays: Sequence[Laid]) -> tuple[Cards, Refusal | None]:
        """The cards that may be played and, if there are others, why they may not."""
        if not (plays and self.duties.follow):
            return hand, None
        led = suit_of(plays[0].card)
        cards, why = _of_suit(hand, led), Refusal(Reason.MUST_FOLLOW, suit=led)
        if not cards and self.duties.trump:
            cards, why = _of_suit(hand, self.trump), Refusal(Reason.MUST_TRUMP, suit=self.trump)
        if not cards:
            return hand, None
        if self.duties.beat:
            best = self.winning(plays).card
            beating = tuple(card for card in cards if self.beats(card, best))
            if 0 < len(beating) < len(cards):
                return beating, Refusal(Reason.MUST_BEAT, best)
        return cards, why if len(cards) < len(hand) else None

    def ordered(self, hand: Cards, pack: Pack) -> Cards:
        """Suit by suit, best first. Trumps stay put, so that naming them moves no button."""
        return tuple(sorted(hand, key=lambda c: (pack.suits.index(suit_of(c)), -self.power[c])))


def _of_suit(hand: Cards, suit: str) -> Cards:
    return tuple(card for card in hand if suit_of(card) == suit)
