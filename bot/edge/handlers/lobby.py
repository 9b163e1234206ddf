"""The lobby's buttons, and the host's options."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.edge.handlers.seating import clicked_table, keep_panel, offered_kept_seat, open_panel
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.lobby import NEWCOMER, cut_form, how_to_start_screen, options_screen
from bot.tables.model import Mode, Pace, Phase, Table
from bot.usecases import lobbies, series
from engine.players import LEVELS

routes = Routes()


async def _hosted_table(request: Request, table_id: str) -> Table:
    """Discord doesn't say when a host leaves the server, so this asks when one is needed."""
    table = await clicked_table(request, table_id)
    guest = request.user != table.host and table.seat_of(request.user) is not None
    if guest and table.phase is Phase.LOBBY and await request.has_left(table.host):
        return await lobbies.host_has_gone(request.house, table_id, table.host)
    return table


@routes.on("join")
async def join(request: Request, table_id: str) -> None:
    if await offered_kept_seat(request, await clicked_table(request, table_id)):
        return
    table = await lobbies.join(request.house, request.asker, table_id)
    # If the match starts while this token lasts, the hand arrives by itself.
    keep_panel(request, table)


@routes.on("leave")
async def leave(request: Request, table_id: str) -> None:
    await clicked_table(request, table_id)
    await lobbies.leave(request.house, request.asker, table_id)


@routes.on("agree")
async def agree(request: Request, table_id: str, mark: str) -> None:
    await clicked_table(request, table_id)
    keep_panel(request, await lobbies.agree(request.house, request.asker, table_id, mark))


async def _renew_menu(request: Request, table: Table) -> None:
    if request.from_private:
        await request.show(partial(options_screen, table))


@routes.on("computer")
async def add_computer(request: Request, table_id: str) -> None:
    await _hosted_table(request, table_id)
    await _renew_menu(request, await lobbies.add_computer(request.house, request.asker, table_id))


@routes.on("cancel")
async def cancel(request: Request, table_id: str) -> None:
    await _hosted_table(request, table_id)
    await lobbies.cancel(request.house, request.asker, table_id)
    if request.from_private:
        await request.conclude("ending-cancelled")


async def _start(request: Request, table_id: str, mode: Mode, *, for_two: bool = False) -> None:
    await _hosted_table(request, table_id)
    table = await lobbies.start(request.house, request.asker, table_id, mode, for_two=for_two)
    open_panel(request, table)


@routes.on("start")
async def start(request: Request, table_id: str) -> None:
    await _hosted_table(request, table_id)
    if await lobbies.could_start_for_two(request.house, request.asker, table_id):
        await request.show(partial(how_to_start_screen, table_id))
    else:
        open_panel(request, await lobbies.start(request.house, request.asker, table_id))


@routes.on("begin")
async def begin(request: Request, table_id: str, how: str) -> None:
    await _start(request, table_id, Mode.NORMAL, for_two=one_of(how, ("two", "all")) == "two")


@routes.on("practice")
async def practise(request: Request, table_id: str) -> None:
    await _start(request, table_id, Mode.PRACTICE)


@routes.on("options")
async def options(request: Request, table_id: str) -> None:
    await _hosted_table(request, table_id)
    table = await lobbies.hosted(request.house, request.asker, table_id)
    await request.show(partial(options_screen, table))


@routes.on("set")
async def set_option(request: Request, table_id: str, setting: str) -> None:
    async with _changing(request, table_id):
        await _configure(request, table_id, setting)


@routes.on("switches")
async def set_switches(request: Request, table_id: str, mark: str) -> None:
    async with _changing(request, table_id):
        await lobbies.set_switches(request.house, request.asker, table_id, request.values, mark)


@asynccontextmanager
async def _changing(request: Request, table_id: str) -> AsyncIterator[None]:
    """Even a choice that is refused leaves the host with a current menu."""
    await _hosted_table(request, table_id)
    try:
        yield
    finally:
        if request.from_private:
            await _renew_menu(request, await lobbies.hosted(request.house, request.asker, table_id))


async def _configure(request: Request, table_id: str, setting: str) -> Table:
    at = (request.house, request.asker, table_id)
    match setting:
        case "pace":
            return await lobbies.set_pace(*at, one_of(request.value, list(Pace)))
        case "series":
            return await series.set_length(*at, whole_number(request.value))
        case "level":
            return await lobbies.set_level(*at, one_of(request.value, LEVELS))
        case "switches":
            return await lobbies.set_switches(*at, request.values)
        case "partner" if NEWCOMER in request.values:
            return await lobbies.hosted(*at)
        case "partner":
            return await lobbies.pick_partners(*at, request.values)
        case "remove":
            return await lobbies.remove(*at, request.value)
        case "invite":
            return await lobbies.invite(*at, [request.named(user) for user in request.values])
    return await lobbies.choose(*at, setting, request.values)


@routes.on("cut", ack=Ack.OWN)
async def ask_for_cut(request: Request, table_id: str) -> None:
    await request.open_form(cut_form(table_id, request.words))


@routes.on("cut-word")
async def cut(request: Request, table_id: str) -> None:
    await clicked_table(request, table_id)
    await lobbies.cut(request.house, request.asker, table_id, " ".join(request.fields))
    if request.owes_reply:
        await request.tell(request.words("cut-done"))
