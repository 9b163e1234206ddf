"""What each family of games gives the coach."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from random import Random
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.coach.verdicts import Reasons
from engine.game import View
from engine.moves import Move, Moves

V = TypeVar("V", bound=View)


class Outcome(NamedTuple):
    value: float
    chance: float = 0  # that the contract goes the seat's way, or that the seat takes a trick


Batch: TypeAlias = Mapping[Move, Outcome]
Chances: TypeAlias = Mapping[Move, float]


class Analyst(ABC, Generic[V]):
    """Of one position."""

    view: V
    least_mistake: float = 0.02  # in the units of a value

    @property
    def moves(self) -> Moves:
        return self.view.legal

    @abstractmethod
    def batch(self, moves: Moves, random: Random) -> Batch:
        """Tries the moves on the same few guessed deals."""

    @abstractmethod
    def reasons(self, move: Move, chances: Chances) -> Reasons: ...

    @abstractmethod
    def drawbacks(self, move: Move, chances: Chances) -> Reasons: ...

    def drawbacks_beside(self, move: Move, better: Move) -> Reasons:
        """Those that are true only in comparison with the better move."""
        return ()

    def mix(self) -> Mapping[Move, float] | None:
        """How often to make each move, in a game where the best is not always the same one."""
        return None

    def makes(self, move: Move) -> bool | None:
        """Whether the move is in the mix, if there is one. It may be quicker than `mix`."""
        mix = self.mix()
        return None if mix is None else move in mix

    def kind_of(self, move: Move) -> Hashable:
        """The same for moves between which a mix is not worth a learner's notice."""
        return move

    def advisable(self, move: Move, chances: Chances) -> bool:
        return True


def percent(chance: float) -> int:
    """To the nearest five. An estimate is never given as a certainty."""
    return min(max(5 * round(20 * chance), 1), 99)
