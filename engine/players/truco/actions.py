"""The choices that the learnt strategy knows, and the moves that they stand for."""

from enum import IntEnum

from engine.cards import Card
from engine.moves import Move, play
from engine.players.truco.knowledge import Knowledge, best_on_table
from engine.truco.envido import ENVIDO, FALTA_ENVIDO, REAL_ENVIDO
from engine.truco.flor import AL_RESTO, CONTRAFLOR, FLOR, ME_ACHICO
from engine.truco.state import ACCEPT, DECLINE, RAISE, Topic
from engine.truco.uruguayo import CON_FLOR_ENVIDO
from engine.truco.view import TrucoView


class Action(IntEnum):
    WEAKEST = 0
    MIDDLE = 1
    STRONGEST = 2
    DOWN = 3  # the weakest card
    RAISE = 4
    ACCEPT = 5
    DECLINE = 6
    BID = 7
    REAL = 8
    FALTA = 9


CARD_ACTIONS = (Action.WEAKEST, Action.MIDDLE, Action.STRONGEST)

# A flor's bets are learnt as the envido bets that they resemble.
BETS = {
    RAISE: Action.RAISE,
    ACCEPT: Action.ACCEPT,
    FLOR: Action.ACCEPT,
    DECLINE: Action.DECLINE,
    ME_ACHICO: Action.DECLINE,
    ENVIDO: Action.BID,
    REAL_ENVIDO: Action.REAL,
    CONTRAFLOR: Action.REAL,
    FALTA_ENVIDO: Action.FALTA,
    AL_RESTO: Action.FALTA,
}
BETS[CON_FLOR_ENVIDO] = Action.REAL


def cards_by_action(view: TrucoView, known: Knowledge) -> dict[Action, Card]:
    """A last card is the strongest, and two cards have no middle one."""
    hand = sorted(view.hand, key=known.strength.__getitem__)
    weaker = dict(zip(CARD_ACTIONS, hand[:-1], strict=False))
    return weaker | {Action.STRONGEST: hand[-1]} if hand else {}


def _is_wasted(card: Card, view: TrucoView, known: Knowledge) -> bool:
    """Whether the round would go the same way without it."""
    ours, theirs = best_on_table(view, known)
    done = view.out | {laid.seat for laid in view.table}
    safe = ours > theirs and done.issuperset(known.seats[1::2])
    return safe or known.strength[card] <= ours or known.strength[card] < theirs


def sensible_moves(view: TrucoView, known: Knowledge) -> dict[Action, Move]:
    """The legal moves, less those that a good player would not consider."""
    cards = cards_by_action(view, known)
    weakest = next(iter(cards.values()), None)
    moves = {
        action: play(card)
        for action, card in cards.items()
        if play(card) in view.legal and (card == weakest or not _is_wasted(card, view, known))
    }
    moves |= {BETS[move]: move for move in view.legal if move in BETS}
    if weakest and known.strength[weakest] < max(best_on_table(view, known)):
        hidden = Move("down", (weakest,))
        if hidden in view.legal:
            moves[Action.DOWN] = hidden
    question = view.question
    if question and question.if_declined >= known.they_need:
        moves.pop(Action.DECLINE, None)
    worth = question.if_accepted if question and question.topic is Topic.TRUCO else view.stake
    if worth >= known.we_need:
        moves.pop(Action.RAISE, None)
    return moves
