"""`/hand` and `/tables`."""

from bot.edge.handlers.seating import open_panel
from bot.edge.request import Request
from bot.edge.routes import Routes
from bot.screens.finding import tables_screen, which_table_screen
from bot.screens.notices import stranded_lobbies
from bot.tables.model import Table
from bot.usecases import finding

routes = Routes()


async def own_tables(request: Request) -> list[Table]:
    own = await finding.own_tables(request.house, request.asker)
    for table in own:
        request.public.tapped(table)
    return own


@routes.on("/hand")
async def hand(request: Request) -> None:
    own = await own_tables(request)
    if not any(table.started for table in own) and (offer := stranded_lobbies(own, request.reader)):
        await request.say(lambda _: offer)
        return
    started = await finding.own_matches(request.house, request.asker)
    if len(started) == 1:
        open_panel(request, started[0])
    else:
        await request.say(lambda reader: which_table_screen(started, request.user, reader))


@routes.on("hand-at")
async def hand_at(request: Request) -> None:
    open_panel(request, await request.table(request.value))


@routes.on("/tables")
async def tables(request: Request) -> None:
    own, lobbies = (
        await own_tables(request),
        await finding.open_lobbies(request.house, request.asker),
    )
    others = [table for table in lobbies if request.sees(table.place.channel)]
    await request.say(
        lambda reader: [
            *tables_screen(own, others, request.user, reader),
            *stranded_lobbies(own, reader),
        ]
    )
