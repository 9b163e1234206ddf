"""Opening a lobby."""

from bot.tables import lobby
from bot.tables.model import Denied, Pace, Place, Table
from bot.tables.terms import as_asked
from bot.usecases import _room, usual_tables
from bot.usecases.house import Asker, House
from engine.game import Options
from engine.games import FAMILIES, GAMES


async def plan_lobby(
    house: House,
    asker: Asker,
    place: Place,
    game: str,
    *,
    seats: int | None = None,
    options: Options | None = None,
    pace: Pace | None = None,
) -> Table:
    """The lobby that `open_lobby` would be given. Refuses what that would, and saves nothing.

    `game` is a family, for the usual table of this person here, or else one of its styles.
    """
    if game not in FAMILIES and game not in GAMES:
        raise Denied("bad-choice")
    family, style = (game, "") if game in FAMILIES else (GAMES[game].family, game)
    terms = as_asked(await usual_tables.for_host(house, asker, family), style, seats, options)
    await _room.require_room(house, asker.guild, place.channel or 0, asker.id)
    table = lobby.open_lobby_on(
        terms, asker.person, asker.guild, place, house.clocks.now(asker.guild)
    )
    return table._replace(pace=pace or table.pace)


async def open_lobby(house: House, planned: Table) -> Table:
    return await _room.create(house, planned)
