"""Measuring one kind of player against another, on the same deals with the seats swapped."""

from collections import deque
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.game import AnyGame, Options, Setup
from engine.games import GAMES
from engine.options import completed
from engine.selfplay import positions

LONE_SEATS = 5
LONE_DEAL_LIMIT = 15

_Z_95 = 1.96


class Outcome(NamedTuple):
    """One match, from A's side."""

    won: bool
    net: int
    deals: int


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def setup_for(game: AnyGame, seats: int | None = None, options: Options | None = None) -> Setup:
    """Signals are on and deals limited, unless `options` say otherwise. May raise BadOption."""
    seats = seats or (game.usual_seats if game.in_teams else LONE_SEATS)
    usual = {"signals": 1, "deal_limit": LONE_DEAL_LIMIT // LONE_SEATS * seats}
    chosen = {o.key: usual[o.key] for o in game.options if o.key in usual and o.fits(seats)}
    chosen.update(options or {})
    completed(game, seats, chosen)
    return Setup(seats, chosen)


def rotations(game: AnyGame, seats: int | None = None) -> int:
    """How many matches share their deals: one for each side that A can take."""
    return game.sides(setup_for(game, seats).seats)


def play_one(
    key: str, a: str, b: str, seed: int, number: int, setup: Setup | None = None
) -> Outcome:
    game = GAMES[key]
    setup = setup or setup_for(game)
    group, side = divmod(number, game.sides(setup.seats))
    levels = [a if game.side_of(seat, setup.seats) == side else b for seat in range(setup.seats)]
    match = deque(positions(game, setup, levels, (seed << 32) + group), maxlen=1)[0]
    return Outcome(side in match.state.winners, game.standing(match.state)[side], match.deals)


def win_rate(outcomes: Sequence[Outcome]) -> Estimate:
    """With Wilson's 95% interval."""
    count, rate = len(outcomes), fmean(outcome.won for outcome in outcomes)
    pull = _Z_95**2 / count
    centre = (rate + pull / 2) / (1 + pull)
    margin = _Z_95 * sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull)
    return Estimate(rate, max(centre - margin, 0), min(centre + margin, 1))


def chips_per_deal(outcomes: Sequence[Outcome], group_size: int) -> Estimate:
    """With a 95% interval for a ratio. Matches on the same deals count as one sample."""
    groups = [outcomes[at : at + group_size] for at in range(0, len(outcomes), group_size)]
    chips = [sum(outcome.net for outcome in group) for group in groups]
    deals = [sum(outcome.deals for outcome in group) for group in groups]
    ratio = sum(chips) / sum(deals)
    errors = [won - ratio * played for won, played in zip(chips, deals, strict=True)]
    spread = stdev(errors) if len(groups) > 1 else max(abs(outcome.net) for outcome in outcomes)
    margin = _Z_95 * spread / sqrt(len(groups)) / fmean(deals)
    return Estimate(ratio, ratio - margin, ratio + margin)
