"""Which table someone means when they ask for the rules."""

from bot.tables.model import Table
from bot.usecases import finding
from bot.usecases.house import Asker, House


async def table_here(
    house: House, asker: Asker, channel: int | None, game_key: str = ""
) -> Table | None:
    """Of those that they sit at in this channel, and of that game if named, the last to change."""
    if asker.server is None:
        return None
    here = (t for t in await finding.own_tables(house, asker) if t.place.channel == channel)
    meant = (table for table in here if game_key in ("", table.game_key))
    return max(meant, key=lambda table: table.changed_at, default=None)
