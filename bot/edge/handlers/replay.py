"""Replaying a finished match, and downloading its record."""

import asyncio
from functools import partial

from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens._chapters import read_through
from bot.screens.replay import eyes_for, record_screen, replay_screen
from bot.tables.model import Table
from bot.usecases import finding

routes = Routes()


async def _finished(request: Request, table_id: str) -> Table:
    table = await finding.finished_match(request.house, request.asker, table_id)
    await asyncio.to_thread(read_through, table.match)
    return table


@routes.on("replay", ack=Ack.REPLY)
async def replay(request: Request, table_id: str) -> None:
    table, user = await _finished(request, table_id), request.user
    await request.say(partial(replay_screen, table, user, eyes_for(table, user)[0], 0))


@routes.on("step")
async def step(request: Request, table_id: str, eyes: str, number: str, _button: str = "") -> None:
    table, user = await _finished(request, table_id), request.user
    eyes = one_of(eyes, eyes_for(table, user))
    await request.show(partial(replay_screen, table, user, eyes, whole_number(number)))


@routes.on("eyes")
async def other_eyes(request: Request, table_id: str, number: str) -> None:
    await step(request, table_id, request.value, number)


@routes.on("record", ack=Ack.REPLY)
async def record(request: Request, table_id: str) -> None:
    table = await finding.open_record(request.house, request.asker, table_id)
    screen = await asyncio.to_thread(record_screen, table, request.reader)
    await request.say(lambda _: screen)
