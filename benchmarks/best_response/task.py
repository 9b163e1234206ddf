"""What a game's responder is asked, and what it reports."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.arena import Estimate


class Task(NamedTuple):
    game: str
    seats: int
    against: str  # hard, medium or released
    effort: float  # the share of the usual training
    matches: int  # to measure on, none of them seen in training
    seed: int


class Result(NamedTuple):
    win_rate: Estimate  # the responder's
    more: Mapping[str, object]  # further figures, for the output


class Unsupported(Exception):
    """The message says what can't be measured, and why."""
