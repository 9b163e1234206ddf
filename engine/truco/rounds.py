"""Who takes a round, and who takes the hand."""

from collections.abc import Sequence

from engine.seats import team_of
from engine.truco.state import Play, TrucoState

ROUNDS = 3
_FACE_DOWN = -1


def strongest(state: TrucoState) -> list[Play]:
    """The cards on the table that nothing there beats, in the order played."""
    strength = state.strength
    powers = [
        _FACE_DOWN if play.down or play.card is None else strength[play.card]
        for play in state.table
    ]
    best = max(powers)
    return [play for play, power in zip(state.table, powers, strict=True) if power == best]


def round_winner(best: Sequence[Play]) -> int | None:
    first = best[0].seat
    return first if all(team_of(play.seat) == team_of(first) for play in best) else None


def hand_winner(winners: Sequence[int | None]) -> int | None:
    """From each round's winning team, None for a tie: the team that has the hand by now."""
    won = [team for team in winners if team is not None]
    if won and len(won) < len(winners):
        return won[0]
    return next((team for team in won if won.count(team) > ROUNDS // 2), None)
