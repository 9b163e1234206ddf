"""The keys of the advisory locks, and the locks that keep writes apart.

A one-number key is a server's id. The rest have two numbers.
"""

from bot.store.connection import Connection
from bot.store.schema import APPLICATION_ID

WRITES = f"{APPLICATION_ID}, 0"
IN_USE = f"{APPLICATION_ID}, 1"  # shared by every running bot, for as long as it is connected

CLAIMING = f"{APPLICATION_ID}, 2"
SETTING_UP = f"{APPLICATION_ID}, 3"
# First numbers, to which a shard or a count is the second.
SHARD, SHARD_COUNT = APPLICATION_ID + 1, APPLICATION_ID + 2

_PATIENCE = "SELECT set_config('lock_timeout', ?, true)"
_EVERYWHERE = f"{_PATIENCE}, pg_advisory_xact_lock({WRITES})"
_IN_A_SERVER = f"{_PATIENCE}, pg_advisory_xact_lock_shared({WRITES}), pg_advisory_xact_lock(?)"


def be_alone(db: Connection, guild: int | None, seconds: float) -> None:
    """In that server, or with None in all of them. Waits that long at most; with 0, for ever."""
    patience = round(1000 * seconds)
    if guild is None:
        db.execute(_EVERYWHERE, (patience,))
    else:
        db.execute(_IN_A_SERVER, (patience, guild))
