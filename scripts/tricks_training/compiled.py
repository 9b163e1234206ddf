"""Builds the C++ sources, and calls them with arrays."""

import ctypes
import os
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.players.tricks._trained.network import CHANCE

COMPILER = os.environ.get("CXX", "c++")
BLOCK = 16


class Build(NamedTuple):
    """A source, and the units in each of its network's hidden layers, in whole blocks."""

    source: str = "network.cpp"
    alone: int = 64
    summary: int = 128
    together: int = 64

    def call(self, name: str, *arguments: int | NDArray[Any]) -> int:
        assert all(isinstance(each, int) or each.flags.c_contiguous for each in arguments)
        function = getattr(_library(self), name)
        return int(function(*(a if isinstance(a, int) else a.ctypes for a in arguments)))


USUAL = Build()


@cache
def _library(build: Build) -> ctypes.CDLL:
    sizes = {"ALONE": build.alone, "SUMMARY": build.summary, "TOGETHER": build.together}
    flags = [
        "-std=c++17",
        "-O3",
        "-march=native",
        "-fno-trapping-math",
        "-fno-strict-aliasing",
        "-shared",
        "-fPIC",
    ]
    flags += (f"-D{name}={size}" for name, size in (sizes | {"CHANCE": CHANCE}).items())
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name(build.source), Path(folder, "network.so")
        subprocess.run([COMPILER, *flags, source, "-o", built], check=True)
        return ctypes.CDLL(str(built))


def addresses(arrays: Iterable[NDArray[Any]]) -> NDArray[Any]:
    return np.array([array.ctypes.data for array in arrays], np.uintp)


def aligned_zeros(rows: int, columns: int) -> NDArray[Any]:
    """Each block within one line of the cache, where it loads twice as fast."""
    spare = np.zeros(rows * columns + BLOCK, np.float32)
    start = -spare.ctypes.data // spare.itemsize % BLOCK
    return spare[start : start + rows * columns].reshape(rows, columns)
