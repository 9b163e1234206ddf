"""Tying a click to its table's messages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.edge.delivery.panels import Panel
from bot.edge.request import Request
from bot.edge.rest import ORIGINAL
from bot.screens._rematch import under_way_screen
from bot.screens.telling import refusal_text
from bot.tables import latecomers
from bot.tables.model import Denied, Table
from engine.moves import Refused


async def clicked_table(request: Request, table_id: str) -> Table:
    table = await request.table(table_id)
    request.public.tapped(table)
    if request.message and request.message == table.place.message:
        request.public.lend(table.id, request.token, request.message)
    return table


def keep_panel(request: Request, table: Table) -> None:
    """The promised reply or the clicked private message becomes the panel, or else a follow-up."""
    request.public.tapped(table)
    panel = Panel(request.token, ORIGINAL, None, request.channel, request.language)
    if request.owes_reply:
        request.owes_reply, panel.message = False, request.reply_id
    elif request.from_private:
        panel.message = request.message
    else:
        await_panel(request, table)
        return
    request.panels.keep(table, request.user, panel)


def await_panel(request: Request, table: Table) -> None:
    """Unless they have a panel, one follows this tap as soon as there is a match to show."""
    open_already = request.panels.get(table.id, request.user)
    if not (open_already and open_already.reply):
        panel = Panel(request.token, None, None, request.channel, request.language)
        request.panels.keep(table, request.user, panel)


async def offered_kept_seat(request: Request, table: Table) -> bool:
    """For someone who comes to a match that has started without them."""
    kept = latecomers.kept_seat(table, request.user) is not None
    if kept:
        await request.say(partial(under_way_screen, table, request.user))
    return kept


def _keep_match_panel(request: Request, table: Table) -> None:
    table.own_seat(request.user)
    if not table.started:
        raise Denied("not-started" if table.live else "table-over")
    keep_panel(request, table)


def open_panel(request: Request, table: Table) -> None:
    _keep_match_panel(request, table)
    request.panels.refresh(table.id, request.user)


@asynccontextmanager
async def playing(request: Request, table_id: str) -> AsyncIterator[Table]:
    """For a click in a match. However it turns out, the player is left with a current panel."""
    table = await clicked_table(request, table_id)
    _keep_match_panel(request, table)
    try:
        yield table
    except Refused as refused:
        await request.tell(refusal_text(request.words, table.game.pack, refused.refusal))
    finally:
        request.panels.refresh(table.id, request.user)
