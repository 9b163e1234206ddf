"""What a finished match means for one seat."""

from collections.abc import Mapping
from typing import NamedTuple


class Outcome(NamedTuple):
    """`user` is None for a computer, and for a person for whom the match doesn't count."""

    seat: int
    user: int | None
    side: int
    rank: int  # its side's; 0 is best
    won: bool
    resigned: bool  # or left while behind
    may_gain: bool  # False when a stand-in did the work
    figures: Mapping[str, int]
    late: bool = False  # took a computer's seat, and is rated as one
