"""A server with the real bot in it, under simcord. Every call to simcord is in this package."""

from contextlib import asynccontextmanager
from itertools import count
from random import Random
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord import interactions
from simcord.actors import _component_interaction
from simcord.backend import serializers
from simcord.builders import ChannelHandle

from bot.app import create_bot
from bot.cli._live_preview import patient
from bot.languages import words_in
from bot.store.tables import load_table
from tests.bot.club.matches import Matches
from tests.bot.club.mishaps import Mishaps
from tests.bot.club.player import Player
from tests.bot.club.seen import Answer, Seen
from tests.databases import connected, dump, sql

NAMES = ("Ana", "Bruno", "Carla", "Dinu", "Eva", "Fadi", "Gabi", "Hugo", "Ines", "Jon", "Kai")
MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
english = words_in("en")


def _ids_of_the_stored_fixtures(backend):
    """The same ids, however many commands and emojis the bot has made as it started."""
    ids, use_one_up = count(1456074443980800024), backend.snowflake
    return patch.object(backend, "snowflake", lambda: use_one_up() and next(ids))


class Club(Matches, Mishaps):
    def __init__(self, env, path):
        self.env, self.path, self.locales = env, path, {}
        self.everyone = {}
        with _ids_of_the_stored_fixtures(env.backend):
            self.guild = env.create_guild()
            self.channel = self.guild.create_text_channel("cards")
            self.players = [self.member(name) for name in NAMES[:4]]
        self.ana, self.bruno, self.carla, self.dinu = self.players

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, *, manager=False):
        rights = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("boss", permissions=rights)] if manager else []
        actor = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.everyone[actor.id] = Player(self, actor, self.channel)
        return self.everyone[actor.id]

    def role(self, name, **fields):
        return self.guild.create_role(name, **fields)

    def elsewhere(self, player):
        """The same person in a second server."""
        guild = self.env.create_guild("Elsewhere")
        channel = guild.create_text_channel("cards")
        return Player(self, guild.add_member(player.actor.user), channel)

    def handle(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    def messages(self):
        stored = (m for channel in self.env.backend.messages.values() for m in channel.values())
        return [Seen(self.env, message) for message in sorted(stored, key=lambda m: m.id)]

    def newest_id(self):
        return max((max(ms, default=0) for ms in self.env.backend.messages.values()), default=0)

    def mentions(self):
        return [message for message in self.messages() if message.pings]

    def sql(self, query, *values):
        return sql(self.path, query, *values)

    def dump(self):
        return dump(self.path)

    def stored(self, table_id):
        """The table as the disk has it."""
        with connected(self.path) as db:
            return load_table(db, table_id)

    async def table(self, table_id):
        return await self.bot.core.tables.get(table_id)

    def public(self, table_id):
        query = "SELECT channel, message FROM tables WHERE id = ?"
        [(channel, message)] = self.sql(query, table_id)
        return Seen(self.env, self.env.backend.messages[channel][message])

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def delete(self, message):
        self.env.backend.delete_message(message.stored.channel_id, message.id)
        await self.env.settle()

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def remove(self, player):
        self.guild.remove_member(player.actor)
        await self.env.settle()

    def channel_without(self, permission):
        denied = {self.guild.default_role: discord.PermissionOverwrite(**{permission: False})}
        return self.guild.create_text_channel("closed", overwrites=denied)

    async def at_once(self, *taps):
        """Each (player, message, id) reaches the bot before it has handled any."""
        before, results = self.newest_id(), []
        with patch.object(self.env, "_settle_internal", AsyncMock()):
            for player, message, custom_id in taps:
                data = {"custom_id": custom_id, "component_type": 2}
                results.append(await _component_interaction(player.actor, message.stored, data))
        await self.env.settle()
        return [Answer(self, result, before) for result in results]

    async def thread(self, *, private=False, locked=False, with_bot=True):
        backend = self.env.backend
        parent = self.channel_without("manage_threads")
        thread = backend.create_thread(parent.id, "talk", self.ana.id, type=11 + private)
        thread.thread_metadata.locked = locked
        if with_bot:
            backend.add_thread_member(thread.id, backend.bot_user.id)
        await self.emit("THREAD_UPDATE", serializers.channel_payload(backend, thread))
        return self.handle(thread.id)

    def commands(self):
        return list(self.env.backend.commands[None].values())

    def channel_payload(self):
        backend = self.env.backend
        return serializers.channel_payload(backend, backend.get_channel(self.channel.id))

    async def tap(self, player, message, custom_id):
        """Expects nothing of the answer, which may be late or never come."""
        data = {"custom_id": custom_id, "component_type": 2}
        return await _component_interaction(player.actor, message.stored, data)

    @property
    def requests(self):
        return self.env.http_requests


@asynccontextmanager
async def open_club(path):
    base_payload = interactions.base_payload

    def with_locale(backend, **details):
        record, payload = base_payload(backend, **details)
        return record, payload | {"locale": club.locales.get(details["user_id"], "en-US")}

    random = Random(0)
    with (
        patch.object(interactions, "base_payload", with_locale),
        # Only a crash needs the heartbeat, and days of virtual time would be full of it.
        patch("bot.tables.timekeeper._HEARTBEAT_SHARE", 1),
        patch("bot.tables.play.SystemRandom", lambda: random),
        patch("bot.tables.lobby.new_seed", lambda: random.randbytes(32).hex()),
    ):
        async with patient(simcord.run(create_bot(path), settle_timeout=120)) as env:
            club = Club(env, path)
            await env.settle()
            yield club
