"""Playing deals out, and at each turn playing them out again after another card."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import chain
from operator import xor
from random import Random
from typing import NamedTuple

import numpy as np

from engine.players.tricks.auction._expecting import expected, play_on
from engine.players.tricks.auction._judgement import Judgement
from engine.players.tricks.auction._signs import Signs
from engine.players.tricks.auction.facts import Facts
from engine.players.tricks.auction.lanes import Grid, Lanes, Row, exchange, union
from engine.players.tricks.auction.playout import SUITS, TRUMPS, Playout
from scripts.tricks_training.sheets import Array, bits_of, numbers_in


class Names(NamedTuple):
    table: tuple[str, ...]
    suit: tuple[str, ...]
    card: tuple[str, ...]


class Pairs(NamedTuple):
    """Two cards for each position, of which the first took `gain` points more."""

    names: Names
    signs: Array  # by card, by sign in the order of the names, and by position, eight to a byte
    gain: Array


def lessons_from(
    playout: Playout, judgement: Judgement, random: Random
) -> Iterator[tuple[int, Pairs]]:
    """With the place in the trick that each is for."""
    turns, width = [], playout.every.bit_length()
    naming = playout.variant.melds_by_leading
    while playout.tricks_left > 1:
        signs, made = Signs(playout, Facts(playout)), expected(playout, judgement, naming=naming)
        tried = _another(signs, made, playout.every, naming, random)
        branch = deepcopy(playout)
        branch.lay(tried)
        play_on(branch, judgement)
        first_side = playout.first_team_leads ^ playout.every * (playout.place % 2)
        sign = bits_of([first_side], width)[0].astype(np.int16) * 2 - 1
        rows = _signs_of(signs, made), _signs_of(signs, tried)
        names = Names(*map(tuple, (signs.table, signs.suits[0], signs.of_card(0, made[0]))))
        turns.append((playout.place, names, rows, sign, _lead(branch)))
        playout.lay(made)
        naming = False
    play_on(playout, judgement)
    lead = _lead(playout)
    for place, names, rows, sign, other in turns:
        gain = (lead - other) * sign
        ahead = int.from_bytes(np.packbits(gain < 0, bitorder="little").tobytes(), "little")
        exchange(*rows, ahead)
        kept = np.flatnonzero(gain)
        kept = kept[: len(kept) // 8 * 8]
        bits = np.stack([np.packbits(bits_of(row, width).take(kept, 1), 1) for row in rows])
        yield place, Pairs(names, bits, np.abs(gain[kept]).astype(np.float32))


def _lead(playout: Playout) -> Array:
    ours, theirs = (numbers_in(each, playout.every.bit_length()) for each in playout.points)
    return np.asarray(ours - theirs)


def _another(signs: Signs, made: Grid, every: Lanes, naming: bool, random: Random) -> Grid:
    """Any other candidate, where there is one."""
    tried, width = [list(row) for row in made], every.bit_length()
    cards = [
        (suit, card) for suit in ([TRUMPS] if naming else SUITS) for card in signs.candidates(suit)
    ]
    undecided = every
    for thinning in (3, 2, 0):
        random.shuffle(cards)
        for suit, card in cards:
            lanes = undecided & union(
                a & b for a, b in zip(card, map(xor, card, made[suit]), strict=True)
            )
            for _ in range(thinning):
                lanes &= random.getrandbits(width)
            for other in SUITS:
                exchange(tried[other], [each * (other == suit) for each in card], lanes)
            undecided ^= lanes
    return tried


def _signs_of(signs: Signs, cards: Grid) -> Row:
    by_suit = (
        [union(row) & lanes for lanes in chain(suit.values(), signs.of_card(at, row).values())]
        for at, (suit, row) in enumerate(zip(signs.suits, cards, strict=True))
    )
    return [*signs.table.values(), *map(union, zip(*by_suit, strict=True))]
