"""The strongest player: a learnt mixed strategy proposes a move, and a search checks it."""

from collections.abc import Callable, Sequence
from random import Random

from engine.players.decision import Decision
from engine.players.truco._checks import Checks
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import Knowledge, knowledge_of
from engine.players.truco.strategy import Advice, advice_for
from engine.truco.state import Topic
from engine.truco.view import TrucoView


def hard(view: TrucoView, random: Random, effort: float) -> Decision:
    return following(advice_for, view, random, effort, guarded=True)


def following(
    strategy: Callable[[TrucoView, Knowledge, Sequence[Conduct]], Advice],
    view: TrucoView,
    random: Random,
    effort: float,
    *,
    guarded: bool = False,
) -> Decision:
    if view.blind:
        return Decision(view.legal[0], 0.5)
    known = knowledge_of(view)
    checks = Checks(view, known, random, effort)
    advice, moves = strategy(view, known, checks.conduct), dict(checks.sensible)
    chance = advice.chance
    on_cards = view.question and view.question.topic in (Topic.TRUCO, Topic.ELEVEN)
    if on_cards and checks.sure_winner is not None:
        chance = float(checks.sure_winner == known.team)
    while moves:
        move = moves.pop(random.choices(list(moves), advice.weights(moves))[0])
        if not (moves and (checks.rule_out(move) or (guarded and checks.runs_too_soon(move)))):
            return Decision(checks.improved(move), chance)
    return Decision(view.legal[0], chance)
