"""Taking a computer's seat."""

from functools import partial

from bot.edge._rewording import reword
from bot.edge.handlers.seating import offered_kept_seat
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.newcomers import answered_screen, which_seat_screen
from bot.usecases import newcomers

routes = Routes()


@routes.on("ask-seat", ack=Ack.REPLY)
async def ask_for_a_seat(request: Request, table_id: str) -> None:
    if not await offered_kept_seat(request, await request.table(table_id)):
        table, seats = await newcomers.seats_offered(request.house, request.asker, table_id)
        await request.say(partial(which_seat_screen, table, seats))


@routes.on("pick-seat")
async def pick_seat(request: Request, table_id: str) -> None:
    await newcomers.ask(request.house, request.asker, table_id, whole_number(request.value))
    await request.conclude("seat-asked")


@routes.on("seat-answer")
async def answer(request: Request, table_id: str, newcomer: str, said: str) -> None:
    yes = one_of(said, ("yes", "no")) == "yes"
    table, asked, stands = await newcomers.answer(
        request.house, request.asker, table_id, whole_number(newcomer), yes=yes
    )
    await reword(request, table, partial(answered_screen, table, asked, stands))
