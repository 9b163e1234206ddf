"""The bidding and the naming of trumps, in many deals at once. A test holds it to the engine."""

from collections.abc import Iterator, Mapping
from functools import cache

import numpy as np

from engine.game import Setup
from engine.players.tricks._trained import auction_inputs as inputs
from engine.players.tricks._trained.auction import CRUCE_RAISES, TOUTI_RAISES
from engine.players.tricks._trained.network import PASSING
from engine.players.tricks.auction.bidding import Bidding
from engine.players.tricks.auction.hand_value import appraise
from engine.players.tricks.auction.lanes import first
from engine.players.tricks.auction.playout import SUITS
from engine.tricks.auction import AuctionGame
from scripts.tricks_training.deals import Deals
from scripts.tricks_training.learner import OTHERS, Learner
from scripts.tricks_training.sheets import Array, bits_of, numbers_in, row_of
from scripts.tricks_training.trying import Positions, Style, Trial, Trying

_MISJUDGEMENT = 25
_WORTHS = 256


class Auction:
    def __init__(
        self, deals: Deals, cards: Array, learners: Mapping[Style, Learner], trying: Trying
    ) -> None:
        self._deals, self._learners, self._trying = deals, learners, trying
        self._seats, self._cards = deals.variant.seats, 4 * deals.variant.ranks
        # Each hand is a lane here.
        self._hands = cards[:, : self._seats].reshape(-1, self._cards)
        width = len(self._hands)
        grid = [row_of(suit.T) for suit in np.split(self._hands, len(SUITS), axis=1)]
        self._suits = bits_of(
            [lanes for row in inputs.suits(grid) for lanes in row], width
        ).T.copy()
        points, trump = appraise(deals.variant, grid, first(width))
        self._worth, self._trump = numbers_in(points, width), bits_of(trump, width).argmax(0)

    def run(self) -> None:
        deals = self._deals
        while len(rows := np.flatnonzero(deals.turn >= 0)):
            seat = deals.turn[rows]
            raises = self._by_habit(rows, seat)
            for where, said, trial in self._by_network(rows, seat, naming=False):
                raises[where] = said - self._cards - PASSING
                if trial:
                    self.speak(trial.copies, trial.tried - self._cards - PASSING)
            self.speak(rows, raises)
        rows = np.flatnonzero(deals.bidder >= 0)
        seat = deals.bidder[rows]
        deals.naming[rows] = self._trump[self._hand(rows, seat)] * deals.variant.ranks
        for where, named, trial in self._by_network(rows, seat, naming=True):
            deals.naming[rows[where]] = named
            if trial:
                deals.naming[trial.copies] = trial.tried

    def speak(self, rows: Array, raises: Array) -> None:
        """Each of these deals' bids goes up by so many steps. None is a pass."""
        deals, bids = self._deals, raises > 0
        seat, passers, bidders = deals.turn[rows], rows[~bids], rows[bids]
        deals.refused[passers, seat[~bids]] = deals.bid[passers] + 1
        deals.bid[rows] += raises
        deals.bidder[bidders] = seat[bids]
        spot = bidders, seat[bids]
        deals.said[spot] = deals.bid[bidders]
        deals.opened[spot] = np.where(deals.opened[spot], deals.opened[spot], deals.said[spot])
        if deals.variant.melds_by_leading:
            deals.turn[rows] = np.where(seat + 1 < self._seats, seat + 1, -1)
            return
        deals.turn[rows] = -1
        room = deals.bid[rows] < len(deals.game.bid_range)
        for step in reversed(range(1, self._seats)):
            other = (seat + step) % self._seats
            may = room & (deals.refused[rows, other] == 0) & (other != deals.bidder[rows])
            deals.turn[rows[may]] = other[may]

    def _hand(self, rows: Array, seat: Array) -> Array:
        hand: Array = self._deals.origin[rows] * self._seats + seat
        return hand

    def _by_habit(self, rows: Array, seat: Array) -> Array:
        deals = self._deals
        style, bid, bidder = deals.style[rows, seat], deals.bid[rows], deals.bidder[rows]
        error = self._trying.random.integers(-_MISJUDGEMENT, _MISJUDGEMENT + 1, len(rows))
        worth = self._worth[self._hand(rows, seat)] + error * (style == Style.EASY)
        table = _mediums_raises(deals.game, self._seats)
        raises = table[seat, bidder, bid, worth.clip(0, _WORTHS - 1)]
        # Even this one leaves its partner's bid alone, and stops half way up.
        rival = (bidder < 0) | ((bidder - seat) % deals.variant.sides > 0)
        eager = rival & (bid < min(len(deals.game.bid_range) // 2, 4))
        return np.select(
            [style == Style.EASY, style == Style.ALWAYS, style == Style.NEVER],
            [np.minimum(raises, 1), np.maximum(raises, eager), 0],
            raises,
        )

    def _by_network(
        self, rows: Array, seats: Array, *, naming: bool
    ) -> Iterator[tuple[Array, Array, Trial | None]]:
        deals = self._deals
        for style, learner in self._learners.items():
            where = np.flatnonzero(deals.style[rows, seats] == style)
            own, seat = rows[where], seats[where]
            hand = self._hand(own, seat)
            readings = inputs.readings(deals.variant, deals.standing(own, seat), naming=naming)
            legal = self._namings(hand) if naming else self._words(own, seat)
            at = Positions(own, seat, self._suits[hand], readings, legal)
            yield where, *self._trying.decide(learner, style, deals, at)

    def _namings(self, hand: Array) -> Array:
        """Any card in Cruce. In Touti a suit's first output stands for the suit."""
        variant = self._deals.variant
        if variant.melds_by_leading:
            return self._hands[hand]
        return np.tile(np.arange(self._cards) % variant.ranks == 0, (len(hand), 1))

    def _words(self, rows: Array, seat: Array) -> Array:
        deals = self._deals
        if deals.variant.melds_by_leading:
            most = np.where(seat == self._seats - 1, 1, CRUCE_RAISES)
        else:
            most = np.where((deals.refused[rows] > 0).sum(1) == self._seats - 1, 1, TOUTI_RAISES)
        most = np.minimum(most, len(deals.game.bid_range) - deals.bid[rows])
        raises = np.arange(self._cards + OTHERS) - self._cards - PASSING
        legal: Array = (raises >= 0) & (raises <= most[:, None])
        return legal


@cache
def _mediums_raises(game: AuctionGame, seats: int) -> Array:
    """At a level score, by seat, bidder (the last for none), standing bid and the hand's worth."""
    amounts = [0, *game.bid_range]
    raises = np.zeros((seats, seats + 1, len(amounts), _WORTHS), np.int16)
    bidding = Bidding(game, game.view(game.start(Setup(seats, dealer=0)), None))
    for seat, bidder, bid in np.ndindex(raises.shape[:-1]):
        offers = bidding.offers(seat, None if bidder == seats else bidder, amounts[bid])
        for amount, needed in reversed(offers):
            raises[seat, bidder, bid, max(needed, 0) :] = amounts.index(amount) - bid
    return raises
