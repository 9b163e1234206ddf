"""A network in floating point, which learns by how much one move beats another."""

import zlib
from base64 import b85encode
from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

import numpy as np

from engine.players.tricks._trained.network import BIDS_WEIGHED, ONE, PASSING, Packed
from scripts.tricks_training.compiled import BLOCK, USUAL, Build, addresses, aligned_zeros
from scripts.tricks_training.sheets import Array

OTHERS = PASSING + 1 + BIDS_WEIGHED

_BATCH = 1024
_DECAY = 0.05
_STEPS_AN_AXIS = 40
_BYTE = 127


class Lessons(NamedTuple):
    """Positions in which two moves were played out on the same deal. Moves are outputs."""

    suits: Array
    common: Array
    made: Array
    tried: Array
    gain: Array  # of the move tried over the move made
    went_well: Array


class _Descent:
    """Adam, along the principal axes of a layer's gradients, since its inputs rise together."""

    def __init__(self, weights: Array) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._axes = np.eye(len(weights), dtype=np.float32)
        self._spread = np.zeros_like(self._axes)

    def step(self, gradient: Array, rate: float) -> None:
        if self._steps % 4 == 0:
            self._spread += 0.03 * (gradient @ gradient.T - self._spread)
        if self._steps % (_STEPS_AN_AXIS if self._steps < 1000 else 200) == 0:
            axes = np.linalg.eigh(self._spread + 1e-6 * np.eye(len(gradient)))[1].astype(np.float32)
            axes[np.abs(axes) < 1e-8] = 0  # subnormal numbers are slow
            turn = axes.T @ self._axes
            self._mean, self._square, self._axes = turn @ self._mean, turn**2 @ self._square, axes
        self._steps += 1
        gradient = self._axes.T @ gradient + 1e-9
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (gradient * gradient - self._square)
        pace = rate * min(self._steps / 50, 1) * (1 - 0.99**self._steps) ** 0.5
        self._weights *= 1 - rate * _DECAY
        self._weights -= self._axes @ (pace * self._mean / (np.sqrt(self._square) + 1e-3))


class Learner:
    """Its outputs are the cards, suit by suit, and then the others."""

    def __init__(self, ranks: int, seed: int, *, knows_trumps: bool, build: Build = USUAL) -> None:
        self.weights: dict[str, Array] = {}
        self._ranks, self._knows_trumps, self._build = ranks, knows_trumps, build
        self._random = np.random.default_rng(seed)
        self._descents: dict[str, _Descent] = {}

    def load(self, layers: Mapping[str, Packed]) -> "Learner":
        for name, packed in layers.items():
            self._set(name, np.array(packed.rows()) / ONE)
        return self

    def packed(self) -> dict[str, Packed]:
        layers = {}
        for name, padded in self.weights.items():
            matrix = padded[:, : {"cards": self._ranks, "others": OTHERS}.get(name)]
            steps = np.clip(np.ceil(np.abs(matrix).max(1, keepdims=True) * ONE / _BYTE), 1, _BYTE)
            rows = np.hstack([steps, np.clip(np.round(matrix * ONE / steps), -_BYTE, _BYTE)])
            text = b85encode(zlib.compress(rows.astype(np.int8).tobytes(), 9)).decode()
            lines = wrap(text, 96, break_on_hyphens=False)
            layers[name] = Packed(matrix.shape[1], "\n".join(lines))
        return layers

    def judge(self, suits: Array, common: Array, legal: Array) -> Array:
        if not self.weights:
            self.start(suits.shape[1] // 4, common.shape[1])
        worth = np.full(legal.shape, -np.inf, np.float32)
        self._build.call("judge", *self.layout(), *legal.shape, suits, common, legal, worth)
        return worth

    def learn(self, recent: Sequence[Lessons], count: int, rate: float) -> None:
        for _ in range(max(count // _BATCH, 1)):
            lessons = recent[int(self._random.integers(len(recent)))]
            picks = self._random.integers(len(lessons.gain), size=_BATCH, dtype=np.int32)
            for name, gradient in self.gradients(lessons, picks).items():
                self._descents[name].step(gradient, rate)

    def gradients(self, lessons: Lessons, picks: Array) -> dict[str, Array]:
        sums = {name: aligned_zeros(*matrix.shape) for name, matrix in self.weights.items()}
        self._build.call(
            "add_gradients", *self.layout(), addresses(sums.values()), len(picks), picks, *lessons
        )
        return sums

    def layout(self) -> tuple[Array, Array]:
        inputs = (len(self.weights[name]) for name in ("suit", "common"))
        shape = np.array([*inputs, self._ranks, self._knows_trumps], np.int32)
        return addresses(self.weights.values()), shape

    def _set(self, name: str, matrix: Array) -> None:
        self.weights[name] = aligned_zeros(len(matrix), max(matrix.shape[1], BLOCK))
        self.weights[name][:, : matrix.shape[1]] = matrix
        self._descents[name] = _Descent(self.weights[name])

    def start(self, suit_inputs: int, common_inputs: int) -> None:
        _, alone, summary, together = self._build
        shapes = {  # in the order of `Layers` in network.cpp
            "suit": (suit_inputs, alone, 1),
            "common": (common_inputs, alone, 0.5),
            "summary": (2 * alone + common_inputs, summary, 1),
            "own": (alone, together, 1),
            "back": (summary, together, 1),
            "cards": (together, self._ranks, 0.05),
            "others": (summary, OTHERS, 0.05),
        }
        for name, (inputs, outputs, size) in shapes.items():
            self._set(name, self._random.normal(0, size / inputs**0.5, (inputs, outputs)))
