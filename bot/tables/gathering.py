"""Lobbies that start by themselves: those that `/play` opens, and challenges."""

from collections.abc import Sequence

from bot.tables import consent, lobby, play
from bot.tables.model import Denied, Ending, Person, Phase, Seat, Table


def is_ready(table: Table) -> bool:
    """Full, with nobody left to agree, and where its people can see it."""
    full = all(seat.person or seat.computer for seat in table.seats)
    in_sight = table.place.lost_at is None
    return table.starts_itself and full and in_sight and not consent.awaited(table)


def start_now(table: Table, now: float, user: int) -> Table:
    """Anyone seated may start a lobby that would have started without its host."""
    table.require(Phase.LOBBY)
    table.own_seat(user)
    if table.challenge or not table.starts_itself:
        lobby.require_host(table, user)
    consent.require(table)
    return play.start(table, now, table.host)


def challenging(table: Table, rivals: Sequence[Person], partner: Person | None) -> Table:
    """`table` holds only its host. Computers take the seats for which nobody is named."""
    named = [table.host, *(person.id for person in (*rivals, partner) if person)]
    if len(set(named)) < len(named):
        raise Denied("challenge-twice")
    others = [seat for seat in range(1, len(table.seats)) if seat not in table.allies(0)]
    guests = dict(zip(others, rivals, strict=False))
    if partner:
        guests[table.allies(0)[0]] = partner
    seats = [
        Seat(guests[seat].id, guests[seat].name, held=True, invited=True)
        if seat in guests
        else Seat(computer=True)
        for seat in range(1, len(table.seats))
    ]
    return table._replace(seats=(table.seats[0], *seats), starts_itself=True, challenge=True)


def decline(table: Table, now: float, user: int) -> Table:
    """One refusal ends a challenge. Its host withdraws it in the same way."""
    table.require(Phase.LOBBY)
    if not table.challenge or all(seat.user != user for seat in table.seats):
        raise Denied("challenge-not-yours")
    ending = Ending.CANCELLED if user == table.host else Ending.DECLINED
    return table.revised(changed_at=now, phase=Phase.CLOSED, ending=ending)
