"""How often one person may have another mentioned."""

from bot.store import invitations
from bot.store.database import Transaction
from bot.tables.model import Denied, Table
from bot.tables.schedule import DAY

# In a day, in one server. An invitation that is taken up clears those between the two.
_LIMITS = {"between": 3, "sent": 30, "received": 10}


def count_invitations(db: Transaction, before: Table | None, after: Table, wall: float) -> Table:
    """Past a limit a host is refused, while a rematch holds the seat without a mention."""
    was_invited = {seat.user for seat in before.seats if seat.invited} if before else set()
    for user in after.players & was_invited:
        invitations.taken_up(db, after.guild, after.host, user)
    for number, seat in enumerate(after.seats):
        if not (seat.invited and seat.user) or seat.user in was_invited:
            continue
        invitations.drop_before(db, wall - DAY)
        counts = invitations.counts(db, after.guild, after.host, seat.user)
        reached = [kind for kind, n in zip(_LIMITS, counts, strict=True) if n >= _LIMITS[kind]]
        if not reached:
            invitations.add(db, after.guild, after.host, seat.user, wall)
        elif before:
            raise Denied(f"limit-invitations-{reached[0]}", limit=_LIMITS[reached[0]])
        else:
            after = after.with_seat(number, invited=False)
    return after
