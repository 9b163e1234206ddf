"""How a table ends, and what the result is for each person."""

from bot.standings.outcome import Outcome
from bot.tables.model import Away, Ending, Phase, Table


def resigned_sides(table: Table) -> set[int]:
    """The sides that had people, all of whom have resigned."""
    side_of = table.side_of
    staying = {side_of(s) for s in table.people if table.seats[s].away is not Away.RESIGNED}
    return {side_of(seat) for seat in table.people} - staying


def finish(table: Table, ending: Ending, forfeiting: int | None = None) -> Table:
    """Sides that gave up rank last, whatever their score."""
    gave_up = resigned_sides(table) | {forfeiting}
    standing = table.game.standing(table.match.state)
    merits = [(side not in gave_up, points) for side, points in enumerate(standing)]
    ranks = tuple(sum(other > merit for other in merits) for merit in merits)
    return table.revised(phase=Phase.FINISHED, ending=ending, ranks=ranks)


def close(table: Table, _now: float, ending: Ending) -> Table:
    return table.revised(phase=Phase.CLOSED, ending=ending) if table.live else table


def outcomes(table: Table) -> tuple[Outcome, ...]:
    """One for each seat of a finished table."""
    history = table.match.history
    found = []
    for number, seat in enumerate(table.seats):
        side = table.side_of(number)
        counts = seat.person and seat.away is not Away.CALLED
        found.append(
            Outcome(
                number,
                seat.user if counts else None,
                side,
                table.ranks[side],
                won=table.won(number),
                resigned=seat.away is Away.RESIGNED,
                may_gain=seat.present and seat.moves >= seat.stand_in_moves,
                figures=table.game.figures(history, number) if counts else {},
            )
        )
    return tuple(found)
