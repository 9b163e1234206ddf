"""Hard against the hard of an earlier commit, at four seats. Needs the repository's history.

Usage: python -m benchmarks.truco_released [--commit C] [--matches N] [--seed S] [--json]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

from benchmarks.truco_exploits import play_one
from engine.arena import win_rate
from engine.players.decision import Decision, Player
from engine.players.truco.knowledge import knowledge_of
from engine.truco.view import TrucoView

_FOLDER = "engine/players/truco"
_PACKAGE = "earlier_truco"


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parent.parent, text=True)


def _players_at(commit: str) -> Mapping[str, Mapping[str, Player]]:
    """That commit's players, under another name and on today's engine."""
    with tempfile.TemporaryDirectory() as folder:
        for name in _git("ls-tree", "-r", "--name-only", f"{commit}:{_FOLDER}").split():
            source = _git("show", f"{commit}:{_FOLDER}/{name}")
            path = Path(folder, _PACKAGE, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source.replace(_FOLDER.replace("/", "."), _PACKAGE))
        sys.path.append(folder)
        players: Mapping[str, Mapping[str, Player]] = import_module(_PACKAGE).PLAYERS
        sys.path.remove(folder)
    return players


def _shown_held_cards(player: Player) -> Player:
    """The released players take `open_hands` for what a partner still holds, not was dealt."""

    def decide(view: TrucoView, random: Random, effort: float) -> Decision:
        if view.open_hands:
            known = knowledge_of(view)
            view = replace(view, open_hands=((known.partner, known.partner_holds),))
        return player(view, random, effort)

    return decide


def main() -> None:
    parser = argparse.ArgumentParser(description="Hard's win rate against an earlier hard.")
    parser.add_argument("--commit", default="caa0d95")
    parser.add_argument("--matches", type=int, default=1000, help="for each style")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    rows = []
    for key, levels in _players_at(args.commit).items():
        earlier = _shown_held_cards(levels["hard"])
        outcomes = [play_one(key, earlier, args.seed, n) for n in range(args.matches)]
        rate, low, high = win_rate(outcomes)
        rows.append({"game": key, "win_rate": rate, "interval": [low, high]})
        if not args.json:
            print(f"{key:<10} {rate:.3f} (95% interval {low:.3f} to {high:.3f})", flush=True)
    if args.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
