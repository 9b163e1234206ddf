"""Medium and hard try a move on deals that fit the view, and drop one that is sure to be bad."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import ceil
from random import Random

from engine.cards import Cards
from engine.moves import Move
from engine.players.truco.actions import BETS, CARD_ACTIONS, Action, sensible_moves
from engine.players.truco.deals import fitting_deals, public_deals
from engine.players.truco.history import Conduct, conduct_by_seat
from engine.players.truco.knowledge import (
    Knowledge,
    all_plays,
    as_caller,
    losing_tie,
    ties_in_vain,
)
from engine.players.truco.odds import break_even
from engine.players.truco.open_cards import OpenCards
from engine.players.truco.search import (
    after_evidence,
    always_better_card,
    mostly,
    spoils_a_sure_win,
    sure_winner,
    surely_better_card,
)
from engine.seats import other_team, team_of
from engine.truco.counts import count_rank
from engine.truco.state import RAISE, Question, Topic
from engine.truco.styles import PAULISTA
from engine.truco.view import TrucoView

_DEALS_FOR_A_CARD = 40
_DEALS_FOR_AN_ANSWER = 200  # cheap: a check stops at the first deal that disagrees
_DEALS_FOR_A_PRICE = 80
_RESPECT_FOR_A_RAISE = 16  # it is taken to be at most so many times likelier with winning cards
_LEAST_EFFORT = 0.25  # fewer deals would agree by luck
# Earlier in a hand a deal is slow to solve, and one card is seldom surely better than another.
_MOST_CARDS_TO_SEARCH = 8


class Checks:
    def __init__(self, view: TrucoView, known: Knowledge, random: Random, effort: float) -> None:
        self._view, self._known, self._random = view, known, random
        self._effort = max(effort, _LEAST_EFFORT)

    @cached_property
    def conduct(self) -> Sequence[Conduct]:
        return conduct_by_seat(self._view)

    @cached_property
    def sensible(self) -> dict[Action, Move]:
        return sensible_moves(self._view, self._known)

    @cached_property
    def _cards(self) -> OpenCards:
        return OpenCards(self._view, self._known)

    @cached_property
    def sure_winner(self) -> int | None:
        """The team that takes what the open question is about, if it does in every deal."""
        question, deals = self._view.question, self._deals(_DEALS_FOR_AN_ANSWER)
        if question is None:
            return None
        if question.topic in (Topic.ENVIDO, Topic.FLOR):
            return sure_winner(best_count(self._view, hands) for hands in deals)
        return sure_winner(map(self._cards.winner, deals)) if self._is_late() else None

    def rule_out(self, move: Move) -> bool:
        """Whether the move is a bet or an answer that can't be right."""
        if move == RAISE:
            return self._is_openly_lost() or self._fools_nobody() or self._call_spoils_a_win()
        action, question = BETS.get(move), self._view.question
        answers = {BETS.get(other) for other in self._view.legal}
        if question is None or not answers >= {Action.ACCEPT, Action.DECLINE}:
            return False
        if action is Action.DECLINE:
            return self._running_saves_nothing(question) or self.sure_winner == self._known.team
        if action is Action.ACCEPT and not self._running_saves_nothing(question):
            return self.sure_winner == other_team(self._known.team)
        return False

    def runs_too_soon(self, move: Move) -> bool:
        """Whether it declines with cards that are worth the price even if the rivals seldom bluff.

        The network has met few long raises, and a rival who always raises back would farm them.
        """
        view, team, question = self._view, self._known.team, self._view.question
        if question is None or BETS.get(move) is not Action.DECLINE:
            return False
        deals = self._deals(_DEALS_FOR_A_PRICE)
        if question.topic in (Topic.ENVIDO, Topic.FLOR):
            wins: Iterator[bool] = (best_count(view, hands) == team for hands in deals)
        elif self._is_late():
            wins = map(self._cards.we_win, deals)
        else:
            return False
        enough = after_evidence(break_even(view, self._known), _RESPECT_FOR_A_RAISE)
        return mostly(wins, enough, self._attempts(_DEALS_FOR_A_PRICE))

    def improved(self, move: Move, *, searching: bool = True) -> Move:
        """In place of a card: a card that is surely better, or a call before the winning one.

        Unless `searching`, the other card must be better in every deal.
        """
        if move.verb == "play" and ties_in_vain(self._view, self._known, self._power(move)):
            move = min((each for each in self._view.legal if each.verb == "play"), key=self._power)
        if not move.cards or not self._is_late():
            return move
        plays = (self.sensible.get(action) for action in CARD_ACTIONS)
        if others := [play for play in plays if play and play != move]:
            few = searching and self._cards_left() <= _MOST_CARDS_TO_SEARCH
            search = surely_better_card if few else always_better_card
            move = search(self._cards, self._deals(_DEALS_FOR_A_CARD), move, others) or move
        if Action.RAISE in self.sensible and self._cards.takes_the_hand(move):
            return move if self._call_spoils_a_win() else RAISE
        return move

    def _power(self, move: Move) -> int:
        return self._known.strength[move.cards[0]]

    def _deals(self, usual: int) -> Iterator[list[Cards]]:
        attempts = self._attempts(usual)
        yield from fitting_deals(self._view, self._known, self.conduct, self._random, attempts)

    def _attempts(self, usual: int) -> int:
        return ceil(usual * self._effort)

    def _cards_left(self) -> int:
        return sum(self._view.held[s] for s in self._known.seats if s not in self._view.out)

    def _is_late(self) -> bool:
        return bool(self._view.rounds) or self._cards_left() <= _MOST_CARDS_TO_SEARCH

    def _running_saves_nothing(self, question: Question) -> bool:
        return question.if_declined >= min(self._known.they_need, self._known.risked(question))

    def _is_openly_lost(self) -> bool:
        """Whether the cards played and the counts said tell everybody that a call is a bluff."""
        view, known = self._view, self._known
        if not view.rounds:
            return False
        public = public_deals(view, known, self.conduct, self._random, _DEALS_FOR_AN_ANSWER)
        # A bluff's own deals are all lost, and the public ones soon disagree, so they alternate.
        pairs = zip(self._deals(_DEALS_FOR_AN_ANSWER), public, strict=False)
        winners = map(self._cards.winner, chain.from_iterable(pairs))
        rivals = other_team(known.team)
        return next(winners, None) == rivals and all(winner == rivals for winner in winners)

    def _fools_nobody(self) -> bool:
        """A raise against the last card of the hand: its holder stays only when it wins."""
        question, known = self._view.question, self._known
        if question is None or question.if_accepted >= known.they_need:
            return False
        theirs_is_last = self._cards_left() == 1 and team_of(self._view.turn) != known.team
        return theirs_is_last and self.sure_winner != known.team

    def _call_spoils_a_win(self) -> bool:
        if self._known.style is not PAULISTA:
            return False
        calling = as_caller(self._view, self._known)
        if not losing_tie(calling, self._known) or not self._is_late():
            return False
        after = OpenCards(calling, self._known)
        return spoils_a_sure_win(self._cards, after, self._deals(_DEALS_FOR_AN_ANSWER))


def best_count(view: TrucoView, hands: Sequence[Cards]) -> int:
    """The team with the best envido or flor, if the seats still hold these cards."""
    plays, piezas, with_flor = all_plays(view), view.piezas, not view.rules.no_flor

    def rank(seat: int) -> tuple[tuple[int, int], bool]:
        dealt = (*hands[seat], *(play.card for play in plays if play.seat == seat and play.card))
        return count_rank(dealt, piezas, with_flor), team_of(seat) == team_of(view.lead)

    speakers = view.flors or [seat for seat in range(view.seats) if seat not in view.out]
    return team_of(max(speakers, key=rank))
