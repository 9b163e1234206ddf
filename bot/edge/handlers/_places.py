"""Whether the channel of a request may host a table or a tournament."""

import discord

from bot.edge.request import Request
from bot.screens.setup import channel_list
from bot.tables.model import Denied, Place
from bot.usecases import settings

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
_IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")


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
