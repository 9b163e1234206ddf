"""A server with the real bot in it, under simcord. Every call to simcord is in this file."""

import re
from contextlib import asynccontextmanager, suppress
from itertools import count
from random import Random
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord import interactions
from simcord.actors import _component_interaction
from simcord.backend import serializers
from simcord.builders import ChannelHandle
from simcord.http import FakeWebhookAdapter

from bot.app import create_bot
from bot.cli._live_preview import patient
from bot.languages import words_in
from bot.store.tables import load_table
from bot.tables.endings import contested
from bot.tables.turns import awaited
from tests.databases import connected, dump, sql

NAMES = ("Ana", "Bruno", "Carla", "Dinu", "Eva", "Fadi", "Gabi", "Hugo", "Ines", "Jon", "Kai")
MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
english = words_in("en")


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


class Seen:
    """A live handle on one message."""

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    @property
    def exists(self):
        return self.id in self.env.backend.messages.get(self.stored.channel_id, {})

    @property
    def parts(self):
        return list(walk(self.stored.components))

    @property
    def text(self):
        """With each mention of a command as an English Discord shows it."""
        return re.sub(r"</([\w -]+):\d+>", r"`/\1`", self.source)

    @property
    def source(self):
        texts = (part["content"] for part in self.parts if "content" in part)
        return self.stored.content or "\n".join(texts)

    @property
    def alt(self):
        return "\n".join(i["description"] for part in self.parts for i in part.get("items", ()))

    @property
    def files(self):
        return [self.env.backend.cdn.get(file["url"]) for file in self.stored.attachments]

    @property
    def ids(self):
        return [part["custom_id"] for part in self.parts if "custom_id" in part]

    @property
    def labels(self):
        return [part["label"] for part in self.parts if "label" in part]

    @property
    def pings(self):
        return list(self.stored.ping_user_ids)

    def choices(self, wanted):
        select = next(part for part in self.parts if part.get("custom_id") == self.find(wanted))
        return {option["label"]: option["value"] for option in select["options"]}

    def controls(self, *actions):
        """The enabled buttons and selects with these actions."""
        return [
            part
            for part in self.parts
            if "custom_id" in part
            and part["custom_id"].split(":")[1] in actions
            and not part.get("disabled")
        ]

    def find(self, wanted):
        """A control's id, by its label, its action, or the end of its id."""
        for part in self.parts:
            found = part.get("custom_id", ":")
            if wanted in (part.get("label"), found.split(":")[1]) or found.endswith(f":{wanted}"):
                return found
        raise AssertionError(f"No {wanted!r} among {self.ids} in {self.text!r}")


class Answer:
    """What one interaction brought: new messages, or a form."""

    def __init__(self, club, result, before):
        assert result.acknowledged
        self.result, self.form = result, result.modal
        record = result._interaction
        stored = club.env.backend.messages.get(record.channel_id, {})
        made = [m for m in (record.message_id, *record.followup_ids) if m and m > before]
        self.messages = [Seen(club.env, stored[m]) for m in made if m in stored]
        assert all(message.parts for message in self.messages), "a promised reply never came"

    @property
    def message(self):
        return self.messages[0]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)


