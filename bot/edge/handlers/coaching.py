"""The coach's buttons: Hint, Review and Try again."""

from functools import partial

from bot.edge.handlers.seating import open_panel, playing
from bot.edge.request import Request, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.review import review_screen
from bot.usecases import coaching

routes = Routes()


@routes.on("hint")
async def hint(request: Request, table_id: str) -> None:
    async with playing(request, table_id):
        found = await coaching.hint(request.house, request.asker, table_id)
        if panel := request.panels.get(table_id, request.user):
            panel.hint, panel.armed = found, None


@routes.on("review", ack=Ack.REPLY)
async def review(request: Request, table_id: str) -> None:
    await review_page(request, table_id, "0")


@routes.on("review-page")
async def review_page(request: Request, table_id: str, page: str) -> None:
    number = whole_number(page)
    table, found = await coaching.review(request.house, request.asker, table_id)
    await request.show(partial(review_screen, table, found, number))


@routes.on("retry", ack=Ack.REPLY)
async def try_again(request: Request, table_id: str, place: str) -> None:
    table = await coaching.try_again(request.house, request.asker, table_id, whole_number(place))
    open_panel(request, table)
