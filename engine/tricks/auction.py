"""What Cruce and Touti share: the sides bid, take card points and race to a target."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engine._tuples import quick_to_replace
from engine.cards import Cards, rank_of
from engine.events import Event, Events, Kind, shared_event
from engine.game import Deal, Options, Setup
from engine.moves import PASS, Move, Moves, bid, play
from engine.seats import add, around, put
from engine.tricks.game import TrickGame, TrickView
from engine.tricks.trick import Duties, Laid, Trick, TrickRules, powers


class Phase(StrEnum):
    BIDDING = "bidding"
    NAMING = "naming"
    PLAYING = "playing"


PASSED = 0


class Goal(NamedTuple):
    """What wins the match after a deal: the target, and this much more than every other side."""

    target: int
    margin: int = 1

    def winner(self, score: Sequence[int]) -> int | None:
        *_, second, best = sorted(score)
        return score.index(best) if best >= max(self.target, second + self.margin) else None


@quick_to_replace
class AuctionState(NamedTuple):
    score: tuple[int, ...]
    dealer: int
    hands: tuple[Cards, ...]
    must_beat: bool
    contract_scoring: bool
    deal_over: bool = True
    winners: tuple[int, ...] = ()
    events: Events = ()
    phase: Phase = Phase.BIDDING
    turn: int = 0
    bids: tuple[int | None, ...] = ()  # each seat's last word: None, PASSED or a bid
    bidder: int | None = None
    bid: int = 0
    trump: str = ""
    table: tuple[Laid, ...] = ()
    tricks: tuple[Trick, ...] = ()
    points: tuple[int, ...] = (0, 0)
    bonuses: tuple[int, ...] = (0, 0)
    goal: Goal | None = None  # None for the game's usual one
    stock: Cards = ()  # top first
    drawn: tuple[Cards, ...] = ()  # by seat, in this deal

    @property
    def playing(self) -> bool:
        return self.phase is Phase.PLAYING and not self.deal_over

    @property
    def players(self) -> tuple[int, ...]:
        return around(0, len(self.hands))

    @property
    def lead(self) -> int:
        return (self.dealer + 1) % len(self.hands)


@dataclass(frozen=True, kw_only=True)
class AuctionView(TrickView):
    phase: Phase
    bids: tuple[int | None, ...]
    bidder: int | None
    bid: int
    points: tuple[int, ...]
    bonuses: tuple[int, ...]
    contract_scoring: bool
    goal: Goal | None = None
    stock: int = 0  # how many cards are left in it
    drawn: Cards = ()  # by this seat in this deal, in order


class AuctionGame(TrickGame[AuctionState, AuctionView]):
    target: int
    bid_range: range
    card_points: Mapping[str, int]
    points_a_bid: int  # the card points that each unit of a bid promises
    meld_ranks: tuple[str, str]
    meld_name: str

    @abstractmethod
    def _next_bidder(self, state: AuctionState) -> int | None:
        """Who speaks after `state.turn`, or None when the bidding is over."""

    @abstractmethod
    def _bidding_won(self, state: AuctionState, bidder: int) -> AuctionState: ...

    @abstractmethod
    def _gain(self, state: AuctionState, total: int, *, bidders: bool, made: bool) -> int:
        """What a side scores for the deal, given its points and bonuses in all."""

    def start(self, setup: Setup) -> AuctionState:
        zeros = (0,) * self.sides(setup.seats)
        return AuctionState(
            setup.score or zeros,
            (setup.dealer - 1) % setup.seats,
            ((),) * setup.seats,
            bool(setup.options.get("must_beat")),
            bool(setup.options.get("contract_scoring")),
            bids=(None,) * setup.seats,
            points=zeros,
            bonuses=zeros,
            goal=self._goal_under(setup.options),
        )

    def possible_score(self, score: tuple[int, ...]) -> bool:
        return Goal(self.target).winner(score) is None

    def possible_start(self, setup: Setup) -> bool:
        state = self.start(setup)
        return self.goal_of(state).winner(state.score) is None

    def _goal_under(self, options: Options) -> Goal:
        return Goal(self.target)

    def goal_of(self, position: AuctionState | AuctionView) -> Goal:
        return position.goal or Goal(self.target)

    def deal(self, state: AuctionState, deal: Deal) -> AuctionState:
        seats, zeros = len(deal.hands), (0,) * len(state.score)
        return AuctionState(
            state.score,
            state.lead,
            deal.hands,
            state.must_beat,
            state.contract_scoring,
            deal_over=False,
            events=(Event(Kind.DEALT, state.lead),),
            turn=(state.lead + 1) % seats,
            bids=(None,) * seats,
            points=zeros,
            bonuses=zeros,
            goal=state.goal,
            stock=deal.stock if self.has_stock_for(seats) else (),
            drawn=((),) * seats,
        )

    def legal(self, state: AuctionState, seat: int) -> Moves:
        if state.deal_over or seat != state.turn:
            return ()
        if state.phase is Phase.PLAYING:
            return tuple(map(play, self._playable(state)[0]))
        if state.phase is Phase.BIDDING:
            return _bids_above(state.bid, self.bid_range)
        return tuple(Move("trump", suit=suit) for suit in self.pack.suits)

    def forced(self, state: AuctionState) -> Move | None:
        if state.phase is Phase.BIDDING and state.bid == self.bid_range[-1]:
            return PASS
        return super().forced(state)

    def _speak(self, state: AuctionState, seat: int, move: Move) -> AuctionState:
        amount = move.numbers[0] if move.numbers else PASSED
        event = shared_event(Kind.BID, seat, amount) if amount else shared_event(Kind.PASSED, seat)
        state = state._replace(
            bids=put(state.bids, seat, amount),
            bidder=seat if amount else state.bidder,
            bid=amount or state.bid,
            events=(*state.events, event),
        )
        speaker = self._next_bidder(state)
        if speaker is not None:
            return state._replace(turn=speaker)
        if state.bidder is None:
            return state._replace(deal_over=True, events=(*state.events, Event(Kind.ALL_PASSED)))
        return self._bidding_won(state, state.bidder)

    def points_of(self, card: str) -> int:
        return self.card_points.get(rank_of(card), 0)

    def meld_cards(self, suit: str) -> Cards:
        return (self.meld_ranks[0] + suit, self.meld_ranks[1] + suit)

    def _side(self, state: AuctionState, seat: int) -> int:
        return self.side_of(seat, len(state.hands))

    def _meld(self, state: AuctionState, seat: int, suit: str) -> tuple[AuctionState, Event]:
        worth = 40 if suit == state.trump else 20
        event = Event(Kind.MELDED, seat, worth, self.meld_cards(suit), self.meld_name, suit=suit)
        return state._replace(bonuses=add(state.bonuses, self._side(state, seat), worth)), event

    def _count_trick(self, state: AuctionState) -> AuctionState:
        plays, winner = state.tricks[-1]
        points = sum([self.points_of(laid.card) for laid in plays])
        return state._replace(
            points=add(state.points, self._side(state, winner), points),
            events=(*state.events, shared_event(Kind.TOOK, winner, points)),
        )

    def _end_deal(self, state: AuctionState) -> AuctionState:
        assert state.bidder is not None
        bidders = self._side(state, state.bidder)
        totals = [sum(parts) for parts in zip(state.points, state.bonuses, strict=True)]
        made = totals[bidders] >= state.bid * self.points_a_bid
        outcome = "made" if made else "failed"
        events = [Event(Kind.CONTRACT, state.bidder, state.bid, detail=outcome, team=bidders)]
        score = state.score
        for team, total in enumerate(totals):
            gain = self._gain(state, total, bidders=team == bidders, made=made)
            score = add(score, team, gain)
            parts = (state.points[team], state.bonuses[team])
            what = "bid" if state.contract_scoring else ""
            events.append(Event(Kind.SUMMED, amount=gain, detail=what, team=team, numbers=parts))
        winner = self.goal_of(state).winner(score)
        return state._replace(
            score=score,
            deal_over=True,
            winners=tuple(seat for seat in state.players if self._side(state, seat) == winner),
            events=(*state.events, *events),
        )

    def figures(self, events: Events, seat: int) -> dict[str, int]:
        own = [event for event in events if event.seat == seat]
        contracts = [event.detail for event in own if event.kind is Kind.CONTRACT]
        return {
            "contracts": len(contracts),
            "contracts-made": contracts.count("made"),
            self.meld_name: sum(event.kind is Kind.MELDED for event in own),
        }

    def view(self, state: AuctionState, seat: int | None) -> AuctionView:
        return AuctionView(
            **self._trick_view(state, seat, sees_hand=True),
            phase=state.phase,
            bids=state.bids,
            bidder=state.bidder,
            bid=state.bid,
            points=state.points,
            bonuses=state.bonuses,
            contract_scoring=state.contract_scoring,
            goal=state.goal,
            stock=len(state.stock),
            drawn=state.drawn[seat] if seat is not None and state.drawn else (),
        )


@cache
def rules_of(game: AuctionGame, trump: str, strict: bool, follow: bool) -> TrickRules:
    """Where `strict`, a player must trump and must beat."""
    return TrickRules(powers(game.pack, game.ranks), trump, Duties(strict, strict, follow))


@cache
def _bids_above(highest: int, amounts: range) -> Moves:
    return (PASS, *(bid(amount) for amount in amounts if amount > highest))
