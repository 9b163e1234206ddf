"""Going on to a series' next match."""

from bot.edge.delivery.panels import Panel
from bot.edge.handlers.seating import clicked_table
from bot.edge.request import Request
from bot.edge.routes import Routes
from bot.usecases import series

routes = Routes()


@routes.on("next-match")
async def next_match(request: Request, table_id: str) -> None:
    await clicked_table(request, table_id)
    table = await series.next_match(request.house, request.asker, table_id)
    table.own_seat(request.user)
    tapped = Panel(request.token, None, None, request.channel, request.language)
    request.panels.add_below(table, request.user, tapped)
