"""What a tournament's pictures show, already in their reader's language."""

from typing import Literal, NamedTuple, TypeAlias


class Slot(NamedTuple):
    name: str
    score: str = ""
    state: Literal["", "won", "lost", "empty"] = ""
    mine: bool = False


class Pairing(NamedTuple):
    slots: tuple[Slot, ...]
    live: bool = False


class Round(NamedTuple):
    heading: str
    pairings: tuple[Pairing, ...]


class BracketScene(NamedTuple):
    """Up to five rounds as a tree, each half the last, and under it any others as lists."""

    title: str
    subtitle: str
    tree: tuple[Round, ...] = ()
    lists: tuple[Round, ...] = ()


class Line(NamedTuple):
    place: int
    name: str
    figures: tuple[str, ...]
    mine: bool = False
    out: bool = False


class LeagueScene(NamedTuple):
    """Up to 32 lines, with two columns of figures."""

    title: str
    subtitle: str
    headings: tuple[str, ...]
    lines: tuple[Line, ...]


class PodiumScene(NamedTuple):
    title: str
    subtitle: str
    steps: tuple[tuple[str, ...], ...]  # the names in first, second and third place


TournamentScene: TypeAlias = BracketScene | LeagueScene | PodiumScene
