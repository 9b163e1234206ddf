"""`/standings` and `/stats`."""

from functools import partial

from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Routes
from bot.screens.standings import BOARD_GAMES, Asked, standings_screen
from bot.screens.stats import stats_screen
from bot.standings.boards import ALL_GAMES, PERIODS
from bot.usecases import highlights, names, standings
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
    climb = None
    if found.lines and not asked.pairs and period in PERIODS:
        climb = await highlights.way_up(request.house, request.asker, game, period, size)
    await request.show(partial(standings_screen, asked, found, season, climb=climb))


@routes.on("/standings")
async def show_standings(request: Request) -> None:
    asked = request.options
    game, period = one_of(asked.get("game", ""), ("", *BOARD_GAMES)), asked.get("period", "season")
    game, page = await highlights.opening(request.house, request.asker, game, period)
    await board(request, game, period, "0", str(page))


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
    rivalry = None
    if person.id != request.user:
        rivalry = await highlights.head_to_head(request.house, request.asker, person.id)
    await request.say(partial(stats_screen, person.name, found, titles=titles, rivalry=rivalry))
