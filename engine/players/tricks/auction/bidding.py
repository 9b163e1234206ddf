"""Bidding by rule: as far as the hand is worth, less a margin for bad luck."""

from typing import NamedTuple

from engine.seats import add
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.cruce import Cruce


class Margins(NamedTuple):
    """The points by which a hand's worth must exceed what a bid promises."""

    opening: int
    over_opponent: int
    over_partner: int
    jump: int | None  # for a bid above the lowest allowed
    to_save_the_match: int = 0  # less over a bid that would win the match if it were made


# By seat count. Each seat speaks once, so a jump shuts the others out.
_CRUCE = {
    2: Margins(10, 15, 0, jump=22, to_save_the_match=35),
    3: Margins(8, 2, 0, jump=12, to_save_the_match=15),
    4: Margins(17, 5, 13, jump=18),
}
# A contract that is made scores all its points, so the lowest bid will do.
_TOUTI = Margins(15, 18, 28, jump=None)
# A bid scores only itself, so it pays to bid it all at once.
_TOUTI_BY_CONTRACT = Margins(5, 0, 20, jump=25)


class Offer(NamedTuple):
    amount: int
    worth_needed: int


class Bidding:
    def __init__(self, game: AuctionGame, view: AuctionView) -> None:
        self._game, self._view = game, view
        self._margins = _TOUTI_BY_CONTRACT if view.contract_scoring else _TOUTI
        self._last_to_speak = None
        if isinstance(game, Cruce):
            self._margins, self._last_to_speak = _CRUCE[view.seats], view.dealer

    def next_bid(self, standing: int) -> int | None:
        bids = self._game.bid_range
        amount = max(standing + bids.step, bids.start)
        return amount if amount in bids else None

    def offers(self, seat: int, bidder: int | None, standing: int) -> list[Offer]:
        """Highest first. A seat makes the first that its hand is worth, or passes."""
        lowest, jump = self.next_bid(standing), self._margins.jump
        if lowest is None:
            return []
        least = Offer(lowest, self.promise(seat, bidder, lowest))
        if jump is None or seat == self._last_to_speak:
            return [least]
        most = self.most_needed(seat, standing)
        jumps = [
            Offer(amount, max(amount * self._game.points_a_bid + jump, least.worth_needed))
            for amount in reversed(self._game.bid_range)
            if lowest < amount <= most
        ]
        return [*jumps, least]

    def most_needed(self, seat: int, standing: int) -> int:
        """The highest bid that can do more for this seat than a lower one."""
        bids = self._game.bid_range
        if seat == self._last_to_speak:
            return self.next_bid(standing) or standing
        if not self._view.contract_scoring:
            return bids[-1]
        return next((b for b in bids if b > standing and self._wins_match(seat, b)), bids[-1])

    def promise(self, seat: int, bidder: int | None, amount: int) -> int:
        """The least worth that a bid shows."""
        worth = amount * self._game.points_a_bid + self._margin(seat, bidder)
        if bidder is not None and self._wins_match(bidder, amount - self._game.bid_range.step):
            return worth - self._margins.to_save_the_match
        return worth

    def _wins_match(self, seat: int, gain: int) -> bool:
        side = self._side(seat)
        return self._game.goal_of(self._view).winner(add(self._view.score, side, gain)) == side

    def _margin(self, seat: int, bidder: int | None) -> int:
        if bidder is None:
            return self._margins.opening
        partner = self._side(bidder) == self._side(seat)
        return self._margins.over_partner if partner else self._margins.over_opponent

    def _side(self, seat: int) -> int:
        return self._game.side_of(seat, self._view.seats)
