"""The chance that the coach quotes for a side's cards."""

from random import Random
from statistics import fmean

from engine.players.truco.deals import fitting_deals
from engine.players.truco.history import conduct_by_seat
from engine.players.truco.knowledge import Knowledge
from engine.players.truco.open_cards import OpenCards
from engine.players.truco.search import after_evidence
from engine.seats import TEAMS
from engine.truco.view import TrucoView

_DEALS = 200
_MOST_EVIDENCE = 8  # how many times the rivals' play may multiply or divide the cards' odds
_MOST_FROM_A_CALL = 32  # the same, to divide them


def held_to_the_cards(estimate: float, view: TrucoView, known: Knowledge) -> float:
    """Hard's estimate reads the rivals' play, but can miss that the cards have all but decided."""
    if not view.rounds and len(known.seats) > TEAMS:
        return estimate  # little is decided yet, and a deal is slow to solve
    deals = fitting_deals(view, known, conduct_by_seat(view), Random(0), _DEALS)
    wins = list(map(OpenCards(view, known).we_win, deals))
    if not wins:
        return estimate
    won = fmean(wins)
    least = after_evidence(won, 1 / (_MOST_FROM_A_CALL if view.question else _MOST_EVIDENCE))
    return min(max(estimate, least), after_evidence(won, _MOST_EVIDENCE))
