"""What the people at one table saw and tapped, kept to be checked against the database."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks.wire.interactions import Interaction
from bot.languages import words_in

WORDS = words_in("en")
PUBLIC = 0

_MOMENT = re.compile(r"<t:\d+:R>")


def fingerprint(texts: Sequence[str], alts: Sequence[str]) -> int:
    """Tells positions apart by their pictures and whose turn it is.

    The rest of the text beside a picture depends on when it was drawn.
    """
    lines = (line.removeprefix("-# ") for text in texts for line in text.split("\n"))
    kept = (_MOMENT.sub("", line) for line in lines if not alts or _MOMENT.search(line))
    return hash((*alts, *kept))


class Sight(NamedTuple):
    """A position arriving on a screen. `version` is known only if a button names it."""

    at: float
    version: int | None
    fingerprint: int


class Tap(NamedTuple):
    """A move made at `version`, or with no `move`, a call for the deal after that many deals."""

    interaction: Interaction
    version: int
    move: str


@dataclass
class Story:
    """`sights` are by user id, and the public table's are under PUBLIC."""

    table_id: str
    sights: dict[int, list[Sight]] = field(default_factory=lambda: defaultdict(list))
    taps: list[Tap] = field(default_factory=list)
