"""The bot, put together."""

from bot.database_url import Location, location_of
from bot.edge.client import Trucobot


def create_bot(database: Location | str) -> Trucobot:
    """The real client, not yet logged in, on an SQLite file or a `postgresql://` URL.

    The database is opened, or made, when it logs in.
    """
    return Trucobot(location_of(database))
