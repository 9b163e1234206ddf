"""Opening a lobby."""

from collections.abc import Mapping

from bot.store import finding
from bot.tables import lobby
from bot.tables.model import Pace, Place, Table
from bot.usecases.house import Asker, House


async def plan_lobby(
    house: House,
    asker: Asker,
    place: Place,
    game_key: str,
    *,
    seats: int | None = None,
    options: Mapping[str, int] | None = None,
    pace: Pace | None = None,
) -> Table:
    """The lobby that `open_lobby` would be given. Refuses what that would, and saves nothing."""
    host, now = asker.id, house.clock.now()
    await house.database.read(finding.check_room, asker.guild, place.channel or 0, host)
    table = lobby.open_lobby(game_key, asker.person, asker.guild, place, now)
    table = lobby.resize(table, now, host, len(table.seats) if seats is None else seats)
    asked = {**table.options, **(options or {})}
    chosen = [o.key for o in table.game.options if not o.numeric and asked.get(o.key)]
    return lobby.set_switches(table, now, host, chosen)._replace(pace=pace or table.pace)


async def open_lobby(house: House, planned: Table) -> Table:
    return await house.tables.create(planned)
