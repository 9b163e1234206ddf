"""Finding the terms of a card's merit, and their weights.

The fit is logistic, and each pair of cards counts by the points between them. So the card with the
higher merit is the one that takes more points on average.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.players.tricks.auction._judgement import MERIT_UNIT, Term
from scripts.tricks_training.card_lessons import Names, Pairs
from scripts.tricks_training.sheets import Array

# Signs by their row in the pairs. The rows of their absences follow those of all the signs.
Signed = frozenset[int]

_CHUNK = 256  # bytes of positions, so that a chunk's matrices stay in the cache
_SCREENED = 250_000
_PARENTS, _SHORTLIST, _MOST_ADDED = 90, 90, 30
_MOST_SIGNS = 6
_RIDGE = 500
_LEAST_BEND = 0.12  # where the fit is flatter, Newton's step overshoots
# Each binary digit of a weight costs the players an addition.
_WEIGHTS = np.array([w for w in range(-48, 49) if w.bit_count() <= (2 if abs(w) > 4 else 1)])


class Fit:
    """For one place in the trick."""

    def __init__(self, names: Names, terms: Sequence[Term], random: np.random.Generator) -> None:
        signs = [(part, name) for part, each in enumerate(names) for name in each]
        self._signs = signs + [(part, f"!{name}") for part, name in signs]
        self._random = random
        self._terms = [
            frozenset(
                self._signs.index((at, name)) for at, part in enumerate(parts) for name in part
            )
            for _, *parts in terms
        ]
        self._weights = np.array([term.weight / MERIT_UNIT for term in terms], np.float32)

    def improve(self, lessons: Sequence[Pairs], budget: float) -> list[Term]:
        """Adds the terms that help most, and drops the weakest until their cost fits the budget."""
        bits = np.concatenate([each.signs for each in lessons], axis=2)
        bits, gain = np.hstack([bits, ~bits]), np.concatenate([each.gain for each in lessons])
        terms = self._terms + self._shortlist(bits, gain)
        weights = np.pad(self._weights, (0, len(terms) - len(self._terms)))
        curvature, slope = _RIDGE * np.eye(len(terms)), np.zeros(len(terms))
        for (ours, theirs), start in _chunks(
            _holding(bits, terms), range(0, bits.shape[2], _CHUNK)
        ):
            apart = (ours - theirs).view(np.int8).astype(np.float32)
            pull, bend = _pull_and_bend(weights @ apart, gain[start:])
            slope += apart @ pull
            apart *= np.sqrt(bend)
            curvature += apart @ apart.T
        aim = curvature @ weights + slope - _RIDGE * weights
        costs = np.array(list(map(self._cost, terms)))
        kept = _selected(curvature, aim, len(self._terms), costs, budget)
        curvature = curvature[np.ix_(kept, kept)]
        self._terms = [terms[at] for at in kept]
        self._weights = np.linalg.solve(curvature, aim[kept]).astype(np.float32)
        whole = _rounded(self._weights * MERIT_UNIT, curvature)
        found = (self._term(*each) for each in zip(whole, self._terms, strict=True))
        return sorted((term for term in found if term.weight), key=lambda term: term[:0:-1])

    def _shortlist(self, bits: Array, gain: Array) -> list[Signed]:
        """A present term with a sign more, or with one changed, judged on some of the pairs."""
        known = [*self._terms, *(term - {sign} for term in self._terms for sign in sorted(term))]
        known = [term for term in dict.fromkeys(known) if 0 < len(term) < _MOST_SIGNS]
        parents = [
            frozenset[int](),
            *(known[at] for at in self._random.permutation(len(known))[:_PARENTS]),
        ]
        starts = self._random.permutation(range(0, bits.shape[2], _CHUNK))[
            : _SCREENED // 8 // _CHUNK
        ]
        slope, curvature = np.zeros((2, len(parents), bits.shape[1]))
        rows = np.hstack([_holding(bits, self._terms + parents), bits])
        for chunk, start in _chunks(rows, starts.tolist()):
            terms, ours, signs = np.split(chunk, np.cumsum([len(self._terms), len(parents)]), 1)
            apart = (terms[0] - terms[1]).view(np.int8).astype(np.float32)
            pull, bend = _pull_and_bend(self._weights @ apart, gain[start:])
            for card, way in enumerate((1, -1)):
                both = np.vstack([ours[card] * (way * pull), ours[card] * bend])
                sums = both @ signs[card].astype(np.float32).T
                slope, curvature = slope + sums[: len(parents)], curvature + sums[len(parents) :]
            curvature -= (
                2 * ((ours[0] & ours[1]) * bend) @ (signs[0] & signs[1]).astype(np.float32).T
            )
        promise = slope**2 / (curvature + _RIDGE)
        # Only a parent's best few, or the list would fill with near twins.
        few = max(3, 2 * _SHORTLIST // len(parents))
        promise[promise < np.sort(promise)[:, -min(few, promise.shape[1]), None]] = 0
        best = zip(*np.unravel_index(np.argsort(-promise, None), promise.shape), strict=True)
        found = dict.fromkeys(parents[at] | {int(sign)} for at, sign in best if promise[at, sign])
        return [term for term in found if term not in self._terms][:_SHORTLIST]

    def _term(self, weight: int, signs: Signed) -> Term:
        named = [
            self._signs[at] for at in sorted(signs, key=lambda at: at % (len(self._signs) // 2))
        ]
        return Term(weight, *(tuple(name for at, name in named if at == part) for part in range(3)))

    def _cost(self, signs: Signed) -> float:
        """About the share of the candidates for which the players must add it."""
        _, _, suit, card = self._term(0, signs)
        suits = 0.3 if "trump" in suit else 0.8 if "!trump" in suit else 1
        return suits * (1 if card else 0.4) + 0.04 * len(signs)


def _holding(bits: Array, terms: Sequence[Signed]) -> Array:
    rows = np.full((2, len(terms), bits.shape[2]), 255, np.uint8)
    for at, term in enumerate(terms):
        for sign in term:
            rows[:, at] &= bits[:, sign]
    return rows


def _chunks(rows: Array, starts: Sequence[int]) -> Iterator[tuple[Array, int]]:
    for start in starts:
        yield np.unpackbits(rows[:, :, start : start + _CHUNK], axis=2), 8 * start


def _pull_and_bend(lead: Array, gain: Array) -> tuple[Array, Array]:
    """The first and second derivatives of the fit, by the better card's lead in merit."""
    doubt = (1 - np.tanh(lead / 2)) / 2
    return gain[: len(lead)] * doubt, gain[: len(lead)] * (doubt * (1 - doubt)).clip(_LEAST_BEND)


