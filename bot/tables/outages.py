"""Giving one table back the time during which its people couldn't see it or move."""

from bot.tables.model import Pace, Phase, Table
from bot.tables.schedule import Chore, deadline, next_due

# Shorter trouble isn't worth a new deadline, unless it came at the very end of a turn.
_NOTICEABLE = 10
_TIME_TO_TRY_AGAIN = 45


def give_back(table: Table, now: float, since: float) -> Table:
    """A Relaxed match keeps quiet about its later deadline until its next change."""
    ends = deadline(table)
    short = max(0, now + _TIME_TO_TRY_AGAIN - ends) if ends is not None else 0
    if not table.live or table.place.lost_at is not None:
        return table
    if now - since < _NOTICEABLE and not short:
        return table

    def lost(start: float) -> float:
        return max(0, now - max(since, start))

    after = table
    if table.phase is Phase.LOBBY or table.paused:
        after = after._replace(changed_at=table.changed_at + lost(table.changed_at))
    if ends is not None:
        after = _turn_from(after, table.waiting_since + max(lost(table.waiting_since), short))
    for number, seat in enumerate(table.seats):
        if seat.runs_out_at:
            after = after.with_seat(number, runs_out_at=seat.runs_out_at + lost(seat.away_since))
    if after == table:
        return table
    return after if table.pace is Pace.RELAXED or table.paused else after.revised()


def _turn_from(table: Table, start: float) -> Table:
    """It is still the same turn, so its alert stands."""
    notices = tuple(
        notice._replace(cause=start) if notice.cause == table.waiting_since else notice
        for notice in table.place.notices
    )
    return table._replace(waiting_since=start).with_place(notices=notices)


def suspend(table: Table, now: float) -> Table:
    """Like losing its place, with nobody there to be told."""
    return table.with_place(lost_at=now) if table.place.lost_at is None else table


def regain(table: Table, now: float, *, quietly: bool = False) -> Table:
    if table.place.lost_at is None:
        return table
    table = give_back(table.with_place(lost_at=None), now, table.place.lost_at)
    return table if quietly else table.revised()


def wound_back(table: Table, now: float) -> Table:
    """After the table clock has been put back, a computer needn't wait for it to catch up."""
    due = next_due(table)
    if due and due.chore in (Chore.MOVE, Chore.DEAL) and table.changed_at > now:
        return table._replace(changed_at=now)
    return table
