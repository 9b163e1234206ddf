"""Choosing a bid by following the rest of the auction, and then the play, on sampled deals."""

from itertools import compress
from random import Random
from typing import NamedTuple

from engine.moves import PASS, Move, bid
from engine.players.decision import Decision
from engine.players.tricks.auction.bidding import Bidding
from engine.players.tricks.auction.hand_value import appraise
from engine.players.tricks.auction.lanes import Grid, Lanes, Tally, first, flags
from engine.players.tricks.auction.layout import Layout
from engine.players.tricks.auction.outlook import Outlook, prospects_of
from engine.players.tricks.auction.trials import Contract, Results, try_contracts
from engine.tricks.auction import PASSED, AuctionGame, AuctionState, AuctionView, Phase

# Nobody bids exactly by the book, so each hand's worth is blurred by this many binary digits.
_BLUR_DIGITS = 4
# A bid that is made less often than this is not considered, not even to push the others up.
_HOPELESS = 0.2
_LOWEST_BIDS_TRIED = 3


class _Forecast(NamedTuple):
    prospects: list[int]  # by deal
    chance: float


class BidSearch:
    """The other seats bid by rule, each deal its own way. This seat picks the best at each turn."""

    def __init__(
        self,
        game: AuctionGame,
        layout: Layout,
        view: AuctionView,
        hands: list[Grid],
        count: int,
        own: list[Contract],
        random: Random,
    ) -> None:
        self._game, self._view, self._count, self._seat = game, view, count, view.waiting[0]
        self._bidding = Bidding(game, view)
        self._worth: dict[int, Tally] = {}
        contracts = list(own)
        for seat, hand in enumerate(hands[: view.seats]):
            if seat != self._seat and view.bids[seat] != PASSED:
                self._worth[seat], trump = appraise(layout.variant, hand, first(count))
                for digit in range(_BLUR_DIGITS):
                    self._worth[seat].add(1 << digit, random.getrandbits(count))
                contracts.append(Contract(seat, trump))
        self._results: dict[int, list[Results]] = {}
        tried = try_contracts(layout, view, hands, count, contracts, game.points_a_bid)
        for contract, results in zip(contracts, tried, strict=True):
            self._results.setdefault(contract.bidder, []).append(results)
        self._forecasts: dict[tuple[int, int], _Forecast] = {}

    def decide(self) -> Decision:
        view, state = self._view, self._state()
        most = self._bidding.most_needed(self._seat, view.bid)
        bids = [move for move in view.legal if move.numbers and move.numbers[0] <= most]
        bids = bids if view.contract_scoring else bids[:_LOWEST_BIDS_TRIED]
        moves = [m for m in view.legal if m == PASS or (m in bids and self._hopeful(m.numbers[0]))]
        move = max(moves or view.legal[:1], key=lambda m: self._after(state, m, first(self._count)))
        if move.numbers:
            return Decision(move, self._forecast(self._seat, move.numbers[0]).chance)
        if view.bidder is None:
            return Decision(move)
        return Decision(move, self._forecast(view.bidder, view.bid).chance)

    def weigh(self, move: Move) -> tuple[float, float]:
        """The mean prospects, and the chance that the bid then standing goes this seat's way."""
        bidder, amount = self._view.bidder, self._view.bid
        if move.numbers:
            bidder, amount = self._seat, move.numbers[0]
        chance = 0 if bidder is None else self._forecast(bidder, amount).chance
        return self._after(self._state(), move, first(self._count)) / self._count, chance

    def _state(self) -> AuctionState:
        view = self._view
        return AuctionState(
            view.score,
            view.dealer,
            ((),) * view.seats,
            view.must_beat,
            view.contract_scoring,
            deal_over=False,
            turn=self._seat,
            bids=view.bids,
            bidder=view.bidder,
            bid=view.bid,
        )

    def _after(self, state: AuctionState, move: Move, lanes: Lanes) -> int:
        """The prospects after this move, summed over these deals."""
        if not lanes:
            return 0
        state = self._game.apply(state, state.turn, move)
        if state.deal_over:
            goal, side = self._game.goal_of(self._view), self._side(self._seat)
            return prospects_of(self._game, goal, state.score, side) * lanes.bit_count()
        if state.bidder is not None and state.phase is not Phase.BIDDING:
            by_deal = self._forecast(state.bidder, state.bid).prospects
            return sum(compress(by_deal, flags(lanes)))
        if state.turn != self._seat:
            return self._after_other(state, lanes)
        amount = self._bidding.next_bid(state.bid)
        if amount is None or not self._hopeful(amount):
            return self._after(state, PASS, lanes)
        return max(self._after(state, PASS, lanes), self._after(state, bid(amount), lanes))

    def _after_other(self, state: AuctionState, lanes: Lanes) -> int:
        total, worth = 0, self._worth[state.turn]
        for amount, needed in self._bidding.offers(state.turn, state.bidder, state.bid):
            keen = lanes & worth.reaches(needed + 2**_BLUR_DIGITS // 2, lanes)
            total += self._after(state, bid(amount), keen)
            lanes ^= keen
        return total + self._after(state, PASS, lanes)

    def _side(self, seat: int) -> int:
        return self._game.side_of(seat, self._view.seats)

    def _hopeful(self, amount: int) -> bool:
        return self._forecast(self._seat, amount).chance >= _HOPELESS

    def _forecast(self, bidder: int, amount: int) -> _Forecast:
        if (bidder, amount) not in self._forecasts:
            outlook = Outlook(self._game, self._view, self._side(bidder), amount)
            results = max(self._results[bidder], key=outlook.total)
            by_deal = list(map(outlook.__getitem__, results))
            self._forecasts[bidder, amount] = _Forecast(by_deal, outlook.chance(results))
        return self._forecasts[bidder, amount]
