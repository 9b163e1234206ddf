"""Cruce and Touti as a learner meets them: the auction, the play by rule, and what it came to."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.players.tricks.auction.lanes import exchange, first, union
from engine.players.tricks.auction.layout import only
from engine.players.tricks.auction.playout import SUITS, TRUMPS, Playout, Variant
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.tactics import choose, play_out
from engine.tricks.auction import AuctionGame
from scripts.tricks_training.auction import Auction
from scripts.tricks_training.deals import Deals, dealt, shuffled
from scripts.tricks_training.learner import Learner
from scripts.tricks_training.sheets import Array, numbers_in, row_of
from scripts.tricks_training.trying import Outcome, Style, Trying

# Gains are counted in swings of the score of about this share of the target.
_SWING = 0.22
_LEAST_SWING = 0.12
_A_WHOLE_TARGET_AHEAD = 0.1
# About what a side scores in a deal that goes its way.
_A_DEAL = {"cruce": 2.5, "touti": 100}
_STEEPNESS = 3.7


class AuctionArena(NamedTuple):
    game: AuctionGame
    variant: Variant

    @property
    def seats(self) -> int:
        return self.variant.seats

    def learner(self, seed: int) -> Learner:
        return Learner(self.variant.ranks, seed, knows_trumps=False)

    def play(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Outcome:
        deals = dealt(self.game, self.variant, styles, trying.random)
        cards = shuffled(self.variant, len(deals), trying.random)
        Auction(deals, cards, learners, trying).run()
        score, made = deals.settled(points_taken(deals, cards))
        sides, before = np.arange(self.variant.sides), deals.score
        swing = _SWING * self.game.target * (sides == 0)
        slope = edges(deals, before + swing) - edges(deals, before + np.roll(swing, 1))
        gained = (score - before) / deals.target[:, None]
        worth = edges(deals, score) - edges(deals, before)
        worth += _A_WHOLE_TARGET_AHEAD * (gained - gained.mean(1, keepdims=True))
        worth /= np.abs(slope[:, :1]) / 2 + _LEAST_SWING
        return Outcome(worth, (deals.bidder[:, None] % len(sides) == sides) == made[:, None])


def points_taken(deals: Deals, cards: Array) -> Array:
    """By deal and side, with every seat playing as medium."""
    variant, every = deals.variant, first(len(deals))
    orders = np.array([sorted(SUITS, key=lambda suit: suit != trump) for trump in SUITS])
    order = orders[deals.naming // variant.ranks][:, None, :, None]
    cards = np.take_along_axis(cards[deals.origin], order, axis=2)
    hands = [[row_of(suit) for suit in pile] for pile in cards.transpose(1, 2, 3, 0)]
    bidder = deals.bidder.clip(0)
    bidding = row_of(bidder == np.arange(variant.seats)[:, None])
    leader = bidding if variant.melds_by_leading else only(0, every)
    playout = Playout(variant, every, hands, bidding, leader)
    if variant.melds_by_leading:
        trained = (deals.style[np.arange(len(deals)), bidder] <= Style.FROZEN) & (deals.bidder >= 0)
        named = row_of(
            trained & (deals.naming % variant.ranks == np.arange(variant.ranks)[:, None])
        )
        opening = choose(playout, RULEBOOK[variant], naming_trumps=True)
        exchange(opening[TRUMPS], named, union(named))
        playout.lay(opening)
    play_out(playout, RULEBOOK[variant])
    return np.array([numbers_in(tally, len(deals)) for tally in playout.points]).T


def edges(deals: Deals, score: Array) -> Array:
    """By deal and side: its chance of winning the match, on a scale from -1 to 1.

    The race is between what the sides still need. Nearly every deal gives each side something, so
    small needs are much alike.
    """
    target, score = deals.target[:, None], score.astype(np.float32)
    margin = 1 + deals.two_clear[:, None]
    others = [np.roll(score, -step, axis=1) for step in range(1, deals.variant.sides)]
    lacking = np.maximum(target, np.max(others, axis=0) + margin) - score
    needs = np.hypot(lacking / _A_DEAL[deals.game.key], 1)
    against = np.zeros_like(needs)
    for step in range(1, deals.variant.sides):
        theirs = np.roll(needs, -step, axis=1)
        against += np.exp(_STEEPNESS * (needs - theirs) / (needs + theirs) ** 0.8)
    won = lacking <= 0
    racing = (1 - against) / (1 + against)
    return np.asarray(np.where(won.any(1, keepdims=True), 2.0 * won - 1, racing))
