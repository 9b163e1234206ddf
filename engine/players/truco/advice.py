"""What a computer tells its person about a call: how much its own cards will help."""

from enum import IntEnum
from typing import NamedTuple

from engine.cards import Card
from engine.seats import team_of
from engine.truco.envido import ENVIDO
from engine.truco.state import Topic
from engine.truco.view import TrucoView


class Help(IntEnum):
    NONE = 0
    SOME = 1
    MUCH = 2


class Advice(NamedTuple):
    help: Help
    envido_first: bool = False  # against a truco, while the envido is still open


# The least counts that are some help and much help: without piezas, then with them.
_COUNTS = {Topic.ENVIDO: ((26, 30), (28, 33)), Topic.FLOR: ((29, 34), (35, 40))}
# A card is worth a point for each of these shares of the pack that is more than can beat it.
_BEATEN_BY = (0.13, 0.26)
_POINTS = (2, 4)


def advise(view: TrucoView) -> Advice:
    """From the adviser's own view. It never looks at what its partners have shown it."""
    assert view.question is not None
    if view.question.topic in _COUNTS:
        return Advice(_with_count(view, view.question.topic))
    first = ENVIDO in view.legal and _with_count(view, Topic.ENVIDO) is Help.MUCH
    return Advice(_with_cards(view), first)


def _with_count(view: TrucoView, topic: Topic) -> Help:
    if view.count is None or view.has_flor != (topic is Topic.FLOR):
        return Help.NONE
    return Help(sum(view.count >= least for least in _COUNTS[topic][bool(view.piezas)]))


def _with_cards(view: TrucoView) -> Help:
    assert view.seat is not None
    strength, team = view.strength, team_of(view.seat)
    down = {play.seat: play.card for play in view.table if play.card}
    best = max((strength[card] for card in down.values()), default=0)
    own = down.get(view.seat)
    live = (*view.hand, own) if own and strength[own] == best else view.hand

    def worth(card: Card) -> int:
        better = sum(power > strength[card] for power in strength.values()) / len(strength)
        return sum(better < share for share in _BEATEN_BY)

    points = sum(map(worth, live))
    first = view.rounds[0].winner if view.rounds else None
    if view.rounds and (first is None or team_of(first) == team or len(view.rounds) > 1):
        points *= 2  # one more round is enough
    return Help(sum(points >= least for least in _POINTS))
