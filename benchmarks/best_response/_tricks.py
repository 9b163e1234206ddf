"""The responder of Cruce, Touti and Toruro: a network that bids or stays against one rival.

It starts as a copy of hard's, since one that starts from nothing would flatter hard, and plays its
cards by hard's search. It trains against the rival's own bidding, with the cards played by rule.
The released hard bids by a search that is too slow to train against. In Cruce and Touti medium, on
which that search is built, and today's hard stand in for it; in Toruro a network that stays as if
against mediums. The responder is measured against the real rival.
"""

import shutil
from math import ceil
from random import Random
from typing import Any

import numpy as np

from benchmarks._trick_matches import figures, outcomes_of
from benchmarks.best_response.task import Result, Task, Unsupported
from benchmarks.tricks_released import earlier_hard
from engine.games import GAMES
from engine.players import PLAYERS
from engine.players.decision import Decision, Player
from engine.players.tricks._trained import auction, toruro
from engine.players.tricks._trained.network import Network, layers_of
from engine.players.tricks.auction._sure import sound_words
from engine.tricks.auction import AuctionGame, Phase
from engine.tricks.toruro_state import Stage
from scripts.train_tricks import ARENAS
from scripts.tricks_training.compiled import COMPILER
from scripts.tricks_training.learner import Learner
from scripts.tricks_training.selfplay import Plan, train
from scripts.tricks_training.sheets import Array
from scripts.tricks_training.toruro import Aims, ToruroArena
from scripts.tricks_training.toruro_company import made_shortsighted
from scripts.tricks_training.trying import Style

_DEALS = 600_000
_RATE, _TORURO_RATE = 0.0007, 0.003
# It is measured by its first places, so chips count for little beside them.
_TORURO_AIMS = Aims(first_place=30)
_MODELS = {
    "hard": [Style.FROZEN],
    "medium": [Style.MEDIUM],
    "released": [Style.FROZEN, Style.MEDIUM],
}


def respond(task: Task) -> Result:
    rival, deals = _rival(task), ceil(_DEALS * task.effort)
    if not shutil.which(COMPILER):
        raise Unsupported("training needs a C++17 compiler: CXX, or c++")
    game, network = GAMES[task.game], _trained(task, deals)

    def responder(view: Any, random: Random, effort: float) -> Decision:
        if isinstance(game, AuctionGame):
            if view.phase is Phase.BIDDING and len(sound_words(game, view)) > 1:
                return auction.word(game, view, network)
        elif view.stage is Stage.STAYING:
            return toruro.word(view, network)
        return PLAYERS[task.game]["hard"](view, random, effort)

    outcomes = outcomes_of(task.game, responder, rival, task.seed, task.matches, task.seats)
    found = figures(task.game, outcomes, task.seats)
    rate = found.pop("win_rate")
    more = {name: [round(each, 3) for each in figure] for name, figure in found.items()}
    return Result(rate, {"deals_trained": deals, **more})


def _rival(task: Task) -> Player:
    if task.against != "released":
        return PLAYERS[task.game][task.against]
    if task.game == "cruce" and task.seats != 4:
        raise Unsupported("the released hard plays Cruce at four seats")
    return earlier_hard(task.game)


def _trained(task: Task, deals: int) -> Network:
    game = GAMES[task.game]
    name = auction.name_of(game, task.seats) if isinstance(game, AuctionGame) else game.key
    arena, models, rate = ARENAS[name][0], _MODELS[task.against], _RATE
    if not game.in_teams:
        arena, rate = ToruroArena(task.seats, _TORURO_AIMS, limited=1, varied=0), _TORURO_RATE

    def copy_of_hard() -> Learner:
        return arena.learner(task.seed).load(layers_of(name))

    learners = {Style.LEARNER: copy_of_hard(), Style.FROZEN: copy_of_hard()}
    if not game.in_teams and task.against == "released":
        models = [Style.SHORTSIGHTED]
        learners[Style.SHORTSIGHTED] = made_shortsighted(copy_of_hard(), task.seed, task.effort)

    def seating(count: int, seats: int, random: np.random.Generator) -> Array:
        sides = game.sides(seats)
        ours = np.arange(seats) % sides == random.integers(sides, size=(count, 1))
        return np.where(ours, Style.LEARNER, random.choice(models, (count, 1)))

    for _ in train(Plan([arena], seating, deals, rate), learners, task.seed):
        pass
    return Network(learners[Style.LEARNER].packed(), knows_trumps=not game.in_teams)
