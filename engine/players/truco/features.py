"""A view as the learnt strategy's inputs.

scripts/truco_training/features.hpp mirrors these field for field: a change here needs the same
change there, and a new training run.
"""

from collections.abc import Sequence
from typing import TypeAlias

from engine.players.truco._hand_inputs import HandInputs
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import Knowledge
from engine.truco.view import TrucoView

# Which one of a field's inputs is lit, if any, and how many the field has.
Field: TypeAlias = tuple[int | None, int]


def lit_inputs(view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]) -> list[int]:
    """Those that describe the hand as if four played it: all that the four-seat networks take."""
    return HandInputs(view, known, conduct).lit
