"""`/help` and `/rules`."""

from functools import partial

from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.learning import help_screen, rules_screen, table_rules_screen, which_rules_screen
from bot.usecases import table_rules
from engine.games import GAMES

routes = Routes()


@routes.on("/help")
async def show_help(request: Request) -> None:
    await request.say(help_screen)


@routes.on("privacy", ack=Ack.REPLY)
async def privacy(request: Request) -> None:
    await request.tell(request.words("privacy"))


@routes.on("/rules", "rules", ack=Ack.REPLY)
async def rules(request: Request, game: str = "", table_id: str = "") -> None:
    game, table = game or request.options.get("game", ""), None
    if table_id:
        table = await request.table(table_id)
    elif not request.message:
        table = await table_rules.table_here(request.house, request.asker, request.channel, game)
    if table:
        await request.say(partial(table_rules_screen, table, 0))
    elif game:
        await request.say(partial(rules_screen, one_of(game, GAMES), 0))
    else:
        await request.say(which_rules_screen)


@routes.on("rules-of")
async def rules_of(request: Request) -> None:
    await request.show(partial(rules_screen, one_of(request.value, GAMES), 0))


@routes.on("rules-page")
async def rules_page(request: Request, game: str, page: str, table_id: str = "") -> None:
    if table_id:
        table = await request.table(table_id)
        await request.show(partial(table_rules_screen, table, whole_number(page)))
    else:
        await request.show(partial(rules_screen, one_of(game, GAMES), whole_number(page)))
