"""The mixed strategy learnt by scripts/train_truco.py."""

from collections.abc import Collection, Sequence
from functools import cache
from math import exp
from typing import NamedTuple

from engine.players.truco._table_inputs import TableInputs
from engine.players.truco._trained import trained_for
from engine.players.truco.actions import Action
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import Knowledge
from engine.players.truco.network import Network
from engine.truco.view import TrucoView

_CHANCE = len(Action)  # the output after those of the actions

# Training keeps trying every action now and then. One that is this much rarer than the
# favourite is such a trial, not a bluff.
_TRIAL = 0.04


class Advice(NamedTuple):
    scores: Sequence[float]  # by action: the logarithm of how often to take it
    chance: float  # that our side has the cards to take the hand

    def weights(self, actions: Collection[Action]) -> list[float]:
        favourite = max(self.scores[action] for action in actions)
        weights = (exp(self.scores[action] - favourite) for action in actions)
        return [weight if weight >= _TRIAL else 0.0 for weight in weights]


def advice_for(view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]) -> Advice:
    return advice_of(_network(view.count is not None, view.seats == 2), view, known, conduct)


def advice_of(
    network: Network, view: TrucoView, known: Knowledge, conduct: Sequence[Conduct]
) -> Advice:
    outputs = network.outputs(TableInputs(view, known, conduct).lit)
    return Advice(outputs[:_CHANCE], 1 / (1 + exp(-outputs[_CHANCE])))


@cache
def _network(with_envido: bool, for_two: bool) -> Network:
    return Network(*trained_for(with_envido, for_two).LAYERS)
