"""Bringing a game without a deal limit to its end.

A deal pays off one lulo. Seats that stay only when it pays make fewer than one between them, or
they would owe more than the pots hold. Easy and medium stay more often than that, so once lulos
pile up or everyone has dealt they take hard's care.
"""

from engine.moves import PASS
from engine.players.decision import Decision
from engine.players.tricks._trained.toruro import word
from engine.tricks.toruro_state import ToruroView

# From so many seats, all playing on each ace leaves sound staying next to no room.
_SEATS_THAT_OUTRUN = 9


def stands_aside(view: ToruroView) -> bool:
    """Whether a seat that stays by a rule of thumb should pass instead."""
    if view.deal_limit or PASS not in view.legal:
        return False
    dragging = len(view.lulos) > 1 or view.deal_number > view.seats
    return dragging and careful_word(view).move == PASS


def careful_word(view: ToruroView) -> Decision:
    """Where the list may never empty, each lulo on it tips the closest choices towards passing."""
    outrun = view.all_play_on_ace and not view.deal_limit and view.seats >= _SEATS_THAT_OUTRUN
    return word(view, margin=len(view.lulos) * outrun)
