"""What an event asks of a server beyond messages. It goes on without any that is refused."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from bot.edge._roles import has_powers
from bot.edge.rest import Code, Failed, attempt
from bot.screens.message import Reader, clipped, lines
from bot.screens.tournaments.naming import Cast
from bot.tables.model import Pace
from bot.tournaments.model import Event

_LONGEST_NAME = 100
_THREAD_PATIENCE = 10
_THREAD_MINUTES: dict[bool, Any] = {False: 1440, True: 10080}
_LISTED_FOR = {
    Pace.LIVE: timedelta(hours=3),
    Pace.CASUAL: timedelta(days=1),
    Pace.RELAXED: timedelta(days=7),
}


def may_post(guild: discord.Guild, channel_id: int) -> bool | None:
    """None for a channel that isn't known, such as an archived thread."""
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None:
        return None
    rights = channel.permissions_for(guild.me)
    in_thread = isinstance(channel, discord.Thread)
    return rights.send_messages_in_threads if in_thread else rights.send_messages


async def open_thread(client: discord.Client, event: Event, name: str) -> int | None:
    """None where the bot may not, or when Discord's limit on new threads would hold play up."""
    channel = client.get_channel(event.channel)
    if channel is None and not client.is_ready():
        raise Failed(0)
    if not isinstance(channel, discord.TextChannel) or channel.is_news() or not channel.guild.me:
        return None
    rights = channel.permissions_for(channel.guild.me)
    if not (rights.create_public_threads and rights.send_messages_in_threads):
        return None
    opening = channel.create_thread(
        name=clipped(name, _LONGEST_NAME),
        type=discord.ChannelType.public_thread,
        auto_archive_duration=_THREAD_MINUTES[event.plan.pace is Pace.RELAXED],
    )
    with suppress(Failed, TimeoutError):
        async with asyncio.timeout(_THREAD_PATIENCE):
            return int((await attempt(opening)).id)
    return None


def _guild(client: discord.Client, event: Event) -> discord.Guild | None:
    guild = client.get_guild(event.guild)
    if guild is None and not client.is_ready():
        raise Failed(0)
    return guild


async def pass_role_on(
    client: discord.Client,
    event: Event,
    champions: Collection[int],
    former: Collection[int],
    organisers: Collection[int],
) -> bool:
    """False if Discord won't have it, or the role has been given powers since it was picked."""
    guild = _guild(client, event)
    role = guild.get_role(event.plan.role or 0) if guild else None
    if guild is None or role is None or has_powers(role, organisers):
        return False
    for user in (*champions, *former):
        try:
            member = await attempt(guild.fetch_member(user))
            await attempt((member.add_roles if user in champions else member.remove_roles)(role))
        except Failed as failure:
            if failure.passing:
                raise
            if failure.code != Code.UNKNOWN_MEMBER:
                return False
    return True


def listing_is_stale(event: Event) -> bool:
    if not (event.live and event.plan.listed):
        return event.listing is not None
    shown = event.listing[1] if event.listing else None
    return event.entering and shown != event.plan.starts_at


async def relist(client: discord.Client, event: Event, reader: Reader) -> tuple[int, float] | None:
    """Makes, moves or deletes the scheduled event, and returns what is now listed."""
    guild, cast = _guild(client, event), Cast(event, reader.words)
    soon = discord.utils.utcnow() + timedelta(minutes=1)
    start = max(datetime.fromtimestamp(event.plan.starts_at, UTC), soon)
    times: dict[str, Any] = {"start_time": start, "end_time": start + _LISTED_FOR[event.plan.pace]}
    wanted = event.live and event.plan.listed
    try:
        if guild and event.listing:
            listed = await attempt(guild.fetch_scheduled_event(event.listing[0]))
            await attempt(listed.edit(name=cast.title, **times) if wanted else listed.delete())
        elif guild and wanted:
            listing = guild.create_scheduled_event(
                name=cast.title,
                description=lines(*cast.facts()),
                location=cast.url(event.channel),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                **times,
            )
            listed = await attempt(listing)
    except Failed as failure:
        if failure.passing:
            raise
        return None
    return (listed.id, event.plan.starts_at) if guild and wanted else None
