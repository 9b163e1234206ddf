"""Weighing every legal move, and choosing the one to advise."""

from collections.abc import Mapping
from random import Random
from statistics import fmean
from typing import Any

from engine.coach._auction import AuctionAnalyst
from engine.coach._toruro import ToruroAnalyst
from engine.coach._trials import Analyst, Chances
from engine.coach._truco import TrucoAnalyst
from engine.coach.verdicts import Evaluation, Hint, Reason, Why, Worth
from engine.game import View
from engine.games import GAMES
from engine.moves import Move, Moves
from engine.players import decide

_ANALYSTS: Mapping[str, Any] = {
    "truco": TrucoAnalyst,
    "cruce": AuctionAnalyst,
    "touti": AuctionAnalyst,
    "toruro": ToruroAnalyst,
}
_BATCHES = 8
_RAREST_MIX = 6  # one time in so many
# A rule of thumb is easier to learn, so its move is advised unless another is better by this many
# standard errors, and by this share of the least mistake.
_CLEARLY, _NOTICEABLY = 2, 0.1


def analyst_of(game: str, view: View) -> Analyst[Any]:
    analyst: Analyst[Any] = _ANALYSTS[GAMES[game].family](GAMES[game], view)
    return analyst


def evaluate(game: str, view: View, seed: int = 0, batches: int = _BATCHES) -> Evaluation:
    """Every legal move, in the view's order. A split of a lulo stands for its four buttons."""
    analyst = analyst_of(game, view)
    return weigh(game, analyst, analyst.moves, seed, batches)


def weigh(
    game: str,
    analyst: Analyst[Any],
    moves: Moves,
    seed: int,
    batches: int,
    advised: Move | None = None,
) -> Evaluation:
    """`advised` saves finding that move, for a caller who knows it."""
    random = Random(seed)
    tried = [analyst.batch(moves, random) for _ in range(batches)]
    chances = {move: fmean(batch[move].chance for batch in tried) for move in moves}
    worths = [
        Worth(
            move,
            tuple(batch[move].value for batch in tried),
            0,
            analyst.reasons(move, chances),
            analyst.drawbacks(move, chances),
            chances[move],
        )
        for move in moves
    ]
    mix = {advised: 1.0} if advised else analyst.mix() or {_best(game, analyst, worths, chances): 1}
    return Evaluation(tuple(worth._replace(share=mix.get(worth.move, 0)) for worth in worths))


def _best(game: str, analyst: Analyst[Any], worths: list[Worth], chances: Chances) -> Move:
    sound = [worth for worth in worths if analyst.advisable(worth.move, chances)] or worths
    best = max(sound, key=lambda worth: worth.value)
    usual = decide(game, "medium", analyst.view, 0).move
    for worth in sound:
        if worth.move == usual:
            lead, error = best.lead_over(worth)
            if lead <= max(_CLEARLY * error, _NOTICEABLY * analyst.least_mistake):
                return usual
    return best.move


def hint(game: str, view: View) -> Hint:
    """The move that `evaluate` advises. Where a strategy names it, nothing is played out."""
    analyst = analyst_of(game, view)
    if len(analyst.moves) == 1 and not getattr(view, "blind", ()):
        return Hint(analyst.moves[0], Reason(Why.ONLY_MOVE))
    mix = analyst.mix()
    if mix is None:
        advised = weigh(game, analyst, analyst.moves, 0, _BATCHES).advised
        return Hint(advised.move, (*advised.reasons, Reason(Why.TRIED_BEST))[0])
    move = max(analyst.moves, key=lambda move: mix.get(move, 0))
    found = Hint(move, (*analyst.reasons(move, {}), Reason(Why.TRIED_BEST))[0])
    others = [other for other in mix if analyst.kind_of(other) != analyst.kind_of(move)]
    if not others:
        return found
    other = max(others, key=mix.__getitem__)
    share = sum(mix[each] for each in others if analyst.kind_of(each) == analyst.kind_of(other))
    if share * _RAREST_MIX < 1:
        return found
    return found._replace(other=other, one_in=max(round(1 / share), 2))
