"""Keeping what a table knows of a person up to date, or erasing it."""

from bot.tables import absence
from bot.tables.model import Away, Person, Phase, Seat, Table
from engine.seats import put


def update_person(table: Table, _now: float, person: Person) -> Table:
    number = table.seat_of(person.id)
    if number is None:
        return table
    old = table.seats[number]
    new = old.taken_by(person._replace(name=old.name))
    if new == old:
        return table
    table = table._replace(seats=put(table.seats, number, new))
    restyled = person.id == table.host and (new.language, new.deck) != (old.language, old.deck)
    return table.revised() if restyled else table


def rename(table: Table, _now: float, user: int, name: str) -> Table:
    """Shown with the table's next change."""
    seat = table.seat_of(user)
    if seat is None or table.seats[seat].name == name:
        return table
    return table.with_seat(seat, name=name)


def walk_out(table: Table, now: float, user: int) -> Table:
    """Withdraws someone who is to be forgotten, so that no new message names them.

    Their id stays for now, because a result is rated by it.
    """
    seat = table.seat_of(user)
    if seat is not None and table.phase is Phase.PLAYING:
        table = table.with_seat(seat, name="")
    if table.host == user and table.phase is not Phase.LOBBY:
        table = table._replace(host=_heir(table))
    return absence.withdraw(table, now, user)


def erase(table: Table, user: int, anonymous: int) -> Table:
    """For a table that has ended."""
    return anonymise(walk_out(table, 0, user), 0, user, anonymous)


def _heir(table: Table) -> int:
    """Another person, for choice one who is still in the match, or else the same host."""
    sitters = (table.seats[seat] for seat in table.people)
    staying_first = sorted(sitters, key=lambda sitter: sitter.away is Away.RESIGNED)
    users = (sitter.user or 0 for sitter in staying_first)
    return next((user for user in users if user > 0 and user != table.host), table.host)


def anonymise(table: Table, _now: float, user: int, anonymous: int) -> Table:
    def hidden(someone: int) -> int:
        return anonymous if someone == user else someone

    def without(seat: Seat) -> Seat:
        if seat.kept_for == user:
            return seat._replace(kept_for=0)
        return seat.taken_by(Person(anonymous, "")) if seat.user == user else seat

    table = table._replace(
        seats=tuple(map(without, table.seats)),
        host=hidden(table.host),
        seated_before=tuple(0 if before == user else before for before in table.seated_before),
        cuts=tuple(cut._replace(user=hidden(cut.user)) for cut in table.cuts),
    ).with_place(notices=tuple(n._replace(user=hidden(n.user)) for n in table.place.notices))
    # An old result is not posted again just to change a name.
    return table.revised() if table.live else table
