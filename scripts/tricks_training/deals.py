"""Thousands of Cruce or Touti deals at once. Seat 0 is always the lead seat."""

from dataclasses import dataclass

import numpy as np

from engine.players.tricks._trained.auction_inputs import Standing
from engine.players.tricks.auction._bookish import CHANCES
from engine.players.tricks.auction.playout import Variant
from engine.tricks.auction import AuctionGame
from scripts.tricks_training.sheets import Array
from scripts.tricks_training.trying import Rows, Style


@dataclass
class Deals(Rows):
    game: AuctionGame
    variant: Variant
    origin: Array  # the deal as it was dealt: trying another move copies its row
    score: Array  # by side
    target: Array
    two_clear: Array
    style: Array  # by seat
    habit: Array
    bookish: Array
    turn: Array  # -1 once the bidding is over
    bidder: Array
    bid: Array
    opened: Array
    said: Array
    refused: Array
    naming: Array  # the output that named trumps

    def standing(self, rows: Array, seat: Array) -> Standing:
        seats, sides, bidder = self.variant.seats, self.variant.sides, self.bidder[rows]
        around = rows * seats + (seat + np.arange(seats)[:, None]) % seats
        return Standing(
            [self.target[rows] - self.score[rows, (seat + side) % sides] for side in range(sides)],
            self.two_clear[rows],
            seat,
            np.where(bidder < 0, -1, (bidder - seat) % seats),
            self.bid[rows],
            *(
                list(part.take(around))
                for part in (self.opened, self.said, self.refused, self.habit, self.bookish)
            ),
        )

    def amounts(self, steps: Array) -> Array:
        return np.asarray(self.game.bid_range.start + (steps - 1) * self.game.bid_range.step)

    def settled(self, totals: Array) -> tuple[Array, Array]:
        """The score once each side has taken these points, and where the contract was made."""
        amount, each = self.amounts(self.bid)[:, None], self.game.points_a_bid
        bidders = self.bidder[:, None] % self.variant.sides == np.arange(self.variant.sides)
        made = (bidders & (totals >= amount * each)).any(1, keepdims=True)
        gain = np.where(bidders & ~made, -amount, totals // each)
        return self.score + gain * (self.bidder >= 0)[:, None], made[:, 0]


def dealt(game: AuctionGame, variant: Variant, styles: Array, random: np.random.Generator) -> Deals:
    """`styles` are by deal and seat. Scores are drawn about as matches pass through them."""
    count, cruce = len(styles), variant.melds_by_leading
    target = random.choice((11, 15, 21), count, p=(0.8, 0.1, 0.1)) if cruce else game.target
    target = np.broadcast_to(target, count).astype(np.int16)
    two_clear = random.random(count) < 0.12 * cruce
    # A draw past the target is folded back.
    reached = random.uniform(-0.1, 1, (count, 1)).clip(0)
    spread = 0.4 * np.sqrt(reached) * random.standard_normal((count, variant.sides))
    score = np.floor((1 - np.abs(1 - 0.85 * reached - spread)) * target[:, None]).astype(np.int16)
    score = np.minimum(score, target[:, None] - 1)
    shown = random.random(styles.shape)
    habit = np.select([styles == Style.ALWAYS, styles == Style.NEVER], [1, -1]) * (shown < 0.65)
    habit += (habit == 0) * ((shown > 0.99) * 1 - (shown < 0.02))

    def filled(value: int, *shape: int) -> Array:
        return np.full((count, *shape), value, np.int16)

    return Deals(
        np.ones(count, np.float32),
        game,
        variant,
        np.arange(count),
        score,
        target,
        two_clear,
        styles.astype(np.int8),
        habit.astype(np.int8),
        _seeming_bookish(styles, random),
        turn=filled(0),
        bidder=filled(-1),
        bid=filled(0),
        opened=filled(0, variant.seats),
        said=filled(0, variant.seats),
        refused=filled(0, variant.seats),
        naming=filled(0),
    )


def _seeming_bookish(styles: Array, random: np.random.Generator) -> Array:
    """What the earlier deals would have shown. Another style may keep to the book for a while."""
    deals_seen = random.integers(7, size=(len(styles), 1))
    kept = random.binomial(3 * deals_seen, 0.55, styles.shape)
    strayed = (styles != Style.MEDIUM) & (random.binomial(kept + deals_seen, 0.35) > 0)
    return np.where(strayed, 0, np.take(CHANCES, kept, mode="clip")).astype(np.int8)


def shuffled(variant: Variant, count: int, random: np.random.Generator) -> Array:
    """By deal, hand or card of the stock, suit and rank: whether that card is there."""
    size = (4 * variant.ranks - variant.stock) // variant.seats
    piles = np.arange(variant.seats + variant.stock)
    owners = np.repeat(piles, [size] * variant.seats + [1] * variant.stock)
    order = random.permuted(np.tile(owners, (count, 1)), axis=1)
    cards: Array = order.reshape(count, 1, 4, variant.ranks) == piles[:, None, None]
    return cards
