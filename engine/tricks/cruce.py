"""Cruce: one round of bids, and the first card names trumps.

House rulings: a marriage needs no trick to count; sides level at the target or more play on;
with two players, a trick's winner draws first.
"""

from types import MappingProxyType

from engine.cards import FRENCH_24, suit_of
from engine.events import Event, Kind
from engine.game import Option, Options
from engine.moves import Move
from engine.seats import around, other_team, put
from engine.tricks.auction import AuctionGame, AuctionState, Goal, Phase, rules_of
from engine.tricks.trick import TrickRules

DAILY_EACH_POINT = 10
_DAILY_WIN = 100
_HAND_WITHOUT_PARTNERS = 8
_SEATS_WITH_A_STOCK = 2

_TARGET = Option("target", numeric=True, values=(11, 15, 21), default=11)
_TWO_CLEAR = Option("two_clear")


class Cruce(AuctionGame):
    key = family = "cruce"
    pack = FRENCH_24
    hand_size = 6
    seat_counts = range(2, 5)
    options = (_TARGET, _TWO_CLEAR)
    needs_whole_stock = True
    ranks = ("A", "T", "K", "Q", "J", "9")
    card_points = MappingProxyType({"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2})
    target = 11
    bid_range = range(1, 7)
    points_a_bid = 33
    meld_ranks = ("K", "Q")
    meld_name = "marriage"

    def hand_size_for(self, seats: int) -> int:
        return self.hand_size if seats == self.usual_seats else _HAND_WITHOUT_PARTNERS

    def has_stock_for(self, seats: int) -> bool:
        return seats == _SEATS_WITH_A_STOCK

    def _goal_under(self, options: Options) -> Goal:
        return Goal(_TARGET.value_in(options), 2 if _TWO_CLEAR.value_in(options) else 1)

    def rules(self, state: AuctionState) -> TrickRules:
        bound = not state.stock
        return rules_of(self, state.trump, strict=bound, follow=bound)

    def _next_bidder(self, state: AuctionState) -> int | None:
        return None if state.turn == state.dealer else (state.turn + 1) % len(state.hands)

    def _bidding_won(self, state: AuctionState, bidder: int) -> AuctionState:
        return state._replace(phase=Phase.PLAYING, turn=bidder)

    def _after(self, state: AuctionState, seat: int, move: Move) -> AuctionState:
        if not move.cards:
            return self._speak(state, seat, move)
        card, announced = move.cards[0], []
        suit = suit_of(card)
        if not state.trump:
            state = state._replace(trump=suit)
            announced.append(Event(Kind.TRUMPS, seat, suit=suit))
        couple = () if state.table else self.meld_cards(suit)
        if card in couple and set(couple) <= set(state.hands[seat]):
            state, marriage = self._meld(state, seat, suit)
            announced.append(marriage)
        return self._lay(state, card, *announced)

    def _trick_taken(self, state: AuctionState) -> AuctionState:
        state = self._count_trick(state)
        if state.stock:
            return _after_drawing(state)
        return state if state.hands[0] else self._end_deal(state)

    def _gain(self, state: AuctionState, total: int, *, bidders: bool, made: bool) -> int:
        return -state.bid if bidders and not made else total // self.points_a_bid


def _after_drawing(state: AuctionState) -> AuctionState:
    hands, drawn = state.hands, state.drawn
    for seat, card in zip(around(state.turn, len(hands)), state.stock, strict=False):
        hands = put(hands, seat, (*hands[seat], card))
        drawn = put(drawn, seat, (*drawn[seat], card))
    return state._replace(hands=hands, drawn=drawn, stock=state.stock[len(hands) :])


def daily_parts(score: tuple[int, ...], team: int, *, won: bool) -> tuple[int, int, int]:
    """For the side's game points, for those that the others lack, and for winning."""
    own, lacked = max(score[team], 0), max(Cruce.target - score[other_team(team)], 0)
    return DAILY_EACH_POINT * own, DAILY_EACH_POINT * lacked, _DAILY_WIN if won else 0


def daily_score(score: tuple[int, ...], team: int, *, won: bool) -> int:
    return sum(daily_parts(score, team, won=won))
