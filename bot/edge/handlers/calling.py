"""`/call-me`, and calling people to a lobby."""

from collections.abc import Sequence
from functools import partial

from bot.edge.handlers import lobby, newcomers
from bot.edge.request import Request, one_of
from bot.edge.routes import Routes
from bot.screens.calling import call_me_screen
from bot.screens.finding import link_to
from bot.tables.gathering import Wish
from bot.usecases import calling, gathering, outreach
from engine.games import FAMILIES, GAMES

routes = Routes()


async def _show(request: Request, wish: Wish, ticked: Sequence[str] = ()) -> None:
    if role := (await outreach.of_server(request.house, request.guild)).call_role:
        await request.conclude("calling-role", role=f"<@&{role}>")
        return
    if not (ticked := wish.families or ticked):
        usual = await gathering.usual_game(request.house, request.asker)
        ticked = [usual if usual in FAMILIES else GAMES[usual].family]
    await request.show(partial(call_me_screen, wish, ticked, request.preferences.alerts == "off"))


@routes.on("/call-me")
async def call_me(request: Request) -> None:
    await _show(request, await calling.wish_of(request.house, request.asker))


@routes.on("call-me-games")
async def choose_games(request: Request) -> None:
    ticked = sorted({one_of(value, FAMILIES) for value in request.values})
    await _show(request, await calling.change_games(request.house, request.asker, ticked), ticked)


@routes.on("call-me-for")
async def call_me_for(request: Request, how_long: str, games: str) -> None:
    always = one_of(how_long, ("hours", "always")) == "always"
    wish = await calling.call_me(request.house, request.asker, games.split(","), always=always)
    await _show(request, wish)


@routes.on("stop-calls")
async def stop(request: Request) -> None:
    await calling.stop(request.house, request.asker)
    await request.conclude("calls-stopped")


@routes.on("call")
async def call(request: Request, table_id: str) -> None:
    await calling.call(request.house, request.asker, table_id)
    await request.tell(request.words("calling-sent"))


@routes.on("answer-call")
async def answer(request: Request, table_id: str) -> None:
    """Someone who answers after the start is offered a computer's seat."""
    if (await request.table(table_id)).started:
        await newcomers.ask_for_a_seat(request, table_id)
        return
    await lobby.join(request, table_id)
    table = await request.table(table_id)
    if not table.started:
        await request.tell(request.words("play-seated", table=link_to(table, request.reader)))
