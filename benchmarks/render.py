"""Times real tables and panels against Pillow's default PNG save of one fixed picture.

The first pass starts with empty caches. The second is a bot that has been running for a few
minutes: it has met most cards, but every match, position and name is new to it. Times are of the
CPU, but for `start_ms`, which is by the clock from launching Python to its first picture.
"""

import json
import os
import pickle
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from io import BytesIO
from itertools import count, islice, product
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter, thread_time
from typing import NamedTuple

from PIL import Image

from bot.screens.samples import sample_scenes
from cards_art import render
from cards_art.cache import STORES
from cards_art.scene import DECKS, TableScene
from engine.games import GAMES

FIRST_PASS_SCENES = 400  # of each match
SECOND_PASS_SEED = 1000
# A move has five or six pictures, so every seventh takes in each seat's view in turn.
STRIDE = 7
# A table as caa0d95 drew it, which takes the mean time to save of those that its load drew.
_FIXED_PICTURE = Path(__file__).with_name("baseline.png")
_SAVES_TIMED = 15
DRAW_ONE = "import cards_art, pickle, sys; cards_art.render(pickle.load(sys.stdin.buffer))"


class Drawn(NamedTuple):
    png: bytes
    milliseconds: float


def positions(first_seed: int, stop: int, step: int) -> Iterator[TableScene]:
    """From a match of every game in every deck."""
    for seed, (game, deck) in zip(count(first_seed), product(GAMES, DECKS)):
        for scene in islice(sample_scenes(game, seed, deck), 0, stop, step):
            if isinstance(scene, TableScene):
                yield renamed(scene, f" {seed}")


def renamed(scene: TableScene, suffix: str) -> TableScene:
    return scene._replace(
        players=tuple(player._replace(name=player.name + suffix) for player in scene.players),
        tallies=tuple(tally._replace(label=tally.label + suffix) for tally in scene.tallies),
    )


def draw(scene: TableScene) -> Drawn:
    start = thread_time()
    png = render(scene)
    return Drawn(png, 1000 * (thread_time() - start))


def default_save_milliseconds(png: bytes) -> float:
    picture = Image.open(BytesIO(png)).convert("RGB")
    start = thread_time()
    picture.save(BytesIO(), "PNG")
    return 1000 * (thread_time() - start)


def baseline_milliseconds() -> float:
    picture = _FIXED_PICTURE.read_bytes()
    return median(default_save_milliseconds(picture) for _ in range(_SAVES_TIMED))


def fresh_start(scene: TableScene) -> dict[str, float]:
    start, before = perf_counter(), os.times()
    subprocess.run([sys.executable, "-c", DRAW_ONE], input=pickle.dumps(scene), check=True)
    clock, after = perf_counter() - start, os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return {"start_ms": 1000 * clock, "start_cpu_ms": 1000 * cpu}


def report(each: int) -> dict[str, float]:
    first_pass = dict.fromkeys(positions(0, FIRST_PASS_SCENES, 3))
    cold = [(len(png), milliseconds) for png, milliseconds in map(draw, first_pass)]
    scenes = dict.fromkeys(positions(SECOND_PASS_SEED, STRIDE * each, STRIDE))
    warm = [draw(scene) for scene in scenes]
    # Finished pictures are never kept, so this pastes and encodes the felt of each again.
    again = fmean(draw(scene).milliseconds for scene in scenes)
    baseline = baseline_milliseconds()
    times = [drawn.milliseconds for drawn in warm]
    sizes = [len(drawn.png) for drawn in warm]
    figures = {
        "ratio": fmean(times) / baseline,
        "max_bytes": max(*sizes, *(size for size, _ in cold)),
        "mean_bytes": round(fmean(sizes)),
        "pictures": len(warm),
        "mean_ms": fmean(times),
        "median_ms": median(times),
        "p99_ms": quantiles(times, n=100)[-1],
        "nothing_new_ms": again,
        "baseline_ms": baseline,
        "first_ms": cold[0][1],
        **fresh_start(max(scenes, key=lambda scene: len(scene.hand or ()))),
        "cold_pictures": len(cold),
        "cold_mean_ms": fmean(milliseconds for _, milliseconds in cold),
        "cache_bytes": sum(store.held for store in STORES),
    }
    return {name: round(figure, 3) for name, figure in figures.items()}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--each", type=int, default=16, help="timed pictures from each match")
    arguments = parser.parse_args()
    figures = report(max(1, arguments.each))
    lines = (f"{name:14}{figure:>12,}" for name, figure in figures.items())
    print(json.dumps(figures) if arguments.json else "\n".join(lines))


if __name__ == "__main__":
    main()
