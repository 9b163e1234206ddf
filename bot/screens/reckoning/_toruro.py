"""Where Toruro's chips went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.screens.reckoning._common import addition, of_kind, signed
from engine.events import Event, Events, Kind
from engine.game import View
from engine.tricks.toruro_state import POTS, ToruroView

if TYPE_CHECKING:
    from bot.screens.telling import Telling


def _pots(hand: Events) -> str:
    """Each has the dealer's chip, and its share of any lulo that was paid."""
    shares = next((split.numbers for split in of_kind(hand, Kind.SPLIT)), (0,) * len(POTS))
    return addition([1 + share for share in shares])


def dealt(telling: Telling, hand: Events, event: Event) -> str:
    if telling.game.family != "toruro":
        return telling.event(event)
    name = telling.names[event.seat]
    return telling.words("dealt-with-ante", name=name, amount=signed(-len(POTS)))


def swept(telling: Telling, hand: Events, event: Event) -> str:
    return telling.words("event-swept", name=telling.names[event.seat], amount=_pots(hand))


def lulo(telling: Telling, hand: Events, *events: Event) -> str:
    names = telling.people(event.seat for event in events)
    return telling.words("why-lulo", names=names, count=len(events), sum=_pots(hand))


def summary(telling: Telling, events: Events) -> list[str]:
    words, names = telling.words, telling.names
    paid = [
        words("paid-dealer", name=names[event.seat], amount=signed(-len(POTS)))
        for event in of_kind(events, Kind.DEALT)
    ]
    paid += [
        words("paid-lulo", name=names[event.seat], amount=signed(-event.amount))
        for event in of_kind(events, Kind.SPLIT)
    ]
    won = [
        words.labelled(words(f"pot-{event.detail}"), f"{names[event.seat]} {signed(event.amount)}")
        for event in of_kind(events, Kind.WON_POT)
    ]
    owing = of_kind(events, Kind.LULO)
    found = (
        " · ".join(paid),
        " · ".join(won),
        *(swept(telling, events, event) for event in of_kind(events, Kind.SWEPT)),
        lulo(telling, events, *owing) if owing else "",
    )
    return [line for line in found if line]


def verdict(telling: Telling, view: View) -> list[str]:
    if not (isinstance(view, ToruroView) and view.winners):
        return []
    if view.lulos:
        return [telling.words("verdict-deal-limit", count=view.deal_limit)]
    return [telling.words("verdict-no-lulo")]
