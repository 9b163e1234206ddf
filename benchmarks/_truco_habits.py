"""Players who play as medium does, but for one habit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from engine.moves import Move, play
from engine.players.decision import Decision, Player
from engine.players.truco.medium import medium
from engine.seats import other_team, team_of
from engine.truco.envido import FALTA_ENVIDO, OPENINGS, REAL_ENVIDO
from engine.truco.rounds import ROUNDS
from engine.truco.state import ACCEPT, DECLINE, RAISE, Topic
from engine.truco.view import TrucoView


def _makes(move: Move, when: Callable[[TrucoView], bool], *, but: tuple[Move, ...] = ()) -> Player:
    """Whenever it may, unless medium would make one of the moves in `but`."""

    def player(view: TrucoView, random: Random, effort: float) -> Decision:
        due = move in view.legal and when(view)
        if due and not but:
            return Decision(move)
        usual = medium(view, random, effort)
        return Decision(move) if due and usual.move not in but else usual

    return player


def _asked(topic: Topic) -> Callable[[TrucoView], bool]:
    return lambda view: view.question is not None and view.question.topic is topic


def _calls(when: Callable[[TrucoView], bool]) -> Player:
    def first_call(view: TrucoView) -> bool:
        return view.question is None and view.raiser is None and when(view)

    return _makes(RAISE, first_call, but=OPENINGS)


def _first_round_to(view: TrucoView, team: int) -> bool:
    winner = view.rounds[0].winner if view.rounds else None
    return winner is not None and team_of(winner) == team


def _holds_a_top(view: TrucoView) -> bool:
    return any(card in view.tops for card in view.hand)


def _trails(view: TrucoView) -> bool:
    return view.score[team_of(view.seat or 0)] < max(view.score)


def always_raise(view: TrucoView, random: Random, effort: float) -> Decision:
    """Accepts when it can raise no further."""
    if RAISE in view.legal:
        return Decision(RAISE)
    return Decision(ACCEPT) if _asked(Topic.TRUCO)(view) else medium(view, random, effort)


def _never_call(view: TrucoView, random: Random, effort: float) -> Decision:
    quiet = tuple(move for move in view.legal if move != RAISE)
    return medium(replace(view, legal=quiet), random, effort)


def top_card_only(view: TrucoView, random: Random, effort: float) -> Decision:
    """Raises whenever it holds a top card, and never without one."""
    if RAISE in view.legal and _holds_a_top(view):
        return Decision(RAISE)
    return _never_call(view, random, effort)


def _lead_strongest(view: TrucoView, random: Random, effort: float) -> Decision:
    decision = medium(view, random, effort)
    if view.table or not decision.move.cards:
        return decision
    return Decision(play(max(view.hand, key=view.strength.__getitem__)))


HABITS: Mapping[str, Player] = {
    "always-raise": always_raise,
    "call-when-ahead": _calls(lambda view: _first_round_to(view, team_of(view.turn))),
    "never-run": _makes(ACCEPT, _asked(Topic.TRUCO), but=(RAISE, *OPENINGS)),
    "top-card-only": top_card_only,
    "never-call": _never_call,
    "call-at-once": _calls(lambda _: True),
    "call-when-behind": _calls(lambda view: _first_round_to(view, other_team(team_of(view.turn)))),
    "call-in-last-round": _calls(lambda view: len(view.rounds) == ROUNDS - 1),
    "always-raise-back": _makes(RAISE, _asked(Topic.TRUCO), but=OPENINGS),
    "run-without-top-card": _makes(
        DECLINE, lambda view: _asked(Topic.TRUCO)(view) and not _holds_a_top(view), but=OPENINGS
    ),
    "lead-strongest": _lead_strongest,
}
BRAZILIAN_HABITS: Mapping[str, Player] = {"play-every-eleven": _makes(ACCEPT, _asked(Topic.ELEVEN))}
ENVIDO_HABITS: Mapping[str, Player] = {
    **{f"always-{call}": _makes(call, lambda view: view.envido_open) for call in OPENINGS},
    "falta-when-behind": _makes(FALTA_ENVIDO, lambda view: view.envido_open and _trails(view)),
    "take-every-envido": _makes(ACCEPT, _asked(Topic.ENVIDO), but=OPENINGS),
    "raise-every-envido": _makes(REAL_ENVIDO, _asked(Topic.ENVIDO)),
}
# Hard's training meets these, and none of the others.
TRAINED = (
    *("always-raise", "call-when-ahead", "never-run", "never-call", "lead-strongest"),
    *("call-at-once", "top-card-only", "take-every-envido", "raise-every-envido"),
    *(f"always-{call}" for call in OPENINGS),
)
