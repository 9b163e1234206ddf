"""Choosing moves by a network, and noting the other moves that are tried on copies of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from engine.players.tricks._trained.network import Reading
from scripts.tricks_training.learner import Learner, Lessons
from scripts.tricks_training.sheets import Array, gauged

_ANY_MOVE = 0.03
_INHERITED = 0.2  # the share of its curiosity that a copy keeps


class Style(IntEnum):
    """How a seat bids or stays."""

    LEARNER = 0
    FROZEN = 1
    MEDIUM = 2
    EASY = 3
    ALWAYS = 4
    NEVER = 5
    SHORTSIGHTED = 6  # in Toruro: a network that weighs the deal alone, as if against mediums


@dataclass
class Rows:
    """Deals, as arrays with a row for each."""

    curiosity: Array  # how readily another move is tried here

    def __len__(self) -> int:
        return len(self.curiosity)

    def copy(self, rows: Array) -> Array:
        """Adds copies of these rows, and returns where they are."""
        start = len(self)
        for name, values in vars(self).items():
            if isinstance(values, np.ndarray):
                setattr(self, name, np.concatenate([values, values.take(rows, axis=0)]))
        return np.arange(start, len(self))


class Outcome(NamedTuple):
    worth: Array  # by deal and side
    went_well: Array


class Positions(NamedTuple):
    rows: Array
    seat: Array
    suits: Array
    readings: Sequence[Reading]
    legal: Array  # by output


class Trial(NamedTuple):
    rows: Array
    copies: Array
    seat: Array
    suits: Array
    common: Array
    made: Array
    tried: Array


class Trying:
    """A move that seems worse by `warmth` is tried e times less often. Without any, none is."""

    def __init__(self, random: np.random.Generator, warmth: float = 0) -> None:
        self.random, self.warmth = random, warmth
        self.trials: list[Trial] = []

    def decide(
        self, learner: Learner, style: Style, deals: Rows, at: Positions
    ) -> tuple[Array, Trial | None]:
        """The best moves. Where another comes close, the deal is copied to try that one too."""
        common = gauged(len(at.rows), at.readings)
        worth = learner.judge(at.suits, common, at.legal)
        best = worth.argmax(1)
        if style is not Style.LEARNER or not self.warmth:
            return best, None
        odds = np.exp(np.maximum((worth - worth.max(1, keepdims=True)) / self.warmth, -20))
        odds = (odds + _ANY_MOVE) * at.legal
        odds[np.arange(len(best)), best] = 0
        bounds = odds.cumsum(1, dtype=np.float64)
        keenness = deals.curiosity[at.rows] * bounds[:, -1] / (1 + bounds[:, -1])
        which = np.flatnonzero(self.random.random(len(best)) < keenness)
        tried = (bounds[which] <= self.random.random((len(which), 1)) * bounds[which, -1:]).sum(1)
        rows, copies = at.rows[which], deals.copy(at.rows[which])
        deals.curiosity[copies] *= _INHERITED
        moves = best[which].astype(np.int32), tried.astype(np.int32)
        self.trials.append(
            Trial(rows, copies, at.seat[which], at.suits[which], common[which], *moves)
        )
        return best, self.trials[-1]

    def lessons(self, outcome: Outcome) -> Lessons:
        """From the trials so far, once their deals have been played."""
        trial = Trial(*map(np.concatenate, zip(*self.trials, strict=True)))
        side = trial.seat % outcome.worth.shape[1]
        gain = outcome.worth[trial.copies, side] - outcome.worth[trial.rows, side]
        moves, went_well = (trial.made, trial.tried), outcome.went_well[trial.rows, side]
        return Lessons(trial.suits, trial.common, *moves, gain.astype(np.float32), went_well)
