"""Finding any step of a finished match by replaying only its own deal."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property, lru_cache

from engine.game import Deal
from engine.match import Match, Moved


class Chapters:
    """A step is a deal or a move, counted from 0. `deals` lists the steps that are deals."""

    def __init__(self, whole: Match) -> None:
        self._whole = whole

    def __hash__(self) -> int:
        return id(self._whole)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chapters) and other._whole is self._whole

    @cached_property
    def _openings(self) -> list[tuple[int, Match]]:
        """Each deal's place in the log, and the match just after it, with no past."""
        match, found = Match.start(self._whole.game, self._whole.setup), []
        for place, entry in enumerate(self._whole.log):
            match = match.then(entry)
            if isinstance(entry, Deal):
                match = replace(match, log=(entry,), earlier=(), previous=None)
                found.append((place, match))
        return found

    @cached_property
    def deals(self) -> list[int]:
        return [opening.version - 1 for _, opening in self._openings]

    def at(self, step: int) -> Match:
        """After that step, and the signals and notes that follow it."""
        place, match = self._openings[bisect_right(self.deals, step) - 1]
        log = self._whole.log
        for entry in map(log.__getitem__, range(place + 1, len(log))):
            if match.version > step and isinstance(entry, Deal | Moved):
                break
            match = match.then(entry)
        return match


@lru_cache(maxsize=32)
def _kept(chapters: Chapters) -> Chapters:
    return chapters


def chapters_of(match: Match) -> Chapters:
    return _kept(Chapters(match))


def read_through(match: Match) -> None:
    """The one part that costs more in a longer match. It is done once, and suits a thread."""
    chapters_of(match).at(0)
