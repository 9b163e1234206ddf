"""Reading a server's standings."""

from collections.abc import Sequence

from bot.standings.boards import (
    ALL_TIME,
    Board,
    Line,
    Page,
    Stats,
    day_of,
    period_keys,
    season_key,
)
from bot.store import standings
from bot.tables.model import Denied
from bot.usecases.house import Asker, House


async def page(
    house: House,
    asker: Asker,
    game: str,
    period: str,
    number: int = 0,
    *,
    pairs: bool = False,
    seats: int = 0,
) -> tuple[Page, int]:
    """`period` is one of PERIODS, or an earlier season's key. Also returns the present season."""
    season = (await house.settings.of_server(asker.guild)).season
    board = (await board_for(house, asker.guild, game, period))._replace(pairs=pairs, seats=seats)
    return await house.database.read(standings.page, board, number, asker.id), season


async def board_for(house: House, guild: int, game: str, period: str) -> Board:
    season = (await house.settings.of_server(guild)).season
    periods = period_keys(day_of(house.clock.wall()), season)
    periods |= {key: key for key in map(season_key, range(1, season))}
    if period not in periods:
        raise Denied("bad-choice")
    return Board(guild, game, periods[period])


async def stats(house: House, guild: int, user: int) -> Stats:
    return await house.database.read(standings.stats, guild, user)


async def export(
    house: House, guild: int, games: Sequence[str]
) -> list[tuple[str, str, list[Line]]]:
    """Each game's lines, for all time and for every season."""
    seasons = range((await house.settings.of_server(guild)).season, 0, -1)
    return [
        (game, period, await house.database.read(standings.whole, Board(guild, game, period)))
        for period in (ALL_TIME, *map(season_key, seasons))
        for game in games
    ]
