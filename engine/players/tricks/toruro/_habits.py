"""How far the match's earlier deals show each seat to stay or pass whatever it holds."""

from collections import Counter

from engine.events import Kind
from engine.players.tricks._trained.network import Number
from engine.tricks.toruro_state import ToruroView

# So many deals of a sound player's staying are imagined before those seen.
_IMAGINED = 5
_WORDS = (Kind.STAYED, Kind.PASSED)


def sound_share(seats: int) -> int:
    """How many times in a hundred a sound player stays."""
    return 100 * (seats + 17) // (10 * seats + 5)


def looseness_from(stays: Number, chances: Number, seats: int) -> Number:
    return (100 * stays - sound_share(seats) * chances) // (chances + _IMAGINED)


def looseness_by_seat(view: ToruroView) -> list[int]:
    said = Counter((event.kind, event.seat) for event in view.earlier if event.kind in _WORDS)
    return [
        looseness_from(
            said[Kind.STAYED, seat], sum(said[each, seat] for each in _WORDS), view.seats
        )
        for seat in range(view.seats)
    ]


def whims(view: ToruroView) -> list[float]:
    """By seat: the chance that it stays on any hand or, below zero, that it passes on any."""
    share = sound_share(view.seats)
    return [each / (100 - share if each > 0 else share) for each in looseness_by_seat(view)]
