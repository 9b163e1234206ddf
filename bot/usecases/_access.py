"""Which tables a person may know about, and so ask to change."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from bot.tables.model import Denied, Table
from bot.usecases.house import Asker, House

P = ParamSpec("P")


async def known_table(house: House, asker: Asker, table_id: str) -> Table:
    """One of this server's, or else one that they sit at."""
    table = await house.tables.get(table_id)
    if table.private or asker.server is None:
        known = table.seat_of(asker.id) is not None
    else:
        known = table.guild == asker.server
    if not known:
        raise Denied("no-such-table")
    return table


async def act(
    house: House,
    asker: Asker,
    table_id: str,
    step: Callable[Concatenate[Table, float, int, P], Table],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Table:
    """Commits a step that takes the table, the time and the user who asks for it."""
    await known_table(house, asker, table_id)
    return await house.tables.change(table_id, step, asker.id, *args, **kwargs)
