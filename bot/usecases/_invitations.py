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
        if reached := count_mention(db, after.guild, after.host, seat.user, wall):
            if before or after.challenge:
                raise Denied(f"limit-invitations-{reached}", limit=_LIMITS[reached])
            after = after.with_seat(number, invited=False)
    return after


def count_mention(db: Transaction, guild: int, sender: int, receiver: int, wall: float) -> str:
    """Counts it, or else returns the limit that it would pass."""
    invitations.drop_before(db, wall - DAY)
    counts = invitations.counts(db, guild, sender, receiver)
    for (kind, limit), count in zip(_LIMITS.items(), counts, strict=True):
        if count >= limit:
            return kind
    invitations.add(db, guild, sender, receiver, wall)
    return ""
