"""`/standings` and `/stats`."""

from functools import partial

from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Routes
from bot.screens.standings import BOARD_GAMES, Asked, standings_screen
from bot.screens.stats import stats_screen
from bot.standings.boards import ALL_GAMES
from bot.usecases import names, standings
from bot.usecases.tournaments import finding
from engine.games import GAMES

routes = Routes()

_LAST_PAGE = 100_000


@routes.on("board")
async def board(
    request: Request, game: str, period: str, pairs: str, page: str = "0", seats: str = "0"
) -> None:
    game, number, size = one_of(game, BOARD_GAMES), whole_number(page), whole_number(seats)
    if game == ALL_GAMES or size not in GAMES[game].seat_counts:
        size = 0
    asked = Asked(game, period, pairs == "1", min(number, _LAST_PAGE), size)
    found, season = await standings.page(
        request.house, request.asker, game, period, asked.page, pairs=asked.pairs, seats=size
    )
    await request.show(partial(standings_screen, asked, found, season))


@routes.on("/standings")
async def show_standings(request: Request) -> None:
    asked = request.options
    await board(request, asked.get("game", ALL_GAMES), asked.get("period", "season"), "0")


@routes.on("board-game")
async def other_game(
    request: Request, _game: str, period: str, pairs: str, _page: str, seats: str = "0"
) -> None:
    await board(request, request.value, period, pairs, seats=seats)


@routes.on("board-period")
async def other_period(
    request: Request, game: str, _period: str, pairs: str, _page: str, seats: str = "0"
) -> None:
    await board(request, game, request.value, pairs, seats=seats)


@routes.on("board-seats")
async def other_seats(
    request: Request, game: str, period: str, pairs: str, _page: str, _seats: str = "0"
) -> None:
    await board(request, game, period, pairs, seats=request.value)


@routes.on("/stats")
async def stats(request: Request) -> None:
    asked = request.options.get("player")
    person = request.named(asked, even_a_bot=True) if asked else request.person
    await names.noticed(request.house, request.guild, person)
    found = await standings.stats(request.house, request.guild, person.id)
    titles = await finding.titles(request.house, request.guild, person.id)
    await request.say(partial(stats_screen, person.name, found, titles=titles))
