"""Hard's network against each habit, the released one and its own without signals, in the trainer.

Both sides play without the engine's checks, and far faster. Needs a C++17 compiler.
Usage: python -m benchmarks.truco_model [--game G] [--seats N] [--matches N] [--seed S] [--json]
"""

import argparse
import json
import shutil
import subprocess
from collections.abc import Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._truco_matches import as_json, described
from benchmarks.truco_exploits import habits_of
from engine.arena import Estimate, Outcome, win_rate
from engine.players.truco.knowledge import STYLES as RELEASED_STYLES
from engine.truco.styles import STYLES
from scripts import train_truco as training


def win_rates(
    keys: Collection[str], seats: int, matches: int, seed: int
) -> Iterator[tuple[str, str, Estimate]]:
    with TemporaryDirectory() as name:
        program = training.build("measure", Path(name), training.FAST)
        for key in keys:
            modules = training.network_of(key, seats), training.family_of(key)
            network, former = (training.unpack(each, Path(name)) for each in modules)
            released = ("released",) if seats == 4 and key in RELEASED_STYLES else ()
            unsignalled = ("unsignalled",) if seats > 2 else ()
            table = [str(each) for each in (list(STYLES).index(key), seats, matches, seed)]
            for rival in (*released, *unsignalled, *habits_of(key)):
                won = int(subprocess.check_output([program, network, *table, rival, former]))
                yield key, rival, win_rate([Outcome(at < won, 0, 0) for at in range(matches)])


def main() -> None:
    parser = argparse.ArgumentParser(description="Hard's win rates in the trainer's model.")
    parser.add_argument("--game", choices=STYLES, action="append", help="only these")
    parser.add_argument("--seats", type=int, choices=(2, 4, 6), default=4)
    parser.add_argument("--matches", type=int, default=10_000, help="for each style and rival")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be above 0")
    if not shutil.which(training.COMPILER):
        parser.error("the model needs a C++17 compiler: CXX, or c++")
    rows = []
    for key, rival, rate in win_rates(args.game or STYLES, args.seats, args.matches, args.seed):
        rows.append({"game": key, "against": rival, **as_json(rate)})
        if not args.json:
            print(f"{key:<10} {rival:<21} {described(rate)}", flush=True)
    if args.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