def _selected(curvature: Array, aim: Array, present: int, costs: Array, budget: float) -> Array:
    """Stepwise regression by the sweep operator, in which a term's worth is read off a diagonal."""
    table = np.block([[curvature, aim[:, None]], [aim[None], np.zeros((1, 1))]])
    inside = np.zeros(len(aim), bool)

    def switch(at: int) -> None:
        column, pivot = table[at].copy(), table[at, at]
        table[:] -= np.outer(column, column) / pivot
        table[at] = table[:, at] = column / abs(pivot)
        table[at, at], inside[at] = -1 / pivot, not inside[at]

    def worth() -> Array:
        return np.asarray(table[-1, :-1] ** 2 / np.abs(table.diagonal()[:-1]) / costs)

    for at in range(present):
        switch(at)
    for _ in range(min(_MOST_ADDED, len(aim) - present)):
        switch(int(np.where(inside, -1, worth()).argmax()))
    while costs[inside].sum() > budget:
        switch(int(np.where(inside, worth(), np.inf).argmin()))
    return np.flatnonzero(inside)


def _rounded(weights: Array, curvature: Array) -> list[int]:
    """The largest first, and the weights still free make up for each rounding."""
    weights, freedom = weights.astype(float), np.linalg.inv(curvature)
    for at in np.argsort(-np.abs(weights)):
        error = weights[at] - _WEIGHTS[np.abs(_WEIGHTS - weights[at]).argmin()]
        share = freedom[at] / freedom[at, at]
        weights -= error * share
        freedom -= np.outer(share, freedom[at])
    return [round(weight) for weight in weights]
