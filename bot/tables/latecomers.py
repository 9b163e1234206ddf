"""Taking a computer's seat in a match that has begun."""

from bot.tables.model import Denied, Person, Phase, Seat, Table
from bot.tables.turns import awaited
from engine.seats import put

YOUNG_FOR = 3  # deals


def take_seat(table: Table, now: float, number: int, person: Person, *, late: bool = True) -> Table:
    """Someone who comes `late` wins or loses, but is rated as the computer would have been."""
    table.require(Phase.PLAYING)
    if table.seat_of(person.id) is not None:
        raise Denied("already-seated")
    if not table.seats[number].computer:
        raise Denied("table-full")
    seat = Seat.of(person)._replace(moved_at=now, late=late)
    after = table.revised(seats=put(table.seats, number, seat), changed_at=now, stand_in_votes=())
    if awaited(after) == awaited(table):
        return after
    return after._replace(waiting_since=now, alerted=False)


def kept_seat(table: Table, user: int) -> int | None:
    """The seat that was held for them, while the match is young."""
    if table.phase is not Phase.PLAYING or table.match.deals > YOUNG_FOR:
        return None
    return next((n for n, seat in enumerate(table.seats) if seat.kept_for == user), None)


def missed_a_deal(table: Table) -> bool:
    return table.match.deals > 1 or table.match.needs_deal


def take_kept_seat(table: Table, now: float, person: Person) -> Table:
    if table.seat_of(person.id) is not None:
        raise Denied("already-seated")
    number = kept_seat(table, person.id)
    if number is None:
        raise Denied("seat-no-longer-kept")
    return take_seat(table, now, number, person, late=missed_a_deal(table))
