"""`/standings` and `/stats`."""

from functools import partial

from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Routes
from bot.screens.standings import BOARD_GAMES, Asked, standings_screen
from bot.screens.stats import stats_screen
from bot.standings.boards import ALL_GAMES
from bot.usecases import standings

routes = Routes()

_LAST_PAGE = 100_000


@routes.on("board")
async def board(request: Request, game: str, period: str, pairs: str, page: str = "0") -> None:
    asked = Asked(
        one_of(game, BOARD_GAMES), period, pairs == "1", min(whole_number(page), _LAST_PAGE)
    )
    found, season = await standings.page(
        request.house, request.asker, asked.game, asked.period, asked.page, pairs=asked.pairs
    )
    await request.show(partial(standings_screen, asked, found, season))


@routes.on("/standings")
async def show_standings(request: Request) -> None:
    asked = request.options
    await board(request, asked.get("game", ALL_GAMES), asked.get("period", "season"), "0")


@routes.on("board-game")
async def other_game(request: Request, _game: str, period: str, pairs: str, _page: str) -> None:
    await board(request, request.value, period, pairs)


@routes.on("board-period")
async def other_period(request: Request, game: str, _period: str, pairs: str, _page: str) -> None:
    await board(request, game, request.value, pairs)


@routes.on("/stats")
async def stats(request: Request) -> None:
    asked = request.options.get("player")
    person = request.named(asked, even_a_bot=True) if asked else request.person
    found = await standings.stats(request.house, request.guild, person.id)
    await request.say(partial(stats_screen, person.name, found))
