"""Staying in thousands of Toruro deals at once, which the players' own model then plays out."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np

from engine.players.tricks._trained import toruro as inputs
from engine.players.tricks._trained.network import PASSING
from engine.players.tricks.toruro import tactics
from engine.players.tricks.toruro._habits import looseness_from, sound_share
from engine.players.tricks.toruro.inference import Guess
from engine.players.tricks.toruro.model import ACE, HAND_SIZE, TRUMPS, Hand
from engine.players.tricks.toruro.playout import Playout, Takers
from engine.tricks.toruro_state import POTS
from scripts.tricks_training.learner import OTHERS, Learner
from scripts.tricks_training.sheets import Array
from scripts.tricks_training.trying import Outcome, Positions, Rows, Style, Trying

_PACK = np.add.outer(range(0, TRUMPS + 1, 16), np.arange(1, ACE + 1)).ravel()
_SEVEN = 5
_RANKS = 1  # no output belongs to a suit
_OUTPUTS = np.arange(4 * _RANKS + OTHERS) - 4 * _RANKS
# About how many lulos a deal makes, each of which a later deal may or may not pay.
_LULOS_A_DEAL = 0.6


@dataclass
class _Deals(Rows):
    origin: Array  # the deal as it was dealt: trying the other word copies its row
    stayed: Array  # by seat, from the lead seat


class ToruroArena(NamedTuple):
    seats: int

    def learner(self, seed: int) -> Learner:
        return Learner(_RANKS, seed, knows_trumps=True)

    def play(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Outcome:
        random, count = trying.random, len(styles)
        missing = TRUMPS + np.minimum(random.integers(1, ACE + 1, count), _SEVEN)
        pack = np.tile(_PACK, (count, 1))
        pack = random.permuted(pack[pack != missing[:, None]].reshape(count, -1), axis=1)
        hands = np.sort(pack[:, : HAND_SIZE * self.seats].reshape(count, self.seats, -1))
        strength = _strengths()[tuple(hands.transpose(2, 0, 1))]
        offset = np.select(
            [styles == Style.EASY, styles == Style.ALWAYS, styles == Style.NEVER],
            [random.integers(-4, 8, styles.shape), 99, -99],
        )
        looseness = self._as_remembered(styles, offset, strength, random)
        must_beat, pots = random.random(count) < 0.25, _pots(count, random)
        payable = random.integers(-2, 20, count).clip(0, inputs.ENDLESS)

        deals = _Deals(np.ones(count), np.arange(count), np.zeros(styles.shape, bool))
        for seat in range(self.seats):
            stayed, dealt = deals.stayed.sum(1), deals.origin
            by_rule = strength[dealt, seat] + offset[dealt, seat] >= self._needed(seat)[stayed]
            alone = (stayed == 0) & (seat == self.seats - 1)
            for style, learner in learners.items():
                rows = np.flatnonzero((styles[dealt, seat] == style) & ~alone)
                own = dealt[rows]
                suits = inputs.suits((1 << hands[own, seat]).sum(1), missing[own])
                bits = np.array(np.broadcast_arrays(*(bit for row in suits for bit in row)), bool)
                seats = list(deals.stayed[rows].T * 1), list(looseness[own].T)
                table = inputs.Table(*seats, seat, must_beat[own], list(pots[own].T), payable[own])
                legal = np.tile(np.isin(_OUTPUTS, (PASSING, inputs.STAYING)), (len(rows), 1))
                at = Positions(rows, rows * 0 + seat, bits.T.copy(), inputs.readings(table), legal)
                words, trial = trying.decide(learner, style, deals, at)
                by_rule[rows] = _OUTPUTS[words] == inputs.STAYING
                if trial:
                    deals.stayed[trial.copies, seat] = _OUTPUTS[trial.tried] == inputs.STAYING
            deals.stayed[: len(dealt), seat] = by_rule | alone

        dealt, stock = deals.origin, pack[:, HAND_SIZE * self.seats :].tolist()
        held, shuffler = [list(map(tuple, deal)) for deal in hands.tolist()], Random(count)
        takers = [
            _takers(held[at], stock[at], stayed, bool(must_beat[at]), shuffler)
            for at, stayed in zip(dealt.tolist(), deals.stayed.tolist(), strict=True)
        ]
        taken = np.array(takers)[:, :, None] == np.arange(self.seats)
        won = (taken * pots[dealt, :, None]).sum(1) / pots[dealt].sum(1, keepdims=True)
        lulos = deals.stayed & (won == 0)
        paid = np.minimum(lulos.sum(1), payable[dealt]) * (1 - _LULOS_A_DEAL ** payable[dealt])
        worth = won - lulos + paid[:, None] / self.seats
        return Outcome(worth, np.where(deals.stayed, won > 0, -1))

    def _needed(self, seat: int) -> Array:
        return np.array(
            [tactics.strength_needed(n, self.seats - seat - 1) for n in range(seat + 1)]
        )

    def _as_remembered(
        self, styles: Array, offset: Array, strength: Array, random: np.random.Generator
    ) -> Array:
        """What the table would have seen of each seat in some earlier deals."""
        needed = np.array(
            [self._needed(seat)[seat * 2 // self.seats] for seat in range(self.seats)]
        )
        shortfall = needed[:, None, None] - offset
        share = 1 - np.searchsorted(np.sort(strength[:, 0]), shortfall).mean(0) / len(styles)
        share = np.where(styles <= Style.FROZEN, sound_share(self.seats) / 100, share)
        chances = np.minimum(random.geometric(0.13, (len(styles), 1)) - 1, 40)
        seen: Array = looseness_from(random.binomial(chances, share), chances, self.seats)
        return seen


def _pots(count: int, random: np.random.Generator) -> Array:
    """With no lulo, or one split evenly or put on a single pot."""
    splits = np.array([(0, 0, 0), (1, 1, 1), (0, 0, 3), (0, 3, 0), (3, 0, 0)])
    split = random.choice(splits, count, p=(0.15, 0.25, 0.5, 0.05, 0.05))
    pots: Array = 1 + split * random.geometric(0.35, (count, 1))
    return pots


@cache
def _strengths() -> Array:
    """By a hand's three cards."""
    each = np.array([tactics.strength((card,)) if card in _PACK else 0 for card in range(64)])
    return np.asarray(each[:, None, None] + each[:, None] + each)


def _takers(
    hands: list[Hand], stock: list[int], stayed: list[bool], must_beat: bool, random: Random
) -> Takers:
    players = list(compress(range(len(hands)), stayed))
    if len(players) == 1:
        return players * len(POTS)
    thrown = [card for hand, stays in zip(hands, stayed, strict=True) if not stays for card in hand]
    playout = Playout(Guess({s: hands[s] for s in players}, stock, thrown), must_beat, random)
    for seat in players:
        playout.exchange(seat)
    return playout.play(players[0])
