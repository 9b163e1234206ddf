"""Pica-pica: at six seats, every other hand is three duels from one deal."""

from engine.events import Event, Kind
from engine.truco.state import Duel, TrucoState

_DUELS = 3
_MARGIN = 5  # no duels this near to either end of the match


def are_due(before: TrucoState) -> bool:
    """Whether the hand that follows this state is played as duels."""
    if not before.rules.pica_pica:
        return False
    after_ordinary = bool(before.dealt) and not before.duel
    in_range = _MARGIN <= max(before.score) < before.target - _MARGIN
    return after_ordinary and in_range


def goes_on(state: TrucoState) -> bool:
    """Whether a duel has just ended and another must follow."""
    ended = bool(state.duel) and state.deal_over and not state.winners
    return ended and len(state.duels) + 1 < _DUELS


def begin_next(state: TrucoState) -> TrucoState:
    """A fresh hand for the next two seats, with the cards that they were dealt."""
    over = (*state.duels, Duel(state.duel, state.rounds, state.table)) if state.duel else ()
    lead = (state.dealer + 1 + len(over)) % state.seats
    duel = (lead, (lead + _DUELS) % state.seats)
    return TrucoState(
        state.style,
        state.score,
        state.dealer,
        state.hands,
        state.signals_on,
        deal_over=False,
        events=(*state.events, Event(Kind.DUEL, lead, len(over) + 1, numbers=duel)),
        dealt=state.dealt,
        turn_up=state.turn_up,
        turn=lead,
        stake=state.style.stakes[0],
        out=frozenset(range(state.seats)).difference(duel),
        signals=state.signals,
        rules=state.rules,
        duel=duel,
        duels=over,
    )
