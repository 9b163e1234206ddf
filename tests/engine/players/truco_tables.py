"""Truco tables of every kind, for the players' tests."""

from dataclasses import replace
from random import Random

from engine.game import Setup


def drawn_setup(game, seats: int, random: Random) -> Setup:
    """With signals, each table rule drawn by lot, and any score."""
    options = {o.key: random.choice(o.values or (0, 1)) for o in game.options if o.fits(seats)}
    setup = Setup(seats, options | {"signals": 1}, dealer=random.randrange(seats))
    points = range(0, game.start(setup).target, game.style.stakes[0])
    return replace(setup, score=(random.choice(points), random.choice(points)))
