"""The strongest player: a learnt mixed strategy proposes a move, and a search checks it."""

from collections.abc import Iterator
from math import ceil
from random import Random

from engine.cards import Cards
from engine.players.decision import Decision
from engine.players.truco.actions import CARD_ACTIONS, Action, sensible_moves
from engine.players.truco.deals import fitting_deals
from engine.players.truco.history import conduct_by_seat
from engine.players.truco.knowledge import as_caller, knowledge_of, losing_tie
from engine.players.truco.open_cards import OpenCards
from engine.players.truco.search import spoils_a_sure_win, sure_outcome, surely_better_card
from engine.players.truco.strategy import advice_for
from engine.truco.state import Topic
from engine.truco.view import TrucoView

_DEALS_FOR_A_CARD = 40
_DEALS_FOR_AN_ANSWER = 200  # cheap: the search stops as soon as two deals disagree
_LEAST_EFFORT = 0.25  # fewer deals would agree by luck
# Earlier in a hand a deal is slow to solve, and one card is seldom surely better than another.
_MOST_CARDS_TO_SEARCH = 8


def hard(view: TrucoView, random: Random, effort: float) -> Decision:
    if view.blind:
        return Decision(view.legal[0], 0.5)
    known, conduct = knowledge_of(view), conduct_by_seat(view)
    advice, moves = advice_for(view, known, conduct), sensible_moves(view, known)
    if not moves:
        return Decision(view.legal[0], advice.chance)

    def deals(usual: int) -> Iterator[list[Cards]]:
        attempts = ceil(usual * max(effort, _LEAST_EFFORT))
        return fitting_deals(view, known, conduct, random, attempts)

    chance, cards = advice.chance, OpenCards(view, known)
    if view.question and view.question.topic in (Topic.TRUCO, Topic.ELEVEN):
        won = sure_outcome(cards, deals(_DEALS_FOR_AN_ANSWER))
        if won is not None:
            chance = float(won)
            if Action.ACCEPT in moves and Action.DECLINE in moves:
                del moves[Action.DECLINE if won else Action.ACCEPT]
    calling = as_caller(view, known)
    if Action.RAISE in moves and len(moves) > 1 and losing_tie(calling, known):
        after_calling = OpenCards(calling, known)
        if spoils_a_sure_win(cards, after_calling, deals(_DEALS_FOR_AN_ANSWER)):
            del moves[Action.RAISE]
    move = random.choices(list(moves.values()), advice.weights(moves))[0]
    plays = [moves[action] for action in CARD_ACTIONS if action in moves]
    others = [other for other in plays if other.cards != move.cards]
    left = sum(view.held[seat] for seat in known.seats if seat not in view.out)
    if move.cards and others and left <= _MOST_CARDS_TO_SEARCH:
        move = surely_better_card(cards, deals(_DEALS_FOR_A_CARD), move, others) or move
    return Decision(move, chance)
