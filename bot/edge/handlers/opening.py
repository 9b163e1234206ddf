"""Opening a table: by a game's command, or as a rematch. And moving one that lost its channel."""

import asyncio
from contextlib import nullcontext, suppress
from functools import partial

import discord

from bot.edge.handlers.seating import await_panel, clicked_table, open_panel, playing
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens._rematch import rematch_screen
from bot.screens.setup import channel_list
from bot.tables.model import Denied, Pace, Place, Table
from bot.tables.terms import RulesClash
from bot.usecases import opening, settings, showing
from bot.usecases import rematch as rematches
from engine.games import FAMILIES

routes = Routes()

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
_IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
_CHECK_WAIT = 1.0


def _require_membership(request: Request) -> None:
    """An app added with its commands alone can answer them, but has no bot to post with."""
    client = request.interaction.client
    if client.get_guild(request.guild) is None:
        wanted = discord.Permissions(**dict.fromkeys(IN_A_CHANNEL + FOR_THREADS, True))
        link = discord.utils.oauth_url(client.application_id or 0, permissions=wanted)
        raise Denied("not-a-member", link=link)


async def _require_open_thread(request: Request, thread: discord.Thread) -> None:
    if thread.locked:
        raise Denied("locked-thread")
    if thread.is_private() and not await request.bot_sees(thread.id):
        bot = request.interaction.client.user
        raise Denied("not-in-thread", bot=bot.mention if bot else "")


async def place_here(request: Request, *, beside_own_thread: bool = False) -> Place:
    """This channel as a table's place, if one may be hosted in it."""
    server = await settings.of_server(request.house, request.guild)
    channel = request.interaction.channel
    if channel is None:
        raise Denied("server-only")
    _require_membership(request)
    if beside_own_thread and server.threads and isinstance(channel, discord.Thread):
        bot = request.interaction.client.user
        channel = (bot and channel.owner_id == bot.id and channel.parent) or channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    allowed = request.existing(server.channels)
    if allowed and not {channel.id, parent} & set(allowed):
        raise Denied("wrong-channel", channels=channel_list(allowed))
    threads = server.threads and isinstance(channel, discord.TextChannel)
    needed = _IN_A_THREAD if parent else IN_A_CHANNEL + FOR_THREADS * threads
    granted = request.interaction.app_permissions
    missing = [request.words(f"permission-{name}") for name in needed if not getattr(granted, name)]
    if missing:
        raise Denied("missing-permissions", permissions=", ".join(missing))
    if isinstance(channel, discord.Thread) and not granted.manage_threads:
        await _require_open_thread(request, channel)
    return Place(channel.id, wants_thread=threads, parent=parent)


async def place_or_why_not(request: Request) -> Place | Denied:
    """For a request that may be met without opening a table."""
    try:
        return await place_here(request, beside_own_thread=True)
    except Denied as unfit:
        return unfit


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
