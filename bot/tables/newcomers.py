"""Asking the people at a table for a computer's seat."""

from typing import NamedTuple

from bot.tables import latecomers
from bot.tables.model import Denied, Mode, Person, Phase, Table
from bot.tables.schedule import MINUTE, TURN

_SHORTEST_WAIT = 10 * MINUTE


class SeatRequest(NamedTuple):
    table_id: str
    user: int
    guild: int
    name: str
    language: str
    seat: int
    lapses_at: float
    agreed: int = 0  # a bit for each seat
    refused: bool = False


def voters(table: Table) -> tuple[int, ...]:
    return tuple(seat for seat in table.people if not table.seats[seat].gone)


def open_seats(table: Table) -> tuple[int, ...]:
    """The computers' seats, but for any that is still kept for somebody."""
    if table.phase is not Phase.PLAYING or table.mode is not Mode.NORMAL or table.event:
        return ()
    kept = {latecomers.kept_seat(table, seat.kept_for) for seat in table.seats if seat.kept_for}
    free = (n for n, seat in enumerate(table.seats) if seat.computer and n not in kept)
    return tuple(free) if voters(table) else ()


def offered(table: Table, user: int) -> tuple[int, ...]:
    table.require(Phase.PLAYING)
    if table.seat_of(user) is not None:
        raise Denied("already-seated")
    if not open_seats(table):
        raise Denied("table-full")
    return open_seats(table)


def ask(table: Table, now: float, person: Person, seat: int) -> SeatRequest:
    if seat not in offered(table, person.id):
        raise Denied("seat-gone")
    lapses_at = now + max(TURN[table.pace], _SHORTEST_WAIT)
    who = (person.id, table.guild, person.name, person.language)
    return SeatRequest(table.id, *who, seat, lapses_at)


def answered(request: SeatRequest, table: Table, now: float, user: int, yes: bool) -> SeatRequest:
    seat = table.seat_of(user)
    if seat is None or seat not in voters(table):
        raise Denied("seat-not-your-say")
    if not stands(request, table, now):
        return request
    return request._replace(agreed=request.agreed | yes << seat, refused=not yes)


def stands(request: SeatRequest, table: Table, now: float) -> bool:
    free = request.seat in open_seats(table) and table.seat_of(request.user) is None
    return free and not request.refused and now < request.lapses_at


def undecided(request: SeatRequest, table: Table) -> tuple[int, ...]:
    return tuple(seat for seat in voters(table) if not request.agreed >> seat & 1)


def admit(table: Table, now: float, request: SeatRequest, person: Person) -> Table:
    """Changes nothing until everybody who has a say has agreed."""
    if undecided(request, table) or not stands(request, table, now):
        return table
    return latecomers.take_seat(table, now, request.seat, person)
