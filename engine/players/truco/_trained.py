"""Which of hard's networks plays at a table."""

from typing import Protocol

from engine.players.truco.network import Packed
from engine.players.truco.weights import _argentino, _argentino_2, _brazilian, _brazilian_2


class Trained(Protocol):
    LAYERS: tuple[Packed, Packed, Packed]
    READER: Packed


def trained_for(with_envido: bool, for_two: bool) -> Trained:
    if with_envido:
        return _argentino_2 if for_two else _argentino
    return _brazilian_2 if for_two else _brazilian
