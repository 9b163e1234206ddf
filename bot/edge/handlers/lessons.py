"""`/learn`."""

from functools import partial

from bot.edge.handlers.seating import open_panel
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.lessons import lesson_screen, which_lesson_screen
from bot.usecases import coaching
from engine.coach.lessons import LESSONS

routes = Routes()


@routes.on("/learn", "learn", ack=Ack.REPLY)
async def learn(request: Request) -> None:
    if game := request.options.get("game"):
        await step(request, game, "0")
    else:
        await request.say(which_lesson_screen)


@routes.on("lesson-of")
async def chosen(request: Request) -> None:
    await step(request, request.value, "0")


@routes.on("lesson")
async def step(request: Request, game: str, number: str) -> None:
    game, name = one_of(game, LESSONS), request.person.name
    await request.show(partial(lesson_screen, game, whole_number(number), name))


@routes.on("first-practice")
async def practise(request: Request, game: str) -> None:
    open_panel(request, await coaching.first_practice(request.house, request.asker, game))
