"""Touti: bids go round until three have passed, and the winner names trumps.

House rulings: a pass is final; the lead seat leads; a ghna is the 12 and 11 of a suit, announced
by itself after a trick that its team took; sides level at 600 or more play on.
"""

from functools import cached_property
from types import MappingProxyType

from engine.cards import SPANISH_40, Cards
from engine.events import Event, Kind
from engine.game import Option
from engine.moves import Move
from engine.seats import add, around, other_team, partners_of, team_of
from engine.tricks.auction import PASSED, AuctionGame, AuctionState, Phase, rules_of
from engine.tricks.trick import SPANISH_RANKS, TrickRules

LAST_TRICK = 10


class Touti(AuctionGame):
    key = family = "touti"
    pack = SPANISH_40
    hand_size = 10
    options = (Option("must_beat"), Option("contract_scoring"))
    ranks = SPANISH_RANKS
    card_points = MappingProxyType({"1": 11, "3": 10, "12": 4, "11": 3, "10": 2})
    target = 600
    bid_range = range(70, 231, 10)
    points_a_bid = 1
    meld_ranks = ("12", "11")
    meld_name = "ghna"

    def rules(self, state: AuctionState) -> TrickRules:
        return rules_of(self, state.trump, strict=state.must_beat, follow=True)

    def _next_bidder(self, state: AuctionState) -> int | None:
        if state.bid == self.bid_range[-1]:
            return None
        order = around(state.turn + 1, len(state.hands))
        return next((s for s in order if state.bids[s] != PASSED and s != state.bidder), None)

    def _bidding_won(self, state: AuctionState, bidder: int) -> AuctionState:
        return state._replace(phase=Phase.NAMING, turn=bidder)

    def _after(self, state: AuctionState, seat: int, move: Move) -> AuctionState:
        if move.cards:
            return self._lay(state, move.cards[0])
        if not move.suit:
            return self._speak(state, seat, move)
        return state._replace(
            phase=Phase.PLAYING,
            trump=move.suit,
            turn=state.lead,
            events=(*state.events, Event(Kind.TRUMPS, seat, suit=move.suit)),
        )

    def _trick_taken(self, state: AuctionState) -> AuctionState:
        state = self._count_trick(state)
        if state.hands[0]:
            return self._announce_ghna(state)
        bonuses = add(state.bonuses, team_of(state.turn), LAST_TRICK)
        events = (*state.events, Event(Kind.TOOK_LAST, state.turn, LAST_TRICK))
        return self._end_deal(state._replace(bonuses=bonuses, events=events))

    @cached_property
    def _ghnas(self) -> dict[str, Cards]:
        return {suit: self.meld_cards(suit) for suit in self.pack.suits}

    def _announce_ghna(self, state: AuctionState) -> AuctionState:
        held = [
            (seat, suit)
            for seat in (state.turn, *partners_of(state.turn, len(state.hands)))
            for suit, (king, knight) in self._ghnas.items()
            if king in state.hands[seat] and knight in state.hands[seat]
        ]
        if held:
            melded = Kind.MELDED
            announced = {event.suit for event in state.events if event.kind is melded}
            held = [(seat, suit) for seat, suit in held if suit not in announced]
        if not held:
            return state
        seat, suit = min(held, key=lambda ghna: ghna[1] != state.trump)
        state, event = self._meld(state, seat, suit)
        return state._replace(events=(*state.events, event))

    def _gain(self, state: AuctionState, total: int, *, bidders: bool, made: bool) -> int:
        if state.contract_scoring:
            return state.bid if bidders == made else 0
        return -state.bid if bidders and not made else total

    def decides_match(self, state: AuctionState, seat: int, move: Move) -> bool:
        if not (state.contract_scoring and move.numbers):
            return False
        return state.score[other_team(team_of(seat))] + move.numbers[0] >= self.target
