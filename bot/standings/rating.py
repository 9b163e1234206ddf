"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.standings.outcome import Outcome

RATED_A_DAY = 3
PROVISIONAL_MATCHES = 5

_MODEL = PlackettLuce()
_START, _SCALE = 1000, 40


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0

    @property
    def shown(self) -> int:
        """From the mean alone, so that a loss never raises it."""
        return round(_START + _SCALE * (self.mu - _MODEL.mu))


def people_met(outcomes: Sequence[Outcome]) -> bool:
    return len({o.side for o in outcomes if o.user is not None and not o.late}) > 1


def rate(outcomes: Sequence[Outcome], ratings: Mapping[int, Rating]) -> dict[int, Rating]:
    """The people's ratings after a rated match."""
    ranks = {outcome.side: outcome.rank for outcome in outcomes if outcome.user is not None}
    as_played = _rate_by(outcomes, ratings, ranks)
    after = {}
    for outcome in outcomes:
        if outcome.user is None:
            continue
        before, new = ratings[outcome.user], as_played[outcome.user]
        if outcome.resigned:
            new = _rate_by(outcomes, ratings, ranks | {outcome.side: len(outcomes)})[outcome.user]
        after[outcome.user] = before if new.mu > before.mu and not outcome.may_gain else new
    return after


def _rate_by(
    outcomes: Sequence[Outcome], ratings: Mapping[int, Rating], ranks: Mapping[int, int]
) -> dict[int, Rating]:
    """Sides with no people are left out. A computer beside a person counts as a newcomer."""
    sides = [[outcome.user for outcome in outcomes if outcome.side == side] for side in ranks]
    before = [[Rating() if user is None else ratings[user] for user in side] for side in sides]
    teams = [[_MODEL.rating(rating.mu, rating.sigma) for rating in side] for side in before]
    rated = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks.values()])
    return {
        user: Rating(new.mu, new.sigma, ratings[user].matches + 1)
        for side, team in zip(sides, rated, strict=True)
        for user, new in zip(side, team, strict=True)
        if user is not None
    }
