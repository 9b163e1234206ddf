"""From a match to its record."""

from typing import Any

from engine.game import Deal
from engine.match import Match, Moved, Reshuffled
from engine.records.reading import FORMAT


def write_deal(deal: Deal) -> dict[str, Any]:
    written: dict[str, Any] = {"hands": [" ".join(hand) for hand in deal.hands]}
    if deal.turn_up:
        written["turn_up"] = deal.turn_up
    if deal.stock:
        written["stock"] = " ".join(deal.stock)
    return written


def write_record(match: Match) -> dict[str, Any]:
    game, setup = match.game, match.setup
    deals: list[dict[str, Any]] = []
    moves = []
    for entry in match.log:
        if isinstance(entry, Deal):
            deals.append(write_deal(entry))
        elif isinstance(entry, Reshuffled):
            deals[-1].setdefault("reshuffles", []).append(" ".join(entry.stock))
        elif isinstance(entry, Moved):
            moves.append(f"{entry.seat} {entry.move}")
    return {
        "format": FORMAT,
        "game": game.key,
        "options": {
            option.key: setup.options[option.key] if option.numeric else True
            for option in game.options
            if option.recorded and option.value_in(setup.options) != option.default
        },
        "score": list(setup.score or (0,) * game.sides(setup.seats)),
        "dealer": setup.dealer % setup.seats,
        "deals": deals,
        "moves": moves,
        "final_score": list(match.state.score),
    }