class Player:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id, self.name = actor.id, actor.name

    async def _do(self, interaction):
        before = self.club.newest_id()
        return Answer(self.club, await interaction, before)

    async def slash(self, name, channel=None, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return await self._do(self.actor.slash(channel or self.channel, name, **options))

    async def use_menu(self, name, member):
        return await self._do(self.actor.context_menu(self.channel, name, member.actor))

    def _handle(self, message):
        return simcord.results.ResponseMessage(self.club.env, message.stored)

    async def click(self, message, wanted):
        custom_id = wanted if wanted.startswith("tb1:") else message.find(wanted)
        return await self._do(self.actor.click(self._handle(message), custom_id=custom_id))

    async def select(self, message, wanted, *values):
        custom_id = wanted if wanted.startswith("tb1:") else message.find(wanted)
        values = [getattr(value, "actor", value) for value in values]
        return await self._do(self.actor.select(self._handle(message), values, custom_id=custom_id))

    async def forge(self, message, custom_id, values=None):
        """A click that the message doesn't offer, or no longer does."""
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
        data |= {} if values is None else {"values": values}
        return await self._do(_component_interaction(self.actor, message.stored, data))

    async def fill(self, answer, *typed):
        fields = {str(number): text for number, text in enumerate(typed)}
        return await self._do(self.actor.submit_modal(answer.result, fields))

    async def chat(self, channel=None):
        await self.actor.send(channel or self.channel, "hello")

    async def prefer(self, setting, *values):
        await self.select((await self.slash("settings")).message, setting, *values)

    def sees(self):
        return [m for m in self.club.messages() if m.stored.visible_to(self.id)]

    def panels(self, table_id):
        refresh = f"tb1:refresh:{table_id}"
        return [message for message in self.sees() if refresh in message.ids]

    async def options(self, table_id):
        return (await self.click(self.club.public(table_id), "options")).message

    async def begin(self, table_id, button="start"):
        """Starts the match at the size that the lobby has."""
        place = self.club.public(table_id) if button == "start" else await self.options(table_id)
        for message in (await self.click(place, button)).messages:
            if message.controls("begin"):
                await self.click(message, f"tb1:begin:{table_id}:all")

    async def more(self, table_id):
        return (await self.click(await self.hand(table_id), "more")).message

    async def hand(self, table_id):
        """A fresh panel, from the public table if there is one."""
        try:
            return (await self.click(self.club.public(table_id), "hand")).message
        except KeyError:
            menu = (await self.slash("help")).message
            return (await self.forge(menu, f"tb1:hand:{table_id}")).message


def _ids_of_the_stored_fixtures(backend):
    """The same ids, however many commands and emojis the bot has made as it started."""
    ids, use_one_up = count(1456074443980800024), backend.snowflake
    return patch.object(backend, "snowflake", lambda: use_one_up() and next(ids))


class Club:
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

    async def tap(self, player, message, custom_id):
        """Expects nothing of the answer, which may be late or never come."""
        data = {"custom_id": custom_id, "component_type": 2}
        return await _component_interaction(player.actor, message.stored, data)

    def mend(self):
        self.env.backend.faults.clear()

    @property
    def requests(self):
        return self.env.http_requests

    async def lobby(self, game="paulista", players=None, *, level="easy", switches=None, **options):
        """Returns the table's id. The first player is host."""
        host, *guests = players or self.players
        styled = game in ("paulista", "mineiro", "argentino", "uruguayo")
        options |= {"style": game} if styled else {}
        lobby = (await host.slash("truco" if styled else game, **options)).message
        menu = (await host.click(lobby, "options")).message
        await host.select(menu, "level", level)
        if switches is not None:
            await host.select(menu, "switches", *switches)
        for guest in guests:
            await guest.click(lobby, "join")
        return lobby.find("join").split(":")[2]

    async def start(self, game="paulista", players=None, *, button="start", **options):
        table_id = await self.lobby(game, players, **options)
        await (players or self.players)[0].begin(table_id, button)
        return table_id

    async def next_player(self, table_id):
        """Lets the computers play until a person is needed. None when the match is over."""
        while (table := await self.table(table_id)).live:
            present = [seat for seat in table.people if table.seats[seat].present]
            for seat in present if table.match.needs_deal else awaited(table):
                return self.everyone[table.seats[seat].user]
            await self.wait(1.6)
        return None

    async def panel(self, player, table_id):
        for panel in player.panels(table_id)[-1:]:
            kept = self.bot.panels.get(table_id, player.id)
            if not kept or kept.message != panel.id:
                await player.click(panel, "refresh")
            return panel
        return await player.hand(table_id)

    async def move(self, table_id, random=None):
        """The awaited person taps something that their panel offers. False once it is over."""
        player = await self.next_player(table_id)
        if player is None:
            return False
        before = (await self.table(table_id)).match.version
        panel = await self.panel(player, table_id)
        offered = panel.controls("move", "pick", "next")
        control = (random or Random(before)).choice(_sensible(offered))
        if "options" in control:
            answer = await player.select(
                panel, control["custom_id"], control["options"][0]["value"]
            )
        else:
            answer = await player.click(panel, control["custom_id"])
            if control["custom_id"].endswith(":drop"):
                answer = await player.click(panel, control["custom_id"])
        assert (await self.table(table_id)).match.version > before, answer.text
        return True

    async def moves(self, table_id, count):
        for _ in range(count):
            await self.move(table_id)

    async def finish(self, table_id, random=None):
        while await self.move(table_id, random):
            pass
        return self.stored(table_id)

    async def finish_deal(self, table_id):
        while await self.in_a_deal(table_id):
            await self.move(table_id)

    async def in_a_deal(self, table_id):
        await self.next_player(table_id)
        return not (await self.table(table_id)).match.state.deal_over

    async def version(self, table_id):
        return (await self.table(table_id)).match.version

    async def seated_from_turn(self, table_id):
        """The people in playing order, from the one who is awaited."""
        first = await self.next_player(table_id)
        table = await self.table(table_id)
        people = [self.everyone[table.seats[seat].user] for seat in table.people]
        return people[people.index(first) :] + people[: people.index(first)]

    async def win(self, winners, losers, game="paulista"):
        """A short match between two pairs, or two people with computers for partners."""
        seated = [player for pair in zip(winners, losers, strict=True) for player in pair]
        table_id = await self.start(game, seated)
        await self.contest(table_id)
        for loser in losers:
            await self.resign(loser, table_id)
        return table_id

    async def contest(self, table_id):
        """Plays just enough for the result to be rated."""
        while not contested(await self.table(table_id)):
            await self.move(table_id)

    async def resign(self, player, table_id):
        menu = await player.more(table_id)
        await player.click(menu, "resign")
        await player.click(menu, "resign-yes")


def _sensible(offered):
    """The lowest bid, and only as the first: random bidders would never reach the target."""
    bids = [c for c in offered if c["custom_id"].split(":")[-1].startswith("bid")]
    if not bids:
        return offered
    if bids[0]["custom_id"].endswith(("bid 1", "bid 70")):
        return bids[:1]
    return [control for control in offered if control not in bids]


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
