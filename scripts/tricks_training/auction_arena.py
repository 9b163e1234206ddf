"""Cruce and Touti as a learner meets them: the auction, the play, and what it came to."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.players.tricks.auction._expecting import play_on
from engine.players.tricks.auction._judgement import Judgement, shipped
from engine.players.tricks.auction.lanes import exchange, first, union
from engine.players.tricks.auction.layout import only
from engine.players.tricks.auction.outlook import match_chance, prospects_of
from engine.players.tricks.auction.playout import CRUCE, SUITS, TRUMPS, Playout, Variant
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.tactics import choose
from engine.tricks.auction import AuctionGame, Goal
from scripts.tricks_training.auction import Auction
from scripts.tricks_training.deals import Deals, dealt, shuffled
from scripts.tricks_training.learner import Learner, Lessons
from scripts.tricks_training.sheets import Array, numbers_in, row_of
from scripts.tricks_training.trying import Outcome, Style, Trying

# Gains are counted in swings of the score of about this share of the target.
_SWING = 0.22
_LEAST_SWING = 0.12
_A_WHOLE_TARGET_AHEAD = 0.1
# About what a side scores in a deal that goes its way.
_A_DEAL = {"cruce": 2.5, "touti": 100}
_STEEPNESS = 3.7
_MOST_OVER, _MOST_LACKING = 12, 60


class AuctionArena(NamedTuple):
    game: AuctionGame
    variant: Variant

    @property
    def seats(self) -> int:
        return self.variant.seats

    def learner(self, seed: int) -> Learner:
        return Learner(self.variant.ranks, seed, knows_trumps=False)

    def lessons(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Lessons:
        return trying.lessons(self.play(styles, learners, trying))

    def play(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Outcome:
        deals = dealt(self.game, self.variant, styles, trying.random)
        cards = shuffled(self.variant, len(deals), trying.random)
        Auction(deals, cards, learners, trying).run()
        judgement = shipped(self.variant) if self.variant.partners else ()
        score, made = deals.settled(points_taken(deals, cards, judgement))
        sides, before = np.arange(self.variant.sides), deals.score
        swing = _SWING * self.game.target * (sides == 0)
        slope = edges(deals, before + swing) - edges(deals, before + np.roll(swing, 1))
        gained = (score - before) / deals.target[:, None]
        worth = edges(deals, score) - edges(deals, before)
        if self.variant != CRUCE:  # whose edges include it
            worth += _A_WHOLE_TARGET_AHEAD * (gained - gained.mean(1, keepdims=True))
        worth /= np.abs(slope[:, :1]) / 2 + _LEAST_SWING
        return Outcome(worth, (deals.bidder[:, None] % len(sides) == sides) == made[:, None])


def before_play(deals: Deals, cards: Array) -> Playout:
    """With the trumps that were named. Seats that bid as medium or worse are bookish."""
    variant, every = deals.variant, first(len(deals))
    orders = np.array([sorted(SUITS, key=lambda suit: suit != trump) for trump in SUITS])
    order = orders[deals.naming // variant.ranks][:, None, :, None]
    cards = np.take_along_axis(cards[deals.origin], order, axis=2)
    hands = [[row_of(suit) for suit in pile] for pile in cards.transpose(1, 2, 3, 0)]
    bidding = row_of(deals.bidder.clip(0) == np.arange(variant.seats)[:, None])
    leader = bidding if variant.melds_by_leading else only(0, every)
    return Playout(variant, every, hands, bidding, leader, row_of(deals.style.T > Style.FROZEN))


def points_taken(deals: Deals, cards: Array, judgement: Judgement = ()) -> Array:
    """By deal and side."""
    variant, bidder, playout = deals.variant, deals.bidder.clip(0), before_play(deals, cards)
    if variant.melds_by_leading:
        trained = (deals.style[np.arange(len(deals)), bidder] <= Style.FROZEN) & (deals.bidder >= 0)
        named = row_of(
            trained & (deals.naming % variant.ranks == np.arange(variant.ranks)[:, None])
        )
        opening = choose(playout, RULEBOOK[variant], naming_trumps=True)
        exchange(opening[TRUMPS], named, union(named))
        playout.lay(opening)
    play_on(playout, judgement)
    return np.array([numbers_in(tally, len(deals)) for tally in playout.points]).T


@cache
def _cruce_edges(game: AuctionGame) -> Array:
    """The players' own, by `two_clear` and what each side lacks."""
    scores = range(game.target + _MOST_OVER, game.target - _MOST_LACKING, -1)
    goals = Goal(game.target), Goal(game.target, 2)
    found = [prospects_of(game, goal, score, 0) for goal, *score in product(goals, scores, scores)]
    return np.reshape([2 * match_chance(each) - 1 for each in found], (len(goals), len(scores), -1))


def edges(deals: Deals, score: Array) -> Array:
    """By deal and side: its chance of winning the match, on a scale from -1 to 1.

    The race is between what the sides still need. Nearly every deal gives each side something, so
    small needs are much alike.
    """
    if deals.variant == CRUCE:
        lacking = (deals.target[:, None] - score).astype(int) + _MOST_OVER
        edge = _cruce_edges(deals.game)[deals.two_clear * 1, lacking[:, 0], lacking[:, 1]]
        return np.stack([edge, -edge], 1)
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
