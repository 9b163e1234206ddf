"""What signals are worth to hard, and how many of medium's hands end with somebody running.

Usage: python -m benchmarks.truco_conduct {signals,runs} [--seats N] [--matches N] [--seed S]
                                          [--json]
"""

import argparse
import json
from dataclasses import replace
from random import Random

from benchmarks._truco_matches import as_json, finished, share_won
from engine.events import Kind
from engine.players import truco
from engine.players.decision import Decision
from engine.players.truco.hard import hard
from engine.players.truco.medium import medium
from engine.truco.view import TrucoView


def _without_signals(view: TrucoView, random: Random, effort: float) -> Decision:
    return hard(replace(view, signals=(), old_signals=frozenset()), random, effort)


def signals(key: str, seed: int, matches: int, seats: int) -> dict[str, object]:
    """Hard's share of the matches against a hard that ignores its partners' signals."""
    return as_json(share_won(finished(key, hard, _without_signals, seed, matches, seats)))


def runs(key: str, seed: int, matches: int, seats: int) -> dict[str, object]:
    """The share of the hands between mediums that end with a truco or an eleven declined."""
    hands = ran = 0
    for match in finished(key, medium, medium, seed, matches, seats):
        hands += match.deals
        ran += sum(e.kind is Kind.SCORED and e.detail == "declined" for e in match.history)
    return {"run_rate": ran / hands, "hands": hands}


def main() -> None:
    measures = {"signals": signals, "runs": runs}
    parser = argparse.ArgumentParser(
        description="What signals are worth, and how often medium runs."
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seats", type=int, choices=(2, 4, 6), default=4)
    parser.add_argument("--matches", type=int, default=400, help="for each style")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    rows = []
    for key in truco.PLAYERS:
        figures = measures[args.measure](key, args.seed, args.matches, args.seats)
        rows.append({"game": key, **figures})
        if not args.json:
            print(f"{key:<10}", *(f"{name} {value}" for name, value in figures.items()), flush=True)
    if args.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
