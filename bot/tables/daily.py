"""The daily Cruce: the same private match for everyone."""

import hmac

from bot.tables import lobby, play
from bot.tables.model import Ending, Mode, Person, Place, Table
from engine.tricks.cruce import Cruce, daily_parts


def daily_seed(secret: str, day: int) -> str:
    return hmac.digest(secret.encode(), f"daily {day}".encode(), "sha256").hex()


def open_daily(person: Person, guild: int, level: str, day: int, secret: str, now: float) -> Table:
    table = lobby.open_lobby(Cruce.key, person, guild, Place(), now)
    table = table._replace(seed=daily_seed(secret, day), level=level, day=day)
    return play.start(table, now, person.id, Mode.DAILY)


def score_of(table: Table) -> int:
    """Giving up scores nothing, or resigning while ahead would pay."""
    return sum(parts_of(table))


def parts_of(table: Table) -> tuple[int, ...]:
    if table.ending is not Ending.PLAYED:
        return ()
    seat = table.people[0]
    return daily_parts(table.match.state.score, table.side_of(seat), won=table.won(seat))
