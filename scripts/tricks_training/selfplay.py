"""Playing batches of deals, and learning from the moves tried in them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from scripts.tricks_training.learner import Learner, Lessons
from scripts.tricks_training.sheets import Array
from scripts.tricks_training.trying import Style, Trying

_BATCH = 8000
_BATCHES_KEPT = 12
_REPEATS = 1.2  # more, and the network learns the luck of the deals


class Arena(Protocol):
    @property
    def seats(self) -> int: ...

    def learner(self, seed: int) -> Learner: ...

    def lessons(self, styles: Array, learners: Mapping[Style, Learner], trying: Trying) -> Lessons:
        """`styles` are by deal and seat."""


class Plan(NamedTuple):
    arenas: Sequence[Arena]  # taken in turn
    seating: Callable[[int, int, np.random.Generator], Array]  # a Style for each deal and seat
    deals: int  # in Toruro, matches
    rate: float


def train(plan: Plan, learners: Mapping[Style, Learner], seed: int) -> Iterator[float]:
    """Teaches the learner, and yields the share of the work done after each batch."""
    random, batches = np.random.default_rng(seed), max(plan.deals // _BATCH, 1)
    recent: deque[Lessons] = deque(maxlen=_BATCHES_KEPT)
    for batch in range(batches):
        left, arena = 1 - batch / batches, plan.arenas[batch % len(plan.arenas)]
        trying = Trying(random, warmth=0.12 + 0.1 * left)
        styles = plan.seating(min(_BATCH, plan.deals), arena.seats, random)
        recent.append(arena.lessons(styles, learners, trying))
        count = round(_REPEATS * len(recent[-1].gain))
        learners[Style.LEARNER].learn(recent, count, plan.rate * left)
        yield (batch + 1) / batches
