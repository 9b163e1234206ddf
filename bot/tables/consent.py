"""A guest sat down to one game and pace. A change to either waits for their word."""

import hashlib

from bot.tables.model import Denied, Phase, Table
from bot.tables.terms import Terms


def mark_of(table: Table) -> str:
    """Names all that a guest agrees to, briefly enough for a button's id."""
    offer = f"{Terms.of(table)} {table.pace} {table.open_record} {table.series.best_of}"
    return hashlib.sha256(offer.encode()).hexdigest()[:10]


def noted(table: Table) -> Table:
    """Before a change, notes what each guest agreed to, so that undoing it needs no word."""
    mark = mark_of(table)
    for number in table.people:
        seat = table.seats[number]
        agreed = "" if seat.user == table.host else seat.agreed or mark
        table = table.with_seat(number, agreed=agreed)
    return table


def awaited(table: Table) -> tuple[int, ...]:
    """The seats of the guests who haven't agreed to the table as it now stands."""
    guests = (number for number in table.people if table.seats[number].user != table.host)
    mark = mark_of(table)
    return tuple(number for number in guests if table.seats[number].agreed not in ("", mark))


def agree(table: Table, now: float, user: int, mark: str) -> Table:
    table.require(Phase.LOBBY)
    seat = table.own_seat(user)
    if mark != mark_of(table):
        raise Denied("changed-again")
    if seat not in awaited(table):
        raise Denied("already-agreed")
    return table.with_seat(seat, agreed=mark).revised(changed_at=now)


def require(table: Table) -> None:
    if awaited(table):
        raise Denied("guests-must-agree")
