"""A person's shout. It is no move: nobody's buttons go stale, and no clock is touched."""

from math import ceil

from bot.tables.model import Denied, Phase, Table
from bot.tables.play import active_seat

SHOUTS = ("luck", "nice", "dare", "wow", "oops", "thanks", "fun")
SHOUT_EVERY = 20  # seconds


def shout(table: Table, now: float, user: int, what: str) -> Table:
    seat = active_seat(table, user)
    if what not in SHOUTS:
        raise Denied("unknown-button")
    sitter = table.seats[seat]
    wait = sitter.shouted_at + SHOUT_EVERY - now
    if sitter.shout and wait > 0:
        raise Denied("shout-too-soon", seconds=ceil(wait))
    table = table.revised()
    return table.with_seat(
        seat,
        shout=what,
        shouted_at=now,
        shout_version=table.match.version,
        shout_revision=table.revision,
    )


def shouter(table: Table) -> int | None:
    """The seat whose shout is still in the air: the latest, for about a turn of the table."""
    if table.phase is not Phase.PLAYING:
        return None
    seat = max(range(len(table.seats)), key=lambda number: table.seats[number].shout_revision)
    sitter = table.seats[seat]
    moves_since = table.match.version - sitter.shout_version
    return seat if sitter.shout and moves_since < len(table.seats) else None


def only_shouted(table: Table) -> bool:
    """Whether the last change that everybody is to be shown was a shout."""
    return any(seat.shout and seat.shout_revision == table.revision for seat in table.seats)
