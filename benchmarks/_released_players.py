"""An earlier commit's computer players, from the repository's history."""

import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from engine.players.decision import Player

RELEASED = "caa0d95"


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parent.parent, text=True)


@cache
def players_at(commit: str, family: str) -> Mapping[str, Mapping[str, Player]]:
    """That commit's players, under another name and on today's engine."""
    tree, package = f"engine/players/{family}", f"earlier_{family}"
    with tempfile.TemporaryDirectory() as folder:
        for name in _git("ls-tree", "-r", "--name-only", f"{commit}:{tree}").split():
            source = _git("show", f"{commit}:{tree}/{name}")
            path = Path(folder, package, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source.replace(tree.replace("/", "."), package))
        sys.path.append(folder)
        players: Mapping[str, Mapping[str, Player]] = import_module(package).PLAYERS
        sys.path.remove(folder)
    return players
