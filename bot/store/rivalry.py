"""How the same sides have fared against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import TypeAlias

Side: TypeAlias = frozenset[int]  # its people; all the sides with none count as one

_SEATS_IN_THEIR_MATCHES = """
    SELECT seats.result, seats.side, seats.user, seats.rank
    FROM outcomes AS theirs
    JOIN results ON results.id = theirs.result
    JOIN outcomes AS seats ON seats.result = theirs.result
    WHERE theirs.user = ? AND results.guild = ? AND results.game = ? AND results.void = 0
    AND EXISTS (SELECT 1 FROM outcomes WHERE user = ? AND result = theirs.result)
    ORDER BY theirs.result
"""


def wins(db: Connection, guild: int, game: str, sides: Iterable[Side]) -> Counter[Side]:
    """Over this server's matches of the game in which the same people were grouped the same way."""
    wanted = {side for side in sides if side}
    users = sorted(user for side in wanted for user in side)
    found = Counter[Side]()
    if not users:
        return found
    rows = db.execute(_SEATS_IN_THEIR_MATCHES, (users[0], guild, game, users[-1]))
    for _, seats in groupby(rows, itemgetter(0)):
        people: dict[int, Side] = defaultdict(frozenset)
        best = set()
        for _, side, user, rank in seats:
            people[side] |= set() if user is None else {user}
            if rank == 0:
                best.add(side)
        if set(filter(None, people.values())) == wanted:
            found.update({people[side] for side in best})
    return found
