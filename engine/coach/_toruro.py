"""Toruro: every move is tried on guessed deals."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random

from engine.cards import Card, Cards
from engine.coach._trials import Analyst, Batch, Chances, Outcome, percent
from engine.coach._tricks import TrickFacts
from engine.coach.verdicts import Reason, Reasons, Why
from engine.events import Kind
from engine.moves import PASS, Move, Moves
from engine.players import decide
from engine.players.tricks.toruro.model import own_hand
from engine.players.tricks.toruro.search import chips_by_move, chips_by_split
from engine.players.tricks.toruro.tactics import has_lone_low_trump
from engine.tricks.toruro import KEEP, SPLIT, STAY, Toruro, even_split
from engine.tricks.toruro_state import POTS, Stage, ToruroView, toruro_powers

_DEALS_A_BATCH = 50


class ToruroAnalyst(Analyst[ToruroView]):
    least_mistake = 0.4

    def __init__(self, game: Toruro, view: ToruroView) -> None:
        self._game, self.view = game, view

    @property
    def moves(self) -> Moves:
        if self.view.stage is not Stage.SPLITTING:
            return self.view.legal
        amount = self.view.lulos[0].amount
        all_on = (tuple(amount * (other == pot) for other in POTS) for pot in POTS)
        return (*(SPLIT._replace(numbers=parts) for parts in all_on), even_split(amount))

    def batch(self, moves: Moves, random: Random) -> Batch:
        search = chips_by_split if self.view.stage is Stage.SPLITTING else chips_by_move
        found = search(self.view, moves, _DEALS_A_BATCH, random)
        return {move: Outcome(*each) for move, each in zip(moves, found, strict=True)}

    def mix(self) -> Mapping[Move, float] | None:
        """Splits differ by less than their trials can show, so hard's habit stands."""
        if self.view.stage is Stage.SPLITTING:
            return {decide(self._game.key, "hard", self.view, 0).move: 1}
        return None

    @cached_property
    def _facts(self) -> TrickFacts:
        view = self.view
        seen = (view.turn_up, *view.discarded)
        # After a reshuffle another seat may hold what this one threw.
        reshuffled = any(event.kind is Kind.RESHUFFLED for event in view.events)
        power = toruro_powers(view.turn_up)
        return TrickFacts(self._game, view, power, view.players, seen[:1] if reshuffled else seen)

    def reasons(self, move: Move, chances: Chances) -> Reasons:
        view = self.view
        if view.stage is Stage.SPLITTING:
            return (Reason(Why.BLIND),)
        if move == PASS:
            return (Reason(Why.LULO_ODDS, percent=percent(1 - chances[STAY]), risk=sum(view.pots)),)
        odds = Reason(Why.TRICK_ODDS, percent=percent(chances[move]))
        if view.stage is Stage.PLAYING:
            return tuple(self._for_a_card(move.cards[0]))
        if view.stage is Stage.EXCHANGING:
            return (*self._for_an_exchange(move.cards), odds)
        facts = self._facts
        best = max(view.hand, key=facts.rank)
        sure = facts.is_trump(best) and not facts.beaten_by(best)
        return (Reason(Why.SURE_TRICK, card=best), odds) if sure else (odds,)

    def drawbacks(self, move: Move, chances: Chances) -> Reasons:
        if move.verb == "discard" and any(map(self._facts.is_trump, move.cards)):
            return (Reason(Why.THROWS_TRUMP),)
        return ()

    def _for_an_exchange(self, thrown: Cards) -> Iterator[Reason]:
        hand, facts = self.view.hand, self._facts
        trumps = set(filter(facts.is_trump, hand))
        if trumps.intersection(thrown):
            if len(thrown) == len(hand) and has_lone_low_trump(own_hand(self.view)):
                yield Reason(Why.SWAPS_LOW_TRUMP)
            return
        if KEEP not in self.view.legal:
            if facts.rank(thrown[0]) == min(map(facts.rank, hand)):
                yield Reason(Why.LOWEST_PLAIN)
        elif len(trumps) == len(hand):
            yield Reason(Why.ALL_TRUMPS)
        elif len(thrown) == len(hand):
            yield Reason(Why.DRAWS_FOUR)
        elif trumps and thrown:
            yield Reason(Why.DRAWS_TO_TRUMPS, len(thrown))

    def _for_a_card(self, card: Card) -> Iterator[Reason]:
        view, facts = self.view, self._facts
        if facts.leads_with(card) and facts.opponents_done:
            yield Reason(Why.TAKES_POT, view.pots[len(view.tricks)])
        elif facts.leads_with(card):
            yield from facts.for_a_leading_card(card)
        elif not any(map(facts.leads_with, facts.legal)) and card == min(
            facts.legal, key=facts.rank
        ):
            yield Reason(Why.CANNOT_BEAT, card=facts.best)
        yield from facts.for_what_is_kept(card)
        yield from facts.for_emptying_a_suit(card)
