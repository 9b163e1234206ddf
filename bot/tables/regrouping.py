"""A rematch's lobby: whether it has last time's teams, and changing that."""

from bot.tables import _seating
from bot.tables.model import Denied, Phase, Seat, Table


def _as_before(table: Table) -> tuple[Seat, ...]:
    """Everyone who played last time back in their place, and the rest in the places left."""
    back = {seat.user: seat for seat in table.seats if seat.user in table.seated_before}
    rest = iter(seat for seat in table.seats if seat.user not in back)
    return tuple(back[user] if user in back else next(rest) for user in table.seated_before)


def has_new_teams(table: Table) -> bool | None:
    """None where there is no such choice."""
    if len(table.seated_before) != len(table.seats) or not table.allies(0):
        return None
    before = _as_before(table)
    if _seating.teams(_seating.in_new_teams(before)) == _seating.teams(before):
        return None
    return _seating.teams(table.seats) != _seating.teams(before)


def regroup(table: Table, now: float, user: int, new_teams: bool) -> Table:
    """Anyone who sits in the lobby may: the first to ask for a rematch was only the quickest."""
    table.require(Phase.LOBBY)
    table.own_seat(user)
    if has_new_teams(table) is None:
        raise Denied("bad-choice")
    if has_new_teams(table) == new_teams:
        return table
    seats = _as_before(table)
    return table.revised(seats=_seating.in_new_teams(seats) if new_teams else seats, changed_at=now)
