"""What can go wrong around the bot."""

from contextlib import suppress
from unittest.mock import patch

import discord
from simcord.backend import serializers
from simcord.http import FakeWebhookAdapter

from bot.app import create_bot


class Mishaps:
    """A part of `Club`."""

    async def restart(self, down_for=0):
        if down_for:
            await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
            await self.wait(down_for)
        await self.env.restart_bot(create_bot(self.path))
        await self.env.settle()

    async def database_is_lost(self, seconds_ago):
        with self.env._bot_scope():
            self.bot.core.follower.on_lost(seconds_ago)
        await self.env.settle()

    async def database_is_back(self):
        with self.env._bot_scope():
            self.bot.core.follower.on_back()
        await self.env.settle()

    async def lose_gateway(self, seconds):
        shard = self.bot.get_shard(0)
        with self.env._bot_scope():
            await shard.disconnect()
        await self.wait(seconds)
        with self.env._bot_scope():
            await shard.connect()
        await self.env.settle()

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    async def emit(self, event, payload):
        self.env.backend.emit(event, payload)
        await self.env.settle()

    async def server_outage(self, seconds):
        whole = serializers.guild_create_payload(
            self.env.backend, self.env.backend.guilds[self.guild.id]
        )
        await self.emit("GUILD_DELETE", {"id": str(self.guild.id), "unavailable": True})
        await self.wait(seconds)
        await self.emit("GUILD_CREATE", whole)

    def silent_gateway(self):
        """Nothing comes down it, though it seems to be open."""

        async def unanswered(*_, **__):
            await self.bot.wait_for("never")

        return patch.object(discord.Guild, "query_members", unanswered)

    def slow_replies(self, delays):
        """`delays(method)` gives the seconds that a request by token takes, there and back."""
        request = FakeWebhookAdapter.request

        async def pause(seconds):
            with suppress(TimeoutError):
                await self.bot.wait_for("never", timeout=seconds)

        async def slowly(adapter, route, *arguments, **options):
            there, back = delays(route.method)
            await pause(there)
            try:
                return await request(adapter, route, *arguments, **options)
            finally:
                await pause(back)

        return patch.object(FakeWebhookAdapter, "request", slowly)

    def mend(self):
        self.env.backend.faults.clear()
