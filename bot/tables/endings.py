"""How a table ends, and what the result is for each person."""

from collections import Counter

from bot.standings.outcome import Outcome
from bot.tables.model import Away, Ending, Phase, Seat, Table

# Moves by each side's people, before anything is scored. Any stake worth fleeing takes as many.
REAL_PLAY = 2


def resigned_sides(table: Table) -> set[int]:
    """The sides that had people from the start, all of whom have resigned."""
    side_of = table.side_of
    staying = {side_of(s) for s in table.people if table.seats[s].away is not Away.RESIGNED}
    return {side_of(seat) for seat in table.people if not table.seats[seat].late} - staying


def finish(table: Table, ending: Ending, forfeiting: int | None = None) -> Table:
    """Sides that gave up rank last, whatever their score."""
    standing = table.game.standing(table.match.state)
    merits = [
        (_staying_power(table, side, ending), side != forfeiting, points)
        for side, points in enumerate(standing)
    ]
    ranks = tuple(sum(other > merit for other in merits) for merit in merits)
    return table.revised(phase=Phase.FINISHED, ending=ending, ranks=ranks)


def _people_of(table: Table, side: int) -> list[Seat]:
    return [table.seats[seat] for seat in table.people if table.side_of(seat) == side]


def _staying_power(table: Table, side: int, ending: Ending) -> int:
    """Lowest for a side whose people resigned, then left while behind, then merely left."""
    people = _people_of(table, side)
    # A side that began as computers must be beaten, whoever has come and gone since.
    if all(seat.late for seat in people) or not all(seat.gone for seat in people):
        return 3
    if all(seat.away is Away.RESIGNED for seat in people):
        return 0
    if all(seat.gave_up for seat in people):
        return 1
    return 2 if ending in (Ending.CLAIMED, Ending.FORFEITED) else 3


def contested(table: Table) -> bool:
    """Whether enough was played for the result to move a rating."""
    moves: Counter[int] = Counter()
    for seat in table.people:
        # Someone who came late is rated as a computer, and can't unrate the others' match.
        if not table.seats[seat].late:
            moves[table.side_of(seat)] += table.seats[seat].moves
    fewest = min(moves.values(), default=0)
    match = table.match
    standing = table.game.standing(match.state)
    scored = match.deals > 1 or match.state.deal_over or (table.game.in_teams and any(standing))
    return fewest >= (1 if scored else REAL_PLAY)


def close(table: Table, _now: float, ending: Ending) -> Table:
    return table.revised(phase=Phase.CLOSED, ending=ending) if table.live else table


def outcomes(table: Table) -> tuple[Outcome, ...]:
    """One for each seat of a finished table."""
    history = table.match.history
    found = []
    for number, seat in enumerate(table.seats):
        side = table.side_of(number)
        # Someone whose own clock hasn't run out can be given a win by the others, but no loss.
        called = seat.away is Away.CALLED
        counts = seat.person and (table.won(number) or not called)
        found.append(
            Outcome(
                number,
                seat.user if counts else None,
                side,
                table.ranks[side],
                won=table.won(number),
                resigned=seat.gave_up,
                may_gain=called or (not seat.away and seat.moves >= seat.stand_in_moves),
                figures=table.game.figures(history, number) if counts else {},
                late=seat.late,
            )
        )
    return tuple(found)
