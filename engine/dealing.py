"""Turning shuffled cards into deals. The shuffling is always handed in."""

import hashlib
import hmac
import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import TypeAlias

from engine.cards import Cards
from engine.game import AnyGame, Deal, Options

# Takes the cards and a label that names this shuffle within its match.
Shuffle: TypeAlias = Callable[[Sequence[str], str], Cards]

_WORD_BYTES = 4
_WORD_RANGE = 1 << (8 * _WORD_BYTES)


def shuffle_with(random: Random) -> Shuffle:
    """The order that `random.sample` gives the whole pack, in under half its time."""
    random_bits = random.getrandbits

    def shuffle(cards: Sequence[str], _label: str) -> Cards:
        order = list(cards)
        for last, bits in _draws(len(order)):
            while (pick := random_bits(bits)) > last:
                pass
            order[last], order[pick] = order[pick], order[last]
        return tuple(reversed(order))

    return shuffle


@cache
def _draws(cards: int) -> tuple[tuple[int, int], ...]:
    """For each draw, the last place that it can pick and the random bits that it takes."""
    return tuple((left - 1, left.bit_length()) for left in range(cards, 0, -1))


def keyed_shuffle(key: bytes) -> Shuffle:
    """A shuffle that anyone with the key can repeat. See docs/developers/records.md."""

    def shuffle(cards: Sequence[str], label: str) -> Cards:
        words = _words(key, label)
        order = list(cards)
        for last in range(len(order) - 1, 0, -1):
            choices = last + 1
            unbiased = _WORD_RANGE - _WORD_RANGE % choices
            pick = next(word for word in words if word < unbiased) % choices
            order[last], order[pick] = order[pick], order[last]
        return tuple(order)

    return shuffle


def _words(key: bytes, label: str) -> Iterator[int]:
    for block in itertools.count():
        digest = hmac.digest(key, f"{label}:{block}".encode(), "sha256")
        for start in range(0, len(digest), _WORD_BYTES):
            yield int.from_bytes(digest[start : start + _WORD_BYTES], "big")


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def cut_key(seed: str, words: Sequence[str]) -> bytes:
    """The leading word keeps the key apart from the published hash when nobody has cut."""
    return hashlib.sha256("\n".join(("trucobot", seed, *words)).encode()).digest()


def first_dealer(seats: int, shuffle: Shuffle) -> int:
    return int(shuffle([str(seat) for seat in range(seats)], "dealer")[0])


def make_deal(
    game: AnyGame, seats: int, shuffle: Shuffle, number: int, options: Options | None = None
) -> Deal:
    """The deal with this number, counted from 1."""
    cards = shuffle(game.pack_for(options or {}).cards, f"deal {number}")
    size = game.hand_size_for(seats)
    dealt = size * seats
    return Deal(
        tuple([cards[start : start + size] for start in range(0, dealt, size)]),
        cards[dealt] if game.turns_up else None,
        cards[dealt + game.turns_up :] if game.has_stock_for(seats) else (),
    )


def make_stock(game: AnyGame, cards: Cards, shuffle: Shuffle, deal: int, number: int) -> Cards:
    """The new stock for that deal's reshuffle with this number, counted from 1."""
    return shuffle(sorted(cards, key=game.pack.cards.index), f"deal {deal} stock {number}")
