"""Odds that are the same on every machine, which `math.exp` doesn't promise."""

from math import sqrt

_SQUARINGS = 3


def odds_from(log_odds: float) -> float:
    """Nearly e to that power."""
    step = log_odds / (1 << _SQUARINGS)
    odds = step + sqrt(1 + step * step)
    for _ in range(_SQUARINGS):
        odds *= odds
    return odds
