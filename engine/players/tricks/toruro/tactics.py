"""Toruro's rules of thumb: when to stay, what to keep and what to play."""

from functools import lru_cache

from engine.players.tricks.toruro.model import (
    ACE,
    HAND_SIZE,
    POWER,
    TRUMPS,
    Hand,
    answers,
    beats,
    leads,
)

# By power, from the 2 up to the 1. Roughly, tenths of a trick.
_TRUMP_STRENGTH = (0, 4, 4, 4, 5, 5, 6, 7, 8, 10, 14)
_SIDE_ACE_STRENGTH = 1
_MOST_NEEDED = 10
_BEST_LOW_TRUMP = TRUMPS + 5


@lru_cache(maxsize=1 << 14)
def strength(hand: Hand) -> int:
    return sum(
        _TRUMP_STRENGTH[card & POWER] if card >= TRUMPS else _SIDE_ACE_STRENGTH
        for card in hand
        if card >= TRUMPS or card & POWER == ACE
    )


def strength_needed(stayed: int, to_speak: int) -> int:
    """To stay, after so many have stayed and with so many still to speak."""
    return min((4 * stayed + 2 * to_speak - 1) // 2, _MOST_NEEDED)


def stays(hand: Hand, stayed: int, to_speak: int) -> bool:
    return strength(hand) >= strength_needed(stayed, to_speak)


def has_lone_low_trump(hand: Hand) -> bool:
    return hand[-2] < TRUMPS < hand[-1] <= _BEST_LOW_TRUMP


def worth(card: int) -> int:
    return card if card >= TRUMPS else card & POWER


@lru_cache(maxsize=1 << 14)
def keepers(hand: Hand) -> Hand:
    """Trumps, and aces beside them. Without a trump, four new cards are the better chance."""
    if len(hand) > HAND_SIZE:
        worst = min(hand, key=worth)
        return tuple(card for card in hand if card != worst)
    if hand[-1] < TRUMPS:
        return ()
    return tuple(card for card in hand if worth(card) >= ACE)


@lru_cache(maxsize=1 << 14)
def lead(hand: Hand) -> int:
    """A lone trump is kept back to trump with."""
    cards = leads(hand)
    return max([card for card in cards if card < TRUMPS] or cards, key=worth)


@lru_cache(maxsize=1 << 14)
def answer(hand: Hand, led: int, best: int, last: bool, must_beat: bool) -> int:
    cards = answers(hand, led, best, must_beat)
    taking = [card for card in cards if beats(card, best)]
    if not taking:
        return min(cards, key=worth)
    trumping = led < TRUMPS <= taking[0]
    return taking[0] if last or trumping else taking[-1]
