"""The bot, put together."""

from bot.database_url import Location, location_of
from bot.edge.client import Trucobot
from bot.shards import Shards


def create_bot(database: Location | str, shards: Shards | None = None) -> Trucobot:
    """The real client, not yet logged in, on an SQLite file or a `postgresql://` URL.

    The database is opened, or made, when it logs in. With no `shards` it serves them all.
    """
    return Trucobot(location_of(database), shards)
