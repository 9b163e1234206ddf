"""Finding a game: the lobbies that suit someone, those that start by themselves, and challenges."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.tables import consent, play
from bot.tables.model import Denied, Ending, Pace, Person, Phase, Seat, Table

CALLS_A_DAY = 3
FEW_HOURS = 3
# Seconds after its last change, when a lobby's people can no longer be expected to be there.
_STALE_AFTER = {Pace.LIVE: 15 * 60, Pace.CASUAL: 60 * 60, Pace.RELAXED: 60 * 60}


class Wish(NamedTuple):
    """What someone wants to be called to, and until what wall time. None is always."""

    families: tuple[str, ...] = ()
    ends_at: float | None = None


def free_seats(table: Table) -> int:
    return table.seats.count(Seat()) if table.phase is Phase.LOBBY else 0


def _suits(table: Table, now: float, user: int) -> bool:
    if table.phase is not Phase.LOBBY or table.place.lost_at is not None or table.challenge:
        return False
    if any(seat.user == user for seat in table.seats):
        return True
    needs_nobody_there = table.starts_itself and table.pace is Pace.RELAXED
    fresh = needs_nobody_there or now - table.changed_at < _STALE_AFTER[table.pace]
    return fresh and free_seats(table) > 0


def suiting(
    lobbies: Iterable[Table], now: float, user: int, favourite: str, channel: int | None
) -> list[Table]:
    """Best first: their own seat, then their game, this channel, the fullest and the oldest."""

    def drawbacks(table: Table) -> tuple[int, ...]:
        own = (table.seat_of(user) is None, all(seat.user != user for seat in table.seats))
        near = (table.game_key != favourite, table.place.channel != channel)
        return (*own, *near, free_seats(table), table.number)

    return sorted((table for table in lobbies if _suits(table, now, user)), key=drawbacks)


def is_ready(table: Table) -> bool:
    """Full, with nobody left to agree, and where its people can see it."""
    full = all(seat.person or seat.computer for seat in table.seats)
    in_sight = table.place.lost_at is None
    return table.starts_itself and full and in_sight and not consent.awaited(table)


def may_start(table: Table, user: int) -> bool:
    """Anyone seated may start a lobby that would have started without its host."""
    return user == table.host or (table.starts_itself and not table.challenge)


def start_now(table: Table, now: float, user: int) -> Table:
    table.require(Phase.LOBBY)
    table.own_seat(user)
    if not may_start(table, user):
        raise Denied("host-only")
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
