"""Trains a new player against a frozen computer, and measures it on unseen deals.

Usage: python -m benchmarks.best_response GAME [--seats N] [--against {hard,medium,released}]
                                          [--effort E] [--matches N] [--seed S] [--json]
"""

import argparse
import json
from collections.abc import Callable, Mapping

from benchmarks._trick_matches import TRICK_GAMES
from benchmarks.best_response import _tricks, _truco
from benchmarks.best_response.task import Result, Task, Unsupported
from engine.games import GAMES
from engine.truco.styles import STYLES

RESPONDERS: Mapping[str, Callable[[Task], Result]] = {
    **dict.fromkeys(STYLES, _truco.respond),
    **dict.fromkeys(TRICK_GAMES, _tricks.respond),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="A best responder's share of the matches.")
    parser.add_argument("game", choices=RESPONDERS)
    parser.add_argument("--seats", type=int, help="by default, the game's usual number")
    parser.add_argument("--against", choices=("hard", "medium", "released"), default="hard")
    parser.add_argument("--effort", type=float, default=1.0, help="times the usual training")
    parser.add_argument("--matches", type=int, default=1000, help="to measure on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    game = GAMES[args.game]
    seats = game.usual_seats if args.seats is None else args.seats
    if seats not in game.seat_counts:
        parser.error(f"{args.game} doesn't seat {seats}")
    if not args.effort > 0 or args.matches < 1 or args.seed < 0:
        parser.error("--effort and --matches must be above 0, and --seed not below it")
    task = Task(args.game, seats, args.against, args.effort, args.matches, args.seed)
    try:
        (rate, low, high), more = RESPONDERS[args.game](task)
    except Unsupported as reason:
        parser.error(str(reason))
    if args.json:
        print(json.dumps({**task._asdict(), "win_rate": rate, "interval": [low, high], **more}))
        return
    print(f"{task.game}, {seats} seats, against {task.against}")
    print(f"win_rate {rate:.3f} (95% interval {low:.3f} to {high:.3f})")
    for name, figure in more.items():
        print(name, figure)


if __name__ == "__main__":
    main()
