"""The organiser's acts. `cup-act` gathers what one needs and asks; `cup-do` is its confirmation."""

from functools import partial

from bot.edge.handlers._places import place_here
from bot.edge.handlers.tournaments._rights import organiser
from bot.edge.request import Request, one_of, whole_number
from bot.edge.rest import Failed, attempt
from bot.edge.routes import Ack, Routes
from bot.screens.message import Reader, Screen
from bot.screens.tournaments import organiser as screens
from bot.screens.tournaments import questions
from bot.tables.model import Denied
from bot.tournaments.model import Event, Member
from bot.tournaments.organising import correctable
from bot.usecases.tournaments import finding, organising

routes = Routes()

_ABOUT_A_PLAYER = ("replace", "disqualify")


async def _organised(request: Request, event_id: str) -> Event:
    await organiser(request)
    return await finding.event(request.house, request.asker, event_id)


@routes.on("cup-organise", ack=Ack.REPLY)
@routes.on("cup-menu")
async def menu(request: Request, event_id: str) -> None:
    await request.show(partial(screens.menu_screen, await _organised(request, event_id), False))


@routes.on("cup-whom")
async def pick_player(request: Request, event_id: str, page: str, act: str) -> None:
    event, act = await _organised(request, event_id), one_of(act, _ABOUT_A_PLAYER)
    await request.show(partial(screens.whom_screen, event, whole_number(page), act))


@routes.on("cup-ties")
async def pick_tie(request: Request, event_id: str, page: str) -> None:
    event = await _organised(request, event_id)
    await request.show(partial(screens.ties_screen, event, whole_number(page)))


def _next_step(request: Request, event: Event, act: str, earlier: str, reader: Reader) -> Screen:
    picked = list(map(whole_number, request.values))
    if act != "correct":
        event.require_live()
    match act, picked:
        case (("start" | "pause" | "resume" | "cancel"), []):
            return questions.plain(event, act, reader)
        case "extend", []:
            return screens.extend_screen(event, reader)
        case "extend", [minutes]:
            return questions.extension(event, one_of(minutes, screens.EXTENSIONS), reader)
        case "disqualify", [user]:
            return questions.disqualification(event, user, reader)
        case "replace", [user] if earlier:
            return questions.replacement(event, whole_number(earlier), request.named(user), reader)
        case "replace", [user]:
            return screens.newcomer_screen(event, user, reader)
        case "correct", _ if earlier:
            return questions.correction(event, whole_number(earlier), tuple(picked), reader)
        case "correct", [tie]:
            return screens.winners_screen(event, one_of(tie, correctable(event)), reader)
    raise Denied("bad-choice")


@routes.on("cup-act")
async def step(request: Request, event_id: str, act: str, earlier: str = "") -> None:
    event = await _organised(request, event_id)
    await request.show(partial(_next_step, request, event, act, earlier))


async def _member(request: Request, user: int) -> Member:
    """A button has no room for a name, so it is asked for."""
    guild = request.interaction.guild
    try:
        found = await attempt(guild.fetch_member(user)) if guild else None
    except Failed as failure:
        if failure.passing:
            raise
        found = None
    if found is None or found.bot:
        raise Denied("cup-not-a-member")
    return Member(user, found.display_name)


@routes.on("cup-do")
async def do(
    request: Request, event_id: str, act: str, first: str = "", second: str = "", third: str = ""
) -> None:
    asked = (request.house, await organiser(request), event_id)
    match act:
        case "start":
            event = await organising.start_now(*asked)
        case "pause":
            event = await organising.pause(*asked)
        case "resume":
            lost = (await _organised(request, event_id)).lost
            here = (await place_here(request)).channel if lost else None
            event = await organising.resume(*asked, here)
        case "extend":
            minutes = one_of(whole_number(first), screens.EXTENSIONS)
            event = await organising.extend(*asked, minutes, whole_number(second))
        case "replace":
            new = await _member(request, whole_number(second))
            event = await organising.replace(*asked, whole_number(first), new)
        case "disqualify":
            event = await organising.disqualify(*asked, whole_number(first))
        case "correct":
            winners = tuple(map(whole_number, second.split(".")))
            event = await organising.correct(
                *asked, whole_number(first), winners, whole_number(third)
            )
        case "cancel":
            event = await organising.cancel(*asked)
        case _:
            raise Denied("unknown-button")
    await request.show(partial(screens.menu_screen, event, True))
