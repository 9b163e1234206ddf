"""What a family of games gives the search for blunders, and the parts that all can share."""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.game import AnyGame, Setup
from engine.match import Match
from engine.moves import Move, Moves


class Blunder(NamedTuple):
    kind: str
    better: Move
    # Otherwise the better move is never worse, and gains in at least half of the deals.
    in_every_deal: bool = True


class Family(NamedTuple):
    setup: Callable[[AnyGame, Random], Setup]  # any seats, rules and score
    judge: Callable[[Match, Move, Random], Blunder | None]  # the awaited seat's move


# What a move comes to in one deal, for the seat that makes it.
Worth: TypeAlias = Callable[[Move], float]


def beaten(kind: str, move: Move, others: Moves, deals: Iterable[Worth]) -> Blunder | None:
    """Gives up on a rival as soon as it does worse, or falls well short of gaining in half."""
    gains, count = {other: 0 for other in others if other != move}, 0
    for count, worth in enumerate(deals, 1):
        own = worth(move)
        for other in list(gains):
            value = worth(other)
            gains[other] += value > own
            if value < own or 2 * gains[other] + 4 < count:
                del gains[other]
        if not gains:
            return None
    better = max(gains, key=gains.__getitem__, default=None)
    if better is None or not count or 2 * gains[better] < count:
        return None
    return Blunder(kind, better, gains[better] == count)


def open_cards(
    game: AnyGame, states: Iterable[Any], result: Callable[[Any], float]
) -> Iterator[Worth]:
    """Each deal solved in the engine, with the awaited seat's side against all the others."""
    for start in states:
        seat, seats = game.waiting(start)[0], len(start.hands)
        ours = [game.side_of(each, seats) == game.side_of(seat, seats) for each in range(seats)]

        def solve(state: Any, low: float, high: float, ours: list[bool] = ours) -> float:
            if state.deal_over:
                return result(state)
            turn = game.waiting(state)[0]
            for move in game.legal(state, turn):
                value = solve(game.apply(state, turn, move), low, high)
                low, high = (max(low, value), high) if ours[turn] else (low, min(high, value))
                if low >= high:
                    break
            return low if ours[turn] else high

        def worth(move: Move, start: Any = start, seat: int = seat) -> float:
            return solve(game.apply(start, seat, move), -inf, inf)

        yield worth
