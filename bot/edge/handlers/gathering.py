"""`/play`, and challenges."""

from functools import partial

from bot.edge.delivery.panels import Panel
from bot.edge.handlers._places import place_here, place_or_why_not
from bot.edge.handlers.seating import await_panel, clicked_table, open_panel
from bot.edge.request import Request
from bot.edge.rest import ORIGINAL
from bot.edge.routes import Routes
from bot.screens.finding import link_to
from bot.screens.gathering import seat_found_screen
from bot.tables.model import Person, Table
from bot.usecases import gathering

routes = Routes()


@routes.on("/play")
async def play(request: Request) -> None:
    asked = request.options
    game = str(asked.get("game", ""))
    if asked.keys() & {"against", "and_against", "partner"}:
        rivals = [request.named(asked[key]) for key in ("against", "and_against") if key in asked]
        partner = request.named(asked["partner"]) if "partner" in asked else None
        await _challenge(request, rivals, partner, game)
        return
    place = await place_or_why_not(request)
    table = await gathering.find_a_seat(request.house, request.asker, place, game, request.sees)
    if table.started:
        open_panel(request, table)
        return
    await request.say(partial(seat_found_screen, table, request.user))
    await _panel_follows(request, table)


async def _panel_follows(request: Request, table: Table) -> None:
    """When the match starts, their hand comes below the table and this reply is deleted."""
    reply = Panel(request.token, ORIGINAL, request.reply_id, request.channel, "", begun=True)
    await_panel(request, table)
    if panel := request.panels.get(table.id, request.user):
        panel.replaces.append(reply)
    if (await request.table(table.id)).started:
        request.panels.refresh(table.id, request.user)


@routes.on("play-now")
async def play_now(request: Request, table_id: str) -> None:
    place = await place_or_why_not(request)
    open_panel(request, await gathering.play_now(request.house, request.asker, table_id, place))


@routes.on("/Challenge")
async def challenge_member(request: Request) -> None:
    await _challenge(request, [request.named(request.data.get("target_id"))], None, "")


async def _challenge(
    request: Request, rivals: list[Person], partner: Person | None, game: str
) -> None:
    place = await place_here(request)
    table = await gathering.challenge(request.house, request.asker, place, rivals, partner, game)
    await request.tell(request.words("challenge-sent", table=link_to(table, request.reader)))
    await _panel_follows(request, table)


@routes.on("decline")
async def decline(request: Request, table_id: str) -> None:
    await clicked_table(request, table_id)
    await gathering.decline(request.house, request.asker, table_id)
