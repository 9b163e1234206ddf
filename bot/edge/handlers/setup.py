"""`/setup`, for those who manage the server."""

from asyncio import to_thread
from functools import partial

from bot.edge.handlers.settings import chosen_language
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.ids import make_id
from bot.screens.message import CHOICES_A_SELECT
from bot.screens.panel import confirm_screen
from bot.screens.position import title_of
from bot.screens.setup import (
    member_form,
    members_screen,
    number_form,
    pick_table_screen,
    setup_screen,
)
from bot.screens.standings import BOARD_GAMES, spreadsheet, workbook
from bot.tables.model import Denied
from bot.usecases import managing, settings, standings

routes = Routes(managers_only=True)

_PURPOSES = ("shut", "void")


@routes.on("/setup", "setup-menu")
async def setup(request: Request) -> None:
    server = await settings.of_server(request.house, request.guild)
    server = server._replace(channels=request.existing(server.channels))
    left_out = await managing.left_out(request.house, request.guild)
    await request.show(partial(setup_screen, server, [person.name for person in left_out]))


@routes.on("setup")
async def change(request: Request, setting: str, _button: str = "") -> None:
    change_server = partial(settings.change_server, request.house, request.guild)
    match setting:
        case "language":
            await change_server(language=chosen_language(request))
        case "threads":
            await change_server(threads=one_of(request.value, ("on", "off")) == "on")
        case "shouts":
            await change_server(quiet=one_of(_button, ("on", "off")) == "off")
        case "channels":
            await change_server(channels=() if _button else await _chosen_channels(request))
        case "member":
            await managing.toggle_member(request.house, request.guild, whole_number(request.value))
        case "left-out":
            chosen = [request.named(user) for user in request.values]
            await managing.toggle_left_out(request.house, request.guild, chosen)
        case _:
            raise Denied("unknown-button")
    await setup(request)


async def _chosen_channels(request: Request) -> tuple[int, ...]:
    server = await settings.of_server(request.house, request.guild)
    chosen = request.changed_from([str(channel) for channel in request.existing(server.channels)])
    return tuple(map(whole_number, chosen[-CHOICES_A_SELECT:]))


@routes.on("find-member", ack=Ack.OWN)
async def ask_for_name(request: Request) -> None:
    await request.open_form(member_form(request.words))


@routes.on("members-named")
async def members_named(request: Request) -> None:
    found = await managing.members_named(request.house, request.guild, " ".join(request.fields))
    await request.show(partial(members_screen, found))


@routes.on("shut", ack=Ack.REPLY)
async def pick_to_shut(request: Request) -> None:
    tables = await managing.live_tables(request.house, request.guild, request.channel or 0)
    await request.say(partial(pick_table_screen, "shut", tables))


@routes.on("void", ack=Ack.REPLY)
async def pick_to_void(request: Request) -> None:
    tables = await managing.recent_results(request.house, request.guild)
    await request.say(partial(pick_table_screen, "void", tables))


@routes.on("number", ack=Ack.OWN)
async def ask_for_number(request: Request, purpose: str) -> None:
    await request.open_form(number_form(one_of(purpose, _PURPOSES), request.words))


async def _confirm(request: Request, purpose: str, table_id: str) -> None:
    fit = managing.closable if one_of(purpose, _PURPOSES) == "shut" else managing.voidable
    table, words = await fit(request.house, request.guild, table_id), request.words
    question = words(f"{purpose}-question", table=title_of(table, request.reader))
    yes = make_id(f"{purpose}-yes", table.id)
    await request.show(partial(confirm_screen, question, words(f"button-{purpose}"), yes))


@routes.on("ask-about")
async def picked(request: Request, purpose: str) -> None:
    await _confirm(request, purpose, request.value)


@routes.on("numbered")
async def numbered(request: Request, purpose: str) -> None:
    try:
        number = whole_number(" ".join(request.fields).strip().removeprefix("#"))
    except Denied:
        raise Denied("bad-number") from None
    table_id = await managing.numbered(request.house, request.guild, number)
    await _confirm(request, purpose, table_id)


@routes.on("shut-yes")
async def shut(request: Request, table_id: str) -> None:
    table = await managing.close(request.house, request.guild, table_id)
    await request.conclude("shut-done", table=title_of(table, request.reader))


@routes.on("void-yes")
async def void(request: Request, table_id: str) -> None:
    table = await managing.void(request.house, request.guild, table_id)
    await request.conclude("void-done", table=title_of(table, request.reader))


@routes.on("season", ack=Ack.REPLY)
async def ask_about_season(request: Request) -> None:
    number, words = (
        (await settings.of_server(request.house, request.guild)).season + 1,
        request.words,
    )
    question, yes = words("season-question", number=number), make_id("season-yes", number)
    question += f" {words('season-podium')}"
    await request.say(partial(confirm_screen, question, words("button-season"), yes))


@routes.on("season-yes")
async def new_season(request: Request, number: str) -> None:
    # The number is in the button, so that a double tap starts one season.
    season = await managing.start_season(
        request.house,
        request.guild,
        whole_number(number),
        request.channel or 0,
        request.words.language,
    )
    await request.conclude("season-done", number=season)


@routes.on("export", ack=Ack.REPLY)
async def export(request: Request) -> None:
    boards = await standings.export(request.house, request.guild, BOARD_GAMES)
    # A large server's files take seconds to write.
    files = [await to_thread(write, boards, request.words) for write in (workbook, spreadsheet)]
    await request.say(lambda reader: [reader.words("export-done"), *files])
