"""Builds network.cpp, and calls it with arrays."""

import ctypes
import os
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.players.tricks._trained.network import CHANCE

COMPILER = os.environ.get("CXX", "c++")
# Units in each hidden layer, in whole blocks.
ALONE, SUMMARY, TOGETHER, BLOCK = 64, 128, 64, 16


@cache
def _library() -> ctypes.CDLL:
    sizes = {"ALONE": ALONE, "SUMMARY": SUMMARY, "TOGETHER": TOGETHER, "CHANCE": CHANCE}
    flags = [
        "-std=c++17",
        "-O3",
        "-march=native",
        "-fno-trapping-math",
        "-fno-strict-aliasing",
        "-shared",
        "-fPIC",
    ]
    flags += (f"-D{name}={size}" for name, size in sizes.items())
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("network.cpp"), Path(folder, "network.so")
        subprocess.run([COMPILER, *flags, source, "-o", built], check=True)
        return ctypes.CDLL(str(built))


def call(name: str, *arguments: int | NDArray[Any]) -> None:
    assert all(isinstance(each, int) or each.flags.c_contiguous for each in arguments)
    getattr(_library(), name)(*(a if isinstance(a, int) else a.ctypes for a in arguments))


def addresses(arrays: Iterable[NDArray[Any]]) -> NDArray[Any]:
    return np.array([array.ctypes.data for array in arrays], np.uintp)


def aligned_zeros(rows: int, columns: int) -> NDArray[Any]:
    """Each block within one line of the cache, where it loads twice as fast."""
    spare = np.zeros(rows * columns + BLOCK, np.float32)
    start = -spare.ctypes.data // spare.itemsize % BLOCK
    return spare[start : start + rows * columns].reshape(rows, columns)
