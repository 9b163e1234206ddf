"""Between lanes and arrays."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.players.tricks._trained.network import Reading, ramps
from engine.players.tricks.auction.lanes import Lanes, Row, Tally
from scripts.tricks_training.compiled import USUAL

Array: TypeAlias = NDArray[Any]


def bits_of(row: Sequence[Lanes], width: int) -> Array:
    """By place in the row, then by lane."""
    size = (width + 7) // 8
    raw = np.frombuffer(b"".join([each.to_bytes(size, "little") for each in row]), np.uint8)
    return np.unpackbits(raw.reshape(len(row), size), axis=1, count=width, bitorder="little")


def row_of(bits: Array) -> Row:
    """The reverse of `bits_of`."""
    packed = np.packbits(np.ascontiguousarray(bits), axis=1, bitorder="little")
    return [int.from_bytes(each.tobytes(), "little") for each in packed]


def numbers_in(tally: Tally, width: int) -> Array:
    digits = bits_of(tally.digits, width)
    places = (1 << np.arange(len(digits))).astype(np.uint8)[:, None]
    return np.bitwise_or.reduce(digits * places).astype(np.int16)  # type: ignore[no-any-return]


def gauged(count: int, readings: Sequence[Reading]) -> Array:
    """The inputs that are common to the suits, from 0 to 255."""
    values = np.empty((len(readings), count), np.float32)
    for row, (value, _) in zip(values, readings, strict=True):
        row[:] = value
    gaps = gaps_of(readings)
    inputs = np.empty((count, len(gaps[0])), np.uint8)
    USUAL.call("gauge", count, len(readings), len(gaps[0]), values.T.copy(), *gaps, inputs)
    return inputs


def gaps_of(readings: Sequence[Reading]) -> tuple[Array, Array, Array]:
    """By input: which reading it follows, from where, and how steeply."""
    source, low, high = np.array(ramps(readings), np.int32).T.copy()
    return source, low.astype(np.float32), (1 / (high - low)).astype(np.float32)
