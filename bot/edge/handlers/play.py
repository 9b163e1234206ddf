"""The buttons of a match."""

from functools import partial

from bot.edge.handlers.coaching import hint as hint
from bot.edge.handlers.seating import clicked_table, offered_kept_seat, open_panel, playing
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.games import SCREENS
from bot.screens.table import summary_screen
from bot.tables.model import Table
from bot.usecases import leaving
from bot.usecases import playing as match
from engine.moves import Move, Reason, Refusal, Refused
from engine.records.notation import read_move, read_number

routes = Routes()


@routes.on("hand", ack=Ack.REPLY)
async def hand(request: Request, table_id: str) -> None:
    table = await request.table(table_id)
    if not await offered_kept_seat(request, table):
        open_panel(request, table)


@routes.on("refresh", ack=Ack.PANEL)
async def refresh(request: Request, table_id: str) -> None:
    if panel := request.panels.get(table_id, request.user):
        panel.armed = None
    request.upload_afresh()
    open_panel(request, await request.table(table_id))


async def _move(request: Request, table: Table, version: str, move: Move) -> None:
    await match.move(request.house, request.asker, table.id, whole_number(version), move)


def _first_of_two_taps(request: Request, table: Table, version: int, move: Move) -> bool:
    panel = request.panels.get(table.id, request.user)
    screen = SCREENS[table.game_key]
    guarded = screen.asks_twice(move) or (request.preferences.confirm and screen.is_a_card(move))
    if not (guarded and panel and version == table.match.version) or panel.armed == (version, move):
        return False
    panel.armed = (version, move)
    return True


@routes.on("move", ack=Ack.PANEL)
async def tap(request: Request, table_id: str, version: str, spelled: str) -> None:
    async with playing(request, table_id) as table:
        move = read_move(spelled, table.game.pack)
        if not _first_of_two_taps(request, table, whole_number(version), move):
            await _move(request, table, version, move)


@routes.on("pick", ack=Ack.PANEL)
async def pick(request: Request, table_id: str, version: str, verb: str) -> None:
    async with playing(request, table_id) as table:
        move = read_move(" ".join((verb, *request.values)), table.game.pack)
        await _move(request, table, version, move)


@routes.on("form", ack=Ack.OWN)
async def open_form(request: Request, table_id: str, version: str, game: str, amount: str) -> None:
    screen = SCREENS[one_of(game, SCREENS)]
    form = screen.form(request.words, table_id, whole_number(version), whole_number(amount))
    await request.open_form(form)


@routes.on("fill", ack=Ack.PANEL)
async def fill(request: Request, table_id: str, version: str, verb: str) -> None:
    async with playing(request, table_id) as table:
        if not verb.isalpha():
            raise Refused(Refusal(Reason.UNREADABLE))
        # What isn't a number goes in as a negative one, so that the game explains what it needs.
        typed = (read_number(field.strip()) for field in request.fields)
        numbers = tuple(-1 if number is None else number for number in typed)
        await _move(request, table, version, Move(verb, numbers=numbers))


@routes.on("next", ack=Ack.PANEL)
async def next_deal(request: Request, table_id: str, deals: str) -> None:
    async with playing(request, table_id):
        await match.next_deal(request.house, request.asker, table_id, whole_number(deals))


@routes.on("signal", ack=Ack.PANEL)
async def signal(request: Request, table_id: str, deals: str) -> None:
    async with playing(request, table_id):
        await match.signal(request.house, request.asker, table_id, whole_number(deals))


@routes.on("back", ack=Ack.PANEL)
async def come_back(request: Request, table_id: str) -> None:
    async with playing(request, table_id):
        await leaving.come_back(request.house, request.asker, table_id)


@routes.on("watch")
async def watch(request: Request, table_id: str) -> None:
    await clicked_table(request, table_id)
    await match.watch(request.house, request.asker, table_id)


@routes.on("summary", ack=Ack.REPLY)
async def summary(request: Request, table_id: str) -> None:
    await request.say(partial(summary_screen, await request.table(table_id)))
