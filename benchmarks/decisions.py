"""How long hard takes to decide, in each game.

Usage: python -m benchmarks.decisions [--decisions N] [--seed S] [--json]
                                      [--game GAME] [--seats N]
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from statistics import quantiles
from time import process_time

from engine.arena import setup_for
from engine.game import AnyGame, View
from engine.games import GAMES
from engine.players import decide
from engine.selfplay import positions


def choices(game: AnyGame, seed: int, seats: int | None = None) -> Iterator[View]:
    """Views from matches between medium players, less those with only one move."""
    setup = setup_for(game, seats)
    for number in count():
        for match in positions(game, setup, ["medium"] * setup.seats, (seed << 32) + number):
            if match.waiting and len((view := match.view(match.waiting[0])).legal) > 1:
                yield view


def milliseconds(
    game: AnyGame, decisions: int, seed: int, seats: int | None = None
) -> dict[str, float]:
    """Of processor time, so that other work on the machine doesn't count."""
    times = []
    for number, view in enumerate(islice(choices(game, seed, seats), decisions)):
        start = process_time()
        decide(game.key, "hard", view, number)
        times.append(1000 * (process_time() - start))
    percentiles = quantiles(times, n=100, method="inclusive")
    return {"p50": percentiles[49], "p95": percentiles[94], "max": max(times)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Hard's time for a decision, in milliseconds.")
    parser.add_argument("--decisions", type=int, default=500, help="for each game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", choices=list(GAMES), help="only this one")
    parser.add_argument("--seats", type=int, help="only the games that seat so many")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    times = {
        key: milliseconds(game, args.decisions, args.seed, args.seats)
        for key, game in GAMES.items()
        if args.game in (None, key) and args.seats in (None, *game.seat_counts)
    }
    if not times:
        parser.error(f"no such game seats {args.seats}")
    if args.json:
        print(json.dumps(times))
        return
    print(f"{'game':<10} {'p50 ms':>8} {'p95 ms':>8} {'max ms':>8}")
    for key, figures in times.items():
        print(f"{key:<10}", *(f"{figure:>8.1f}" for figure in figures.values()))


if __name__ == "__main__":
    main()
