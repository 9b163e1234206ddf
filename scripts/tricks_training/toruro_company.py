"""Whom hard meets in Toruro's training, and what it plays for."""

import numpy as np

from scripts.tricks_training.learner import Learner
from scripts.tricks_training.selfplay import Plan, train
from scripts.tricks_training.sheets import Array
from scripts.tricks_training.toruro import Aims, ToruroArena
from scripts.tricks_training.trying import Style

_SEATS = (5, 3, 8, 5, 4, 6, 5, 10, 7, 5, 4, 9, 5, 6)
_FIRST_PLACE = 1
# With fewer seats, always staying is close to sound, and can't be told from it in time.
_HABIT_FIRST, _FROM_SEATS = 32, 5
_SORTS = {
    Style.LEARNER: 0.3,
    Style.SHORTSIGHTED: 0.2,
    Style.MEDIUM: 0.2,
    Style.EASY: 0.15,
    Style.ALWAYS: 0.05,
    Style.NEVER: 0.1,
}
_SHORTSIGHTED_MATCHES, _SHORTSIGHTED_RATE = 480_000, 0.004

TABLES = [
    ToruroArena(seats, Aims(_FIRST_PLACE, _HABIT_FIRST * min((seats - 2) / (_FROM_SEATS - 2), 1)))
    for seats in _SEATS
]


def mixed_seating(count: int, seats: int, random: np.random.Generator) -> Array:
    shape, one = (count, seats), _one_seat(count, seats, random)
    tables = [
        (0.15, np.full(shape, Style.LEARNER)),
        (0.55, np.where(one | (random.random(shape) < 0.25), Style.LEARNER, Style.SHORTSIGHTED)),
        (0.12, np.where(one, Style.ALWAYS, Style.LEARNER)),
        (0.06, np.where(one, Style.LEARNER, Style.MEDIUM)),
        (0.12, np.where(one, Style.LEARNER, random.choice([*_SORTS], shape, p=[*_SORTS.values()]))),
    ]
    shares, styles = zip(*tables, strict=True)
    return np.asarray(np.choose(random.choice(len(tables), (count, 1), p=shares), styles))


def made_shortsighted(learner: Learner, seed: int, effort: float = 1) -> Learner:
    """Retrains it to play each deal for itself against mediums, as a plain search would."""

    def seating(count: int, seats: int, random: np.random.Generator) -> Array:
        return np.where(_one_seat(count, seats, random), Style.LEARNER, Style.MEDIUM)

    arenas = [ToruroArena(seats, limited=0) for seats in _SEATS]
    plan = Plan(arenas, seating, max(round(_SHORTSIGHTED_MATCHES * effort), 1), _SHORTSIGHTED_RATE)
    for _ in train(plan, {Style.LEARNER: learner}, seed):
        pass
    return learner


def _one_seat(count: int, seats: int, random: np.random.Generator) -> Array:
    return np.asarray(np.arange(seats) == random.integers(seats, size=(count, 1)))
