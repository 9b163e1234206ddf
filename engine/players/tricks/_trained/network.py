"""A small network in whole numbers, so that every machine gets the same answer.

The four suits go through the same weights, and are then summed up together.
"""

import zlib
from array import array
from base64 import b85decode
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from itertools import compress, pairwise
from math import tanh
from operator import mul
from struct import Struct
from typing import Any, NamedTuple, TypeAlias

from engine.players.tricks._trained import weights
from engine.players.tricks.auction.lanes import Row

# A whole number at the table. In the trainer it is an array, so only arithmetic may be done on it.
Number: TypeAlias = Any
# A value gives an input for each gap between edges, which rises from 0 to 1 across that gap.
Reading: TypeAlias = tuple[Number, tuple[int, ...]]

FLAG = (0, 1)
FRACTION_BITS = 12
ONE = 1 << FRACTION_BITS
# The outputs: the chance's log odds, a pass, and each bid from the lowest.
CHANCE, PASSING, BIDS_WEIGHED = 0, 1, 4


class Packed(NamedTuple):
    """A matrix as it is shipped. A row is a multiplier, then a signed byte for each output."""

    outputs: int
    text: str  # compressed, in base 85

    def rows(self) -> list[list[int]]:
        flat = array("b", zlib.decompress(b85decode("".join(self.text.split())))).tolist()
        starts = range(0, len(flat), self.outputs + 1)
        return [[flat[at] * each for each in flat[at + 1 : at + 1 + self.outputs]] for at in starts]


class Verdict(NamedTuple):
    worths: list[int]

    @property
    def chance(self) -> float:
        """Rounded, since machines differ in the last digit of a hyperbolic tangent."""
        return round((1 + tanh(self.worths[CHANCE] / ONE / 2)) / 2, 3)


def ramps(readings: Sequence[Reading]) -> list[tuple[int, int, int]]:
    """For each input: which reading it follows, and from where to where."""
    return [(at, *gap) for at, (_, edges) in enumerate(readings) for gap in pairwise(edges)]


class _Matrix:
    """Each row lies side by side in one integer, so that one addition adds the whole of it."""

    def __init__(self, packed: Packed) -> None:
        self._format = Struct(f"<{packed.outputs}q")
        self._signs = sum(1 << 64 * at + 63 for at in range(packed.outputs))
        self.rows = [
            (int.from_bytes(self._format.pack(*row), "little") ^ self._signs) - self._signs
            for row in packed.rows()
        ]

    def times(self, values: Sequence[int]) -> int:
        assert len(values) == len(self.rows)
        return sum(map(mul, compress(self.rows, values), filter(None, values)))

    def split(self, joined: int) -> list[int]:
        raw = ((joined + self._signs) ^ self._signs).to_bytes(self._format.size, "little")
        return [value >> FRACTION_BITS for value in self._format.unpack(raw)]

    def rectified(self, joined: int) -> list[int]:
        return [value if value > 0 else 0 for value in self.split(joined)]


class Network:
    def __init__(self, layers: Mapping[str, Packed], *, knows_trumps: bool = False) -> None:
        """If it `knows_trumps`, they are the first suit."""
        used = (_Matrix(layers[name]) for name in ("suit", "common", "summary", "others"))
        self._suit, self._common, self._summary, self._outputs = used
        self._knows_trumps = knows_trumps

    def judge(self, suits: Sequence[Row], readings: Sequence[Reading]) -> Verdict:
        """`suits` are in a single lane."""
        common = [
            (min(max(readings[at][0], low), high) - low) * ONE // (high - low)
            for at, low, high in ramps(readings)
        ]
        shared, rows = self._common.times(common), self._suit.rows
        alone = [self._suit.rectified(sum(compress(rows, bits)) * ONE + shared) for bits in suits]
        chief = alone[0] if self._knows_trumps else map(max, *alone)
        pooled = [*chief, *(sum(units) // 2 for units in zip(*alone, strict=True)), *common]
        summary = self._summary.rectified(self._summary.times(pooled))
        return Verdict(self._outputs.split(self._outputs.times(summary)))


def layers_of(name: str) -> Mapping[str, Packed]:
    layers: Mapping[str, Packed] = import_module(f"{weights.__name__}.{name}").LAYERS
    return layers


@cache
def shipped(name: str, *, knows_trumps: bool = False) -> Network:
    return Network(layers_of(name), knows_trumps=knows_trumps)
