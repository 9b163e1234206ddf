"""The advisory locks that keep writes apart. Each ends with its transaction.

A one-number key is a server's id. Two-number keys that begin with `APPLICATION_ID` are the rest.
"""

from bot.store.connection import Connection
from bot.store.schema import APPLICATION_ID

WRITES = f"{APPLICATION_ID}, 0"
IN_USE = f"{APPLICATION_ID}, 1"  # shared by every running bot, for as long as it is connected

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
