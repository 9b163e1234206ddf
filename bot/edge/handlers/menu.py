"""What a player finds under More: shouts, the pace, the stand-in and resigning."""

from functools import partial

from bot.edge.request import Request, one_of
from bot.edge.routes import Ack, Routes
from bot.screens.ids import make_id
from bot.screens.panel import confirm_screen, more_screen
from bot.screens.position import title_of
from bot.tables import absence
from bot.tables.model import Mode, Pace
from bot.usecases import leaving, playing

routes = Routes()


@routes.on("more", ack=Ack.REPLY)
async def more(request: Request, table_id: str) -> None:
    table, seat = await leaving.own_seat(request.house, request.asker, table_id)
    await request.say(partial(more_screen, table, seat))


@routes.on("pace")
async def vote_pace(request: Request, table_id: str) -> None:
    pace, words = one_of(request.value, list(Pace)), request.words
    table = await leaving.vote_pace(request.house, request.asker, table_id, pace)
    settled = words("pace-now", pace=words(f"pace-{table.pace}"))
    told = words("pace-voted") if table.proposed_pace else settled
    if absence.faster_pace_proposed(table):
        told += " " + words("pace-faster", minutes=absence.FASTER_PACE_WITHIN // 60)
    await request.show(lambda _: [told])


@routes.on("shout")
async def shout(request: Request, table_id: str) -> None:
    await playing.shout(request.house, request.asker, table_id, request.value)
    await request.conclude("shout-sent")


@routes.on("stand-in")
async def call_stand_in(request: Request, table_id: str) -> None:
    table = await leaving.call_stand_in(request.house, request.asker, table_id)
    await request.conclude("stand-in-voted" if table.stand_in_votes else "stand-in-called")


@routes.on("claim", ack=Ack.REPLY)
async def claim_win(request: Request, table_id: str) -> None:
    await leaving.claim_win(request.house, request.asker, table_id)
    await request.conclude("claimed")


@routes.on("resign")
async def ask_to_resign(request: Request, table_id: str) -> None:
    table, _ = await leaving.own_seat(request.house, request.asker, table_id)
    words = request.words
    key = "resign-question" if table.mode is Mode.NORMAL else f"resign-question-{table.mode}"
    question = words(key, table=title_of(table, request.reader))
    if table.series.number < table.series.best_of:
        question += f" {words('series-resign')}"
    yes = make_id("resign-yes", table.id)
    await request.show(partial(confirm_screen, question, words("button-resign"), yes))


@routes.on("resign-yes")
async def resign(request: Request, table_id: str) -> None:
    await leaving.resign(request.house, request.asker, table_id)
    await request.conclude("resigned")


@routes.on("dismiss")
async def dismiss(request: Request) -> None:
    await request.conclude("dismissed")
