"""A small neural network in whole numbers, so that every machine gets the same answer."""

import zlib
from array import array
from base64 import b85decode
from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple


class Packed(NamedTuple):
    """A layer as it is shipped: signed bytes, a row for each input and a last row of biases."""

    outputs: int
    unit: float  # what a weight of 1 stands for
    weights: str  # compressed, in base 85

    def rows(self) -> list[list[int]]:
        flat = array("b", zlib.decompress(b85decode("".join(self.weights.split())))).tolist()
        return [flat[start : start + self.outputs] for start in range(0, len(flat), self.outputs)]


class _Lanes:
    """Holds a row of numbers side by side in one integer, so that one addition adds them all."""

    def __init__(self, count: int, code: str) -> None:
        self._format = Struct(f"<{count}{code}")
        lowest = -(1 << 8 * self._format.size // count - 1)
        self._signs = int.from_bytes(self._format.pack(*[lowest] * count), "little")

    def join(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*row), "little") ^ self._signs) - self._signs

    def split(self, joined: int) -> tuple[int, ...]:
        raw = ((joined + self._signs) ^ self._signs).to_bytes(self._format.size, "little")
        return self._format.unpack(raw)


class Network:
    """Its inputs are on or off, and its hidden units are rectified."""

    def __init__(self, first: Packed, *others: Packed) -> None:
        # Narrow lanes are quicker. These hold any sum of 256 lit inputs, and then of 256 units.
        self._lanes = _Lanes(first.outputs, "h")
        *self._inputs, self._biases = map(self._lanes.join, first.rows())
        self._unit = first.unit
        self._layers: list[tuple[_Lanes, list[int], int]] = []
        for layer in others:
            *rows, biases = layer.rows()
            lanes = _Lanes(layer.outputs, "q" if self._layers else "i")
            start = lanes.join([round(bias / self._unit) for bias in biases])
            self._layers.append((lanes, list(map(lanes.join, rows)), start))
            self._unit *= layer.unit

    def outputs(self, lit: Sequence[int]) -> list[float]:
        values = self._lanes.split(sum(map(self._inputs.__getitem__, lit), self._biases))
        for lanes, rows, start in self._layers:
            terms = [value * row for value, row in zip(values, rows, strict=True) if value > 0]
            values = lanes.split(sum(terms, start))
        return [value * self._unit for value in values]
