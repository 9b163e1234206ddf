"""Why each score is what it is, worked out from public events alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from bot.screens.reckoning import _auction, _toruro, _truco
from bot.screens.reckoning._common import addition as addition
from bot.screens.reckoning._common import signed as signed
from bot.screens.reckoning._common import this_hand as this_hand
from engine.events import Event, Events, Kind
from engine.game import View

if TYPE_CHECKING:
    from bot.screens.telling import Telling

_EXPLAINERS: Mapping[Kind, Callable[[Telling, Events, Event], str]] = {
    Kind.SCORED: _truco.scored,
    Kind.SUMMED: _auction.summed,
    Kind.DEALT: _toruro.dealt,
    Kind.SWEPT: _toruro.swept,
    Kind.LULO: _toruro.lulo,
}
_SUMMED_UP = (Kind.SCORED, Kind.NO_SCORE, Kind.ALL_PASSED, Kind.SUMMED)
EXPLAINED = frozenset(_EXPLAINERS)


def explained(telling: Telling, before: Events, event: Event) -> str:
    """A score with its arithmetic. `before` may reach back into earlier deals."""
    return _EXPLAINERS[event.kind](telling, this_hand(before), event)


def summary(telling: Telling, events: Events) -> list[str]:
    if telling.game.family == "toruro":
        return _toruro.summary(telling, events)
    return [telling.line(events, at) for at, e in enumerate(events) if e.kind in _SUMMED_UP]


def verdict(telling: Telling, view: View) -> list[str]:
    """Why the match ends after this deal, or goes on, where the score alone doesn't say."""
    return [*_auction.verdict(telling, view), *_toruro.verdict(telling, view)]
