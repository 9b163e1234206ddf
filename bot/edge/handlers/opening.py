"""Opening a table: by a game's command, or as a rematch. And moving one that lost its channel."""

import asyncio
from contextlib import nullcontext, suppress
from functools import partial

from bot.edge.handlers._places import FOR_THREADS as FOR_THREADS
from bot.edge.handlers._places import IN_A_CHANNEL as IN_A_CHANNEL
from bot.edge.handlers._places import place_here, place_or_why_not
from bot.edge.handlers.seating import await_panel, clicked_table, open_panel, playing
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens._rematch import rematch_screen
from bot.tables.model import Denied, Pace, Table
from bot.tables.terms import RulesClash
from bot.usecases import opening, showing
from bot.usecases import rematch as rematches
from engine.games import FAMILIES

routes = Routes()

_CHECK_WAIT = 1.0


async def _new_lobby(request: Request) -> Table:
    place, asked = await place_here(request), request.options
    family = request.data["name"]
    styles = [game.key for game in FAMILIES[family]]
    rules = {option.key for game in FAMILIES[family] for option in game.options}
    try:
        return await opening.plan_lobby(
            request.house,
            request.asker,
            place,
            one_of(asked["style"], styles) if "style" in asked else family,
            seats=whole_number(asked["seats"]) if "seats" in asked else None,
            options={key: _rule_value(asked[key]) for key in asked if key in rules},
            pace=one_of(asked["pace"], list(Pace)) if "pace" in asked else None,
        )
    except RulesClash as clash:
        rule = request.words(f"option-{clash.rule}", value=_rule_value(asked[clash.rule]))
        raise Denied(clash.key, rule=rule) from None


def _rule_value(given: object) -> int:
    return int(given) if isinstance(given, bool) else whole_number(given)


@routes.on(*(f"/{family}" for family in FAMILIES), ack=Ack.OWN)
async def open_table(request: Request) -> None:
    table = None
    # A refusal can be private only if it comes first. A slow disk must not delay the promise.
    with suppress(TimeoutError):
        table = await asyncio.wait_for(_new_lobby(request), _CHECK_WAIT)
    await request.promise(private=False)
    table = table or await _new_lobby(request)
    request.public.lend(table.id, request.token, None)
    await opening.open_lobby(request.house, table)


@routes.on("rematch")
async def rematch(request: Request, table_id: str, new_teams: str) -> None:
    place = await place_or_why_not(request)
    table = await rematches.rematch(
        request.house, request.asker, table_id, place, new_teams=new_teams == "1"
    )
    await request.say(partial(rematch_screen, table, request.user, new_teams == "1"))
    if not table.started:
        await_panel(request, table)


@routes.on("teams")
async def choose_teams(request: Request, table_id: str, new_teams: str) -> None:
    await clicked_table(request, table_id)
    new = new_teams == "1"
    table = await rematches.choose_teams(request.house, request.asker, table_id, new_teams=new)
    if request.from_private:
        await request.show(partial(rematch_screen, table, request.user, new))


@routes.on("take-seat")
async def take_seat(request: Request, table_id: str) -> None:
    open_panel(request, await rematches.take_kept_seat(request.house, request.asker, table_id))


@routes.on("here")
async def move_here(request: Request, table_id: str) -> None:
    in_match = (await request.table(table_id)).started
    async with playing(request, table_id) if in_match else nullcontext():
        place = await place_here(request)
        await showing.move_to(request.house, request.asker, table_id, place)
    await request.tell(request.words("table-moved"))
