"""Playing batches of deals, and learning from the moves tried in them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from scripts.tricks_training.learner import Learner, Lessons
from scripts.tricks_training.sheets import Array
from scripts.tricks_training.trying import Outcome, Style, Trial, Trying

_BATCH = 8000
_BATCHES_KEPT = 12
_REPEATS = 1.2  # more, and the network learns the luck of the deals


class Arena(Protocol):
    @property
    def seats(self) -> int: ...

    def learner(self, seed: int) -> Learner: ...

    def play(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Outcome:
        """`styles` are by deal and seat."""


class Plan(NamedTuple):
    arenas: Sequence[Arena]  # taken in turn
    seating: Callable[[int, int, np.random.Generator], Array]  # a Style for each deal and seat
    deals: int
    rate: float


def train(plan: Plan, learners: Mapping[Style, Learner], seed: int) -> Iterator[float]:
    """Teaches the learner, and yields the share of the work done after each batch."""
    random, batches = np.random.default_rng(seed), max(plan.deals // _BATCH, 1)
    recent: deque[Lessons] = deque(maxlen=_BATCHES_KEPT)
    for batch in range(batches):
        left, arena = 1 - batch / batches, plan.arenas[batch % len(plan.arenas)]
        trying = Trying(random, warmth=0.12 + 0.1 * left)
        styles = plan.seating(min(_BATCH, plan.deals), arena.seats, random)
        recent.append(_lessons(arena.play(styles, learners, trying), trying.trials))
        count = round(_REPEATS * len(recent[-1].gain))
        learners[Style.LEARNER].learn(recent, count, plan.rate * left)
        yield (batch + 1) / batches


def _lessons(outcome: Outcome, trials: Sequence[Trial]) -> Lessons:
    trial = Trial(*map(np.concatenate, zip(*trials, strict=True)))
    side = trial.seat % outcome.worth.shape[1]
    gain = (outcome.worth[trial.copies, side] - outcome.worth[trial.rows, side]).astype(np.float32)
    as_played, as_tried = (outcome.went_well[rows, side] for rows in (trial.rows, trial.copies))
    went_well = np.where(as_played < 0, as_tried, as_played) > 0
    return Lessons(trial.suits, trial.common, trial.made, trial.tried, gain, went_well)
