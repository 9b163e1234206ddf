"""The buttons of entrants and onlookers."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.edge.delivery.panels import Panel
from bot.edge.handlers.seating import open_panel
from bot.edge.request import Request, whole_number
from bot.edge.rest import Failed, attempt
from bot.edge.routes import Ack, Routes
from bot.screens.ids import make_id
from bot.screens.panel import confirm_screen
from bot.screens.tournaments.board import rules_screen
from bot.screens.tournaments.bracket import bracket_screen
from bot.screens.tournaments.entrant import entry_screen, match_screen, watch_screen
from bot.screens.tournaments.honours import export_screen
from bot.tables.model import Denied
from bot.tournaments.model import Event
from bot.usecases.tournaments import entering, finding, showing

routes = Routes()


async def _event(request: Request, event_id: str) -> Event:
    return await finding.event(request.house, request.asker, event_id)


async def _show_entry(request: Request, event: Event) -> None:
    await request.show(
        partial(entry_screen, event, request.user, showing.now(request.house, event.guild))
    )


@routes.on("cup-enter", ack=Ack.REPLY)
async def enter(request: Request, event_id: str) -> None:
    await _show_entry(request, await entering.enter(request.house, request.asker, event_id))


@routes.on("cup-ask")
async def ask(request: Request, event_id: str) -> None:
    partner = request.named(request.value).id
    await _show_entry(request, await entering.ask(request.house, request.asker, event_id, partner))


async def _take_down(request: Request) -> None:
    """An invitation that has been answered."""
    with suppress(Failed):
        if request.interaction.message:
            await attempt(request.interaction.message.delete())


@routes.on("cup-accept", ack=Ack.REPLY)
async def accept(request: Request, event_id: str, asker: str) -> None:
    event = await entering.accept(request.house, request.asker, event_id, whole_number(asker))
    await _show_entry(request, event)
    await _take_down(request)


@routes.on("cup-decline", ack=Ack.REPLY)
async def decline(request: Request, event_id: str, asker: str) -> None:
    await entering.decline(request.house, request.asker, event_id, whole_number(asker))
    await request.conclude("cup-declined")
    await _take_down(request)


@routes.on("cup-leave", ack=Ack.REPLY)
async def leave(request: Request, event_id: str) -> None:
    event, words = await _event(request, event_id), request.words
    event.require_live()
    event.own_entry(request.user)
    if event.entering:
        await entering.withdraw(request.house, request.asker, event_id)
        await request.conclude("cup-you-left")
    else:
        question, yes = words("cup-ask-withdraw"), make_id("cup-leave-yes", event.id)
        await request.say(partial(confirm_screen, question, words("button-cup-leave"), yes))


@routes.on("cup-leave-yes")
async def leave_for_good(request: Request, event_id: str) -> None:
    await entering.withdraw(request.house, request.asker, event_id, sure=True)
    await request.conclude("cup-you-left")


@routes.on("cup-mine", ack=Ack.REPLY)
async def mine(request: Request, event_id: str) -> None:
    event = await _event(request, event_id)
    tables = await finding.open_tables(request.house, event)
    now = showing.now(request.house, event.guild)
    await request.show(partial(match_screen, event, request.user, tables, now))


@routes.on("cup-here")
async def here(request: Request, event_id: str) -> None:
    tapped = Panel(request.token, None, None, request.channel, request.language)
    request.panels.expect(event_id, request.user, tapped)
    try:
        _, table = await entering.appear(request.house, request.asker, event_id)
    except Denied as denied:
        if denied.key != "cup-no-tie":
            raise
        table = None
    if table and table.place.channel == request.channel:
        open_panel(request, table)
    else:
        await mine(request, event_id)


@routes.on("cup-rules", ack=Ack.REPLY)
async def rules(request: Request, event_id: str) -> None:
    await request.say(partial(rules_screen, await _event(request, event_id)))


@routes.on("cup-bracket", ack=Ack.REPLY)
async def bracket(request: Request, event_id: str) -> None:
    event = await _event(request, event_id)
    await request.say(partial(bracket_screen, event, request.user, None, False))


@routes.on("cup-page")
async def turn_page(request: Request, event_id: str, page: str, text: str) -> None:
    event = await _event(request, event_id)
    await request.show(
        partial(bracket_screen, event, request.user, whole_number(page), text == "1")
    )


@routes.on("cup-watch", ack=Ack.REPLY)
@routes.on("cup-watching")
async def watch(request: Request, event_id: str, page: str = "0") -> None:
    event = await _event(request, event_id)
    tables = await finding.open_tables(request.house, event)
    await request.show(partial(watch_screen, event, whole_number(page), tables))


@routes.on("cup-export", ack=Ack.REPLY)
async def export(request: Request, event_id: str) -> None:
    event = await _event(request, event_id)
    files = await asyncio.to_thread(export_screen, event, request.reader)
    await request.say(lambda _: files)
