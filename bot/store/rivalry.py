"""How the same sides have fared against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from bot.store.connection import Connection

Side: TypeAlias = frozenset[int]  # its people; all the sides with none count as one

_SEATS_IN_THEIR_MATCHES = """
    SELECT results.table_id, seats.side, seats.user, seats.won
    FROM outcomes AS theirs
    JOIN results ON results.id = theirs.result
    JOIN outcomes AS seats ON seats.result = theirs.result
    WHERE theirs.user = ? AND results.guild = ? AND results.game = ? AND NOT results.void
    AND EXISTS (SELECT 1 FROM outcomes WHERE user = ? AND result = theirs.result)
    ORDER BY theirs.result, seats.seat
"""


def counts(
    db: Connection, guild: int, game: str, sides: Iterable[Side]
) -> Iterator[tuple[str, Counter[Side]]]:
    """This server's matches of the game in which the same people were grouped the same way,
    each with the wins up to it."""
    wanted = {side for side in sides if side}
    users = sorted(user for side in wanted for user in side)
    if not users:
        return
    found = Counter[Side]()
    rows = db.execute(_SEATS_IN_THEIR_MATCHES, (users[0], guild, game, users[-1]))
    for table_id, seats in groupby(rows, itemgetter(0)):
        people: dict[int, Side] = defaultdict(frozenset)
        winners = []
        for _, side, user, won in seats:
            people[side] |= set() if user is None else {user}
            if won:
                winners.append((side, user))
        if set(filter(None, people.values())) == wanted:
            # A computer wins nothing for partners who gave up.
            found.update({people[side] for side, user in winners if user or not people[side]})
            yield table_id, found.copy()
