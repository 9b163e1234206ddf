"""Who takes a round, and who takes the hand."""

from collections.abc import Sequence

from engine.seats import team_of
from engine.truco.state import Play, TrucoState

ROUNDS = 3
_FACE_DOWN = -1


def strongest(state: TrucoState, table: Sequence[Play] = ()) -> list[Play]:
    """The cards on the table, or on that one, that nothing there beats, in the order played."""
    strength, most = state.strength, _FACE_DOWN
    best: list[Play] = []
    for play in table or state.table:
        power = _FACE_DOWN if play.down or play.card is None else strength[play.card]
        if power > most:
            best, most = [play], power
        elif power == most:
            best.append(play)
    return best


def round_winner(best: Sequence[Play]) -> int | None:
    first = best[0].seat
    for play in best[1:]:
        if team_of(play.seat) != team_of(first):
            return None
    return first


def hand_winner(winners: Sequence[int | None]) -> int | None:
    """From each round's winning team, None for a tie: the team that has the hand by now."""
    won = [team for team in winners if team is not None]
    if won and len(won) < len(winners):
        return won[0]
    for team in won:
        if won.count(team) > ROUNDS // 2:
            return team
    return None
