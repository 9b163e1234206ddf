"""The scores of Cruce and Touti."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.screens.reckoning._common import of_kind
from engine.events import Event, Events, Kind
from engine.game import View
from engine.tricks.auction import AuctionGame, AuctionView

if TYPE_CHECKING:
    from bot.screens.telling import Telling


def summed(telling: Telling, hand: Events, event: Event) -> str:
    game, words = telling.game, telling.words
    assert isinstance(game, AuctionGame)
    [contract] = of_kind(hand, Kind.CONTRACT)
    took, unit = _took(telling, hand, event), game.points_a_bid
    # "bid" where only the bid is scored.
    scoring = event.detail or ("points" if unit == 1 else "units")
    role = f"bidder-{contract.detail}" if event.team == contract.team else "other"
    if role == "other" and event.detail:
        role = f"other-{contract.detail}"
    elif role == "bidder-failed" and not event.detail:
        scoring = "points"
    why = words(
        f"why-{role}-{scoring}",
        took=took,
        bid=contract.amount,
        needed=contract.amount * unit,
        units=words("full-units", count=sum(event.numbers) // unit, unit=unit),
    )
    return f"{telling.event(event)} {why}."


def _took(telling: Telling, hand: Events, event: Event) -> str:
    seats, words = len(telling.names), telling.words
    parts = [
        (bonus.amount, f"part-{bonus.detail or bonus.kind}")
        for bonus in hand
        if bonus.kind in (Kind.MELDED, Kind.TOOK_LAST)
        and telling.game.side_of(bonus.seat, seats) == event.team
    ]
    if not parts:
        return str(event.numbers[0])
    parts.insert(0, (event.numbers[0], "part-cards"))
    terms = " + ".join(words(key, amount=amount) for amount, key in parts)
    return f"{terms} = {sum(amount for amount, _ in parts)}"


def verdict(telling: Telling, view: View) -> list[str]:
    game, words = telling.game, telling.words
    if not (isinstance(view, AuctionView) and isinstance(game, AuctionGame) and view.deal_over):
        return []
    target, margin = game.goal_of(view)
    *_, second, best = sorted(view.score)
    if view.winners:
        return [words("verdict-highest", target=target)] if second >= target else []
    if best < target:
        return []
    if best == second:
        return [words("verdict-level", score=best)]
    return [words("verdict-margin", margin=margin)]
