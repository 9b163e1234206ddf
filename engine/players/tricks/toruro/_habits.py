"""How far the match's earlier deals show each seat to stay or pass whatever it holds."""

from collections import Counter
from typing import NamedTuple

from engine.events import Kind
from engine.players.tricks.toruro.model import HAND_SIZE
from engine.tricks.toruro_state import ToruroView

# So many deals of a sound player's staying are imagined before those seen.
_IMAGINED = 5


class Record(NamedTuple):
    stays: int
    passes: int
    blind: int  # the stays after which it changed its whole hand

    def looseness(self, seats: int) -> int:
        words = self.stays + self.passes
        return (100 * self.stays - sound_share(seats) * words) // (words + _IMAGINED)

    @property
    def rashness(self) -> int:
        return self.stays + 3 * self.blind - 2 * self.passes


def sound_share(seats: int) -> int:
    """How many times in a hundred a sound player stays."""
    return 100 * (seats + 17) // (10 * seats + 5)


def records(view: ToruroView) -> list[Record]:
    """By seat."""
    seen, chosen = Counter[tuple[Kind, int]](), True
    for kind, seat, amount, *_ in view.earlier:
        if kind in (Kind.DEALT, Kind.ALL_PLAY):
            chosen = kind is Kind.DEALT
        seen[kind, seat] += kind is not Kind.EXCHANGED or (chosen and amount == HAND_SIZE)
    counted = Kind.STAYED, Kind.PASSED, Kind.EXCHANGED
    return [Record(*(seen[kind, seat] for kind in counted)) for seat in range(view.seats)]


def whims(view: ToruroView) -> list[float]:
    """By seat: the chance that it stays on any hand or, below zero, that it passes on any."""
    share, loose = sound_share(view.seats), (each.looseness(view.seats) for each in records(view))
    return [each / (100 - share if each > 0 else share) for each in loose]
