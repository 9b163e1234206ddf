"""Bringing a game without a deal limit to its end.

A deal pays off one lulo. Seats that stay only when it pays make fewer than one between them, or
they would owe more than the pots hold. Easy and medium stay more often than that, so once lulos
pile up or everyone has dealt they take hard's care.
"""

from engine.moves import PASS
from engine.players.tricks._trained.toruro import word
from engine.players.tricks.toruro import tactics
from engine.players.tricks.toruro.model import ACE, TRUMPS, own_hand
from engine.tricks.toruro_state import ToruroView

# From so many seats, all playing on each ace makes lulos about as fast as deals pay them.
_SEATS_THAT_OUTRUN = 8
_DEALS_A_STEP = 3
_FREE_STEPS = 3


def stands_aside(view: ToruroView) -> bool:
    """Whether a seat that stays by a rule of thumb should pass instead."""
    if view.deal_limit or PASS not in view.legal:
        return False
    dragging = len(view.lulos) > 1 or view.deal_number > view.seats
    return must_give_way(view) or (dragging and word(view).move == PASS)


def must_give_way(view: ToruroView) -> bool:
    """At the one kind of table that sound play may never end, every level asks more and more.

    The top trump may always stay: it is sure of a trick.
    """
    if view.deal_limit or not view.all_play_on_ace or view.seats < _SEATS_THAT_OUTRUN:
        return False
    hand = own_hand(view)
    needed = len(view.lulos) + view.deal_number // _DEALS_A_STEP - _FREE_STEPS
    return PASS in view.legal and TRUMPS + ACE not in hand and tactics.strength(hand) < needed
