"""Measures the tallest panel of each game, in the preview, in Chromium, 390 px wide.

Seeded matches give thousands of panels. Those that look tallest are measured, with a random
sample of the rest in case looks deceive.
"""

import asyncio
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from random import Random

from benchmarks.panels._phone import phone
from benchmarks.panels._sampling import Panel, panels
from engine.games import GAMES


def _chosen(game_key: str, seed: int, count: int, icons: Mapping[str, int]) -> list[Panel]:
    """The tallest-looking of each seat count and language first, so that none is passed over."""
    found = sorted(panels(GAMES[game_key], seed, icons), key=attrgetter("estimate"), reverse=True)
    places: dict[str, int] = {}
    ranks = []
    for panel in found:
        places[panel.about] = places.get(panel.about, 0) + 1
        ranks.append(places[panel.about])
    in_turn = [found[at] for at in sorted(range(len(found)), key=ranks.__getitem__)]
    likely = max(count * 3 // 4, len(places))
    return in_turn[:likely] + Random(seed).sample(in_turn[likely:], count // 4)


async def _tallest(arguments: Namespace) -> dict[str, int]:
    tallest = {}
    async with phone() as screen:
        for key in arguments.game or GAMES:
            chosen = _chosen(key, arguments.seed, arguments.each, screen.icons)
            heights = await screen.heights([panel.screen for panel in chosen])
            worst = chosen[heights.index(max(heights))]
            tallest[key] = round(max(heights))
            if arguments.out:
                await screen.heights([worst.screen], [arguments.out / f"{key}.png"])
            if not arguments.json:
                print(f"{tallest[key]} px: {worst.about}", flush=True)
    return tallest


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.panels", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--game", action="append", choices=GAMES, help="only this game")
    parser.add_argument("--each", type=int, default=40, help="panels measured for each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a folder for pictures of the tallest")
    arguments = parser.parse_args()
    heights = asyncio.run(_tallest(arguments))
    if arguments.json:
        print(json.dumps({"heights": heights}))


if __name__ == "__main__":
    main()
