"""A view as the inputs of the four-seat networks, from which training starts."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.players.truco._hand_inputs import HandInputs
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import Knowledge
from engine.truco.view import TrucoView

# Which one of a field's inputs is lit, if any, and how many the field has.
Field: TypeAlias = tuple[int | None, int]


def lit_inputs(view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]) -> list[int]:
    return HandInputs(view, known, conduct).lit
