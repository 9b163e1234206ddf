"""Truco's responder: a network that the trainer fits to one rival at one table.

It starts as a copy of hard's, since one that starts from nothing spends its training on learning
the game and would flatter hard. It trains against the trainer's model of the rival (the same
network with only its guard against running, or medium's rules of thumb), and is measured against
the real one.
"""

import shutil
from functools import partial
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._truco_matches import finished, share_won
from benchmarks.best_response.task import Result, Task, Unsupported
from benchmarks.truco_released import earlier_player
from engine.players import PLAYERS
from engine.players.decision import Player
from engine.players.truco.hard import following
from engine.players.truco.network import Network
from engine.players.truco.strategy import advice_of
from scripts import train_truco as training

_HANDS = 1_500_000
_RIVALS = {
    "hard": training.Rival.FROZEN,
    "medium": training.Rival.COUNTER,
    "released": training.Rival.FORMER,
}


def respond(task: Task) -> Result:
    rival = _rival(task)
    matches = finished(task.game, responder(task), rival, task.seed, task.matches, task.seats)
    return Result(share_won(matches), {"hands_trained": _hands(task)})


def responder(task: Task, habit: str = "") -> Player:
    """Against medium, `habit` names one that it has."""
    if not shutil.which(training.COMPILER):
        raise Unsupported("training needs a C++17 compiler: CXX, or c++")
    return partial(following, partial(advice_of, _trained(task, habit)))


def _hands(task: Task) -> int:
    return ceil(_HANDS * task.effort)


def _rival(task: Task) -> Player:
    if task.against != "released":
        return PLAYERS[task.game][task.against]
    if task.seats == 4 and (released := earlier_player(task.game)):
        return released
    raise Unsupported("the released hard plays Paulista, Mineiro and Argentino, at four seats")


def _trained(task: Task, habit: str) -> Network:
    family = training.family_of(task.game)
    with TemporaryDirectory() as name:
        folder = Path(name)
        hard = training.unpack(training.network_of(task.game, task.seats), folder)
        out = folder / "responder"
        training.run(
            training.build("train", folder, training.FAST),
            {task.game: str(task.seats)},
            start=hard,
            out=out,
            former=training.unpack(family, folder),
            rival=_RIVALS[task.against].value,
            habit=habit,
            hands=_hands(task),
            seed=task.seed,
            **training.RESPONDING,
        )
        return Network(*training.layers_of(out.read_text()))
