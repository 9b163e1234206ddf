"""Cruce and Touti: every move is tried on guessed deals."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from engine.cards import Card, suit_of
from engine.coach._trials import Analyst, Batch, Chances, Outcome, percent
from engine.coach._tricks import TrickFacts
from engine.coach.verdicts import Reason, Reasons, Why
from engine.events import Kind
from engine.moves import PASS, Move, Moves
from engine.players.tricks.auction._sure import speaks_last
from engine.players.tricks.auction.search import prospects_by_move
from engine.tricks.auction import AuctionGame, AuctionView, Phase
from engine.tricks.trick import powers

_DEALS_A_BATCH = 120
# The search trusts the others to overbid, so alone it would advise bids that only push them up.
_HOPELESS = 0.25
_LIKELY = 0.4
_AN_HONOUR = 10
_MARRIAGE, _IN_TRUMPS = 20, 40


class AuctionAnalyst(Analyst[AuctionView]):
    def __init__(self, game: AuctionGame, view: AuctionView) -> None:
        self._game, self.view = game, view
        self._settled: Batch | None = None

    def batch(self, moves: Moves, random: Random) -> Batch:
        if self._settled:
            return self._settled
        found = prospects_by_move(self._game, self.view, moves, _DEALS_A_BATCH, random)
        batch = {move: Outcome(*each) for move, each in zip(moves, found, strict=True)}
        nothing_hidden = self._game.has_stock_for(self.view.seats) and not self.view.stock
        if nothing_hidden and moves == self.moves:
            self._settled = batch
        return batch

    def advisable(self, move: Move, chances: Chances) -> bool:
        return not move.numbers or chances[move] >= _HOPELESS

    def reasons(self, move: Move, chances: Chances) -> Reasons:
        if self.view.phase is Phase.BIDDING:
            return tuple(self._for_a_word(move, chances))
        if self.view.trump:
            return tuple(self._for_a_card(move.cards[0]))
        suit = move.suit or suit_of(move.cards[0])
        length = sum(suit_of(card) == suit for card in self.view.hand)
        if move.cards and move.cards[0] in self._couples:
            return (Reason(Why.MARRIAGE, _IN_TRUMPS),)
        why = Why.TRUMP_COUPLE if suit in map(suit_of, self._couples) else Why.TRUMP_LENGTH
        return (Reason(why, length, suit=suit),) if length else ()

    def drawbacks(self, move: Move, chances: Chances) -> Reasons:
        if move.numbers and 1 - chances[move] >= _LIKELY:
            return (Reason(Why.BID_FAILS, percent=percent(1 - chances[move])),)
        if not (move.cards and self.view.trump):
            return ()
        card, facts, points = move.cards[0], self._facts, self._game.points_of
        if card in self._couples and not self._shows_marriage(card):
            return (Reason(Why.BREAKS_COUPLE, suit=suit_of(card)),)
        lost = not (facts.leads_with(card) or facts.partner_holds)
        if lost and points(card) > min(map(points, facts.legal)):
            return (Reason(Why.GIVES_POINTS, points(card)),)
        return ()

    @cached_property
    def _facts(self) -> TrickFacts:
        return TrickFacts(self._game, self.view, powers(self._game.pack, self._game.ranks))

    @cached_property
    def _couples(self) -> set[Card]:
        """The cards of the marriages or ghnas that are still to be shown."""
        shown = {event.suit for event in self.view.events if event.kind is Kind.MELDED}
        pairs = (self._game.meld_cards(s) for s in self._game.pack.suits if s not in shown)
        return {card for pair in pairs if set(pair) <= set(self.view.hand) for card in pair}

    def _shows_marriage(self, card: Card) -> bool:
        return self._game.meld_name == "marriage" and not self.view.table and card in self._couples

    def _for_a_word(self, move: Move, chances: Chances) -> Iterator[Reason]:
        view, game = self.view, self._game
        if move != PASS:
            needed = move.numbers[0] * game.points_a_bid
            jumps = any(view.bid < amount < move.numbers[0] for amount in game.bid_range)
            if jumps and not (view.contract_scoring or speaks_last(game, view)):
                yield Reason(Why.SHUTS_OUT, percent=percent(chances[move]))
            yield Reason(Why.BID_ODDS, needed, percent=percent(chances[move]))
            return
        side = game.side_of(view.waiting[0], view.seats)
        ours = view.bidder is not None and game.side_of(view.bidder, view.seats) == side
        fails = 1 - chances[view.legal[1]] if view.legal[1:] and view.legal[1] in chances else 0
        if ours:
            yield Reason(Why.PARTNER_BID)
        elif view.bidder is not None and chances[PASS] >= max(_LIKELY, fails):
            yield Reason(Why.THEIR_BID_FAILS, percent=percent(chances[PASS]))
        if fails:
            yield Reason(Why.BID_TOO_HIGH, percent=percent(fails))

    def _for_a_card(self, card: Card) -> Iterator[Reason]:
        view, facts, points = self.view, self._facts, self._game.points_of
        cheapest = points(card) == min(map(points, facts.legal))
        if self._shows_marriage(card):
            yield Reason(Why.MARRIAGE, _IN_TRUMPS if suit_of(card) == view.trump else _MARRIAGE)
        if facts.partner_holds and not facts.leads_with(card):
            safe = facts.opponents_done or not facts.beaten_by(facts.best or card)
            if safe and points(card):
                yield Reason(Why.FEEDS_PARTNER, points(card))
            elif not cheapest or points(card) >= _AN_HONOUR:
                yield Reason(Why.LOADS_PARTNER, points(card))
            yield Reason(Why.PARTNER_HAS_TRICK)
        elif view.table and facts.opponents_done and facts.leads_with(card):
            total = points(card) + sum(points(laid.card) for laid in view.table)
            yield Reason(Why.TAKES_POINTS, total) if total else Reason(Why.TAKES_TRICK)
        elif facts.leads_with(card):
            yield from facts.for_a_leading_card(card)
        elif cheapest and not any(map(facts.leads_with, facts.legal)):
            yield Reason(Why.GIVES_LEAST)
        at_risk = sorted(self._couples.intersection(facts.legal))
        if at_risk and card not in self._couples:
            yield Reason(Why.KEEPS_COUPLE, suit=suit_of(at_risk[0]))
        if not view.stock:
            yield from facts.for_emptying_a_suit(card)
        if cheapest and points(card) < max(map(points, facts.legal)):
            yield Reason(Why.RISKS_LEAST)
        yield from facts.for_what_is_kept(card)
        if facts.only_partner_can_take and not cheapest and facts.beaten_by(facts.best or card):
            yield Reason(Why.PARTNER_MAY_TAKE, points(card))
