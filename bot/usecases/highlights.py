"""What brings people back to the standings: their own place, a rival, the week and the season."""

from bot.standings.boards import ALL_GAMES
from bot.standings.highlights import Climb, HeadToHead, Podium, Week
from bot.store import habits, highlights
from bot.usecases.house import Asker, House
from bot.usecases.standings import board_for


async def opening(house: House, asker: Asker, game: str, period: str) -> tuple[str, int]:
    """The game, which is this season's most played unless one is named, and the reader's page."""
    season = (await house.settings.of_server(asker.guild)).season
    game = game or await house.database.read(habits.most_played, asker.guild, season) or ALL_GAMES
    board = await board_for(house, asker.guild, game, period)
    return game, await house.database.read(highlights.page_of, board, asker.id)


async def way_up(house: House, asker: Asker, game: str, period: str, seats: int = 0) -> Climb:
    board = (await board_for(house, asker.guild, game, period))._replace(seats=seats)
    return await house.database.read(highlights.way_up, board, asker.id)


async def head_to_head(house: House, asker: Asker, other: int) -> HeadToHead:
    return await house.database.read(highlights.head_to_head, asker.guild, asker.id, other)


async def week(house: House, guild: int, monday: int) -> Week:
    return await house.database.read(highlights.week, guild, monday)


async def podium(house: House, guild: int, season: int) -> Podium:
    return await house.database.read(highlights.podium, guild, season)
