"""Every request that the bot makes about a message."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from enum import IntEnum
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

import aiohttp
import discord

from bot.edge import _unlisted
from bot.edge._failures import Code as Code
from bot.edge._failures import Failed as Failed
from bot.edge._failures import NothingToKeep
from bot.edge._failures import attempt as attempt
from bot.edge._held import UPLOADED_WITHIN, Held
from bot.edge._mentions import with_mentions
from bot.edge._views import modal_of, view_of
from bot.edge.pacing import Bar
from bot.edge.payloads import Json, Payload, edit_of
from bot.edge.uploads import Uploader

ORIGINAL = "@original"
_EPHEMERAL = 1 << 6
_PATIENCE, _PROBE_PATIENCE = 30, 10
_LIBRARY_RETRIES_AFTER = 0.99  # it sleeps a second, by a coarser clock
_WEEK_IN_MINUTES: Any = 10080
_USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
_NOBODY = discord.AllowedMentions.none()

_Asker: TypeAlias = discord.Interaction | int
_Receipt = discord.InteractionCallbackResponse


class Callback(IntEnum):
    MESSAGE = 4
    MESSAGE_LATER = 5
    UPDATE_LATER = 6
    UPDATE = 7
    FORM = 9


class Token(NamedTuple):
    """An interaction's token, and the wall time at which it was issued."""

    secret: str
    issued_at: float

    def __repr__(self) -> str:
        return "Token(…)"


class Rest:
    """Each method raises Failed. Those that make or edit a message return its id.

    `listeners` hear how each request ended. `commands` holds the commands' mentions, by name.
    """

    def __init__(self, client: discord.Client) -> None:
        self.listeners: list[Callable[[Failed | None], None]] = []
        self.commands: dict[str, str] = {}
        self.bar = Bar()
        self._client = client
        self._session: aiohttp.ClientSession | None = None
        self._held: dict[Token, Held] = {}

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _parts(self, payload: Payload, files_as: str, *, ping: bool = False) -> Json:
        """The arguments that the library's ways to send and edit have in common."""
        payload = with_mentions(payload, self.commands)
        parts = {"view": view_of(payload), "allowed_mentions": _pings(payload) if ping else _NOBODY}
        if not payload.keeps_files:
            parts[files_as] = _files(payload)
        elif files_as == "files":
            raise NothingToKeep
        return parts if payload.content is None else parts | {"content": payload.content}

    async def _attempt(self, request: Awaitable[Any]) -> Any:
        try:
            reply = await attempt(request)
        except Failed as failure:
            self._report(failure)
            raise
        self._report(None)
        return reply

    def _report(self, failure: Failed | None) -> None:
        for listener in self.listeners:
            listener(failure)

    async def _by_token(self, request: Awaitable[Any]) -> Any:
        try:
            return await self._attempt(request)
        except Failed as failure:
            failure.by_token = True
            raise

    def _token_session(self) -> aiohttp.ClientSession:
        # Not the client's session: these requests are exempt from its pacing, which has a cost.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": _USER_AGENT},
            middlewares=[self.bar.around],
            timeout=aiohttp.ClientTimeout(_PATIENCE),
        )
        return self._session

    def _carrier(self, body: Json, payload: Payload) -> aiohttp.ClientSession | Uploader:
        session = self._token_session()
        return Uploader.of(session, body, payload.files) if payload.files else session

    def _webhook(self, token: Token, *, uploading: bool = False) -> discord.Webhook:
        session: Any = Uploader(self._token_session(), None) if uploading else self._token_session()
        client = self._client
        hook = discord.Webhook.partial(
            client.application_id or 0, token.secret, session=session, client=client
        )
        hook.type = discord.WebhookType.application
        return hook

    async def _respond(self, respond: Callable[[], Awaitable[Any]]) -> int | None:
        """Discord's word that it has an answer already is no failure if that was an earlier try.

        At the first try it is another process's, which may have told the player that nothing
        was done.
        """
        began = perf_counter()
        for last in (False, True):
            try:
                receipt = await self._by_token(_within(_PATIENCE, respond()))
                return receipt.message_id if isinstance(receipt, _Receipt) else None
            except Failed as failure:
                retried = last or perf_counter() - began >= _LIBRARY_RETRIES_AFTER
                if failure.code == Code.ALREADY_ACKNOWLEDGED and retried:
                    break
                if last or failure.status:
                    raise
        return None

    async def acknowledge(
        self, interaction: _Asker, token: Token, kind: Callback, data: Json | None = None
    ) -> int | None:
        """The id of the reply, if there is one and Discord has said."""
        fields = data or {}
        private = bool(fields.get("flags", 0) & _EPHEMERAL)

        def respond() -> Awaitable[Any]:
            # What an overloaded bot sends most goes by the session that isn't paced.
            if isinstance(interaction, int) or kind in (Callback.MESSAGE, Callback.UPDATE_LATER):
                body = {"type": kind.value} | ({"data": data} if data else {})
                number = interaction if isinstance(interaction, int) else interaction.id
                return _unlisted.respond_by_id(self._token_session(), number, token.secret, body)
            response = interaction.response
            if kind is Callback.FORM:
                return response.send_modal(modal_of(fields))
            return response.defer(ephemeral=private, thinking=True)

        return await self._respond(respond)

    def hold(self, interaction: discord.Interaction, token: Token) -> Held:
        """An edit of the clicked message, if it comes first and soon, is the click's answer.

        Any other use of the token acknowledges the click first.
        """

        def update(payload: Payload) -> Awaitable[Any]:
            fields = edit_of(with_mentions(payload, self.commands))
            body = {"type": Callback.UPDATE.value, "data": fields}
            request = _unlisted.respond_by_id(
                self._carrier(body, payload), interaction.id, token.secret, body, _files(payload)
            )
            return self._attempt(_within(UPLOADED_WITHIN, request))

        defer = partial(self.acknowledge, interaction, token, Callback.UPDATE_LATER)
        assert interaction.message
        held = self._held[token] = Held(self._client, interaction.message.id, update, defer)
        held.answer.add_done_callback(lambda _: self._held.pop(token))
        return held

    def expect_no_edit(self, token: Token) -> None:
        if held := self._held.get(token):
            held.defer()

    async def _release(self, token: Token) -> None:
        if held := self._held.get(token):
            await held.release()

    async def promise(self, interaction: _Asker, token: Token, *, private: bool) -> int | None:
        data = {"flags": _EPHEMERAL} if private else None
        return await self.acknowledge(interaction, token, Callback.MESSAGE_LATER, data)

    async def answer(self, interaction: _Asker, token: Token, payload: Payload) -> None:
        data = edit_of(with_mentions(payload, self.commands))
        data["flags"] = data.get("flags", 0) | _EPHEMERAL
        await self.acknowledge(interaction, token, Callback.MESSAGE, data)

    async def follow_up(self, token: Token, payload: Payload, *, private: bool = True) -> int:
        await self._release(token)
        parts = self._parts(payload, "files", ping=True)
        hook = self._webhook(token, uploading=bool(payload.files))
        return int((await self._by_token(hook.send(ephemeral=private, wait=True, **parts))).id)

    async def edit_reply(self, token: Token, message: int | str, payload: Payload) -> int:
        held = self._held.get(token)
        if held and await held.release(payload if message == ORIGINAL else None):
            return held.message
        body, application = (
            edit_of(with_mentions(payload, self.commands)),
            self._client.application_id,
        )
        request = _unlisted.edit_by_token(
            self._carrier(body, payload),
            application or 0,
            token.secret,
            message,
            body,
            _files(payload),
        )
        return int((await self._by_token(request))["id"])

    async def delete_reply(self, token: Token, message: int | str) -> None:
        await self._release(token)
        await self._by_token(self._webhook(token).delete_message(_reply_id(message)))

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    async def _channel(self, channel: int) -> Any:
        client = self._client
        return client.get_channel(channel) or await self._attempt(client.fetch_channel(channel))

    async def send(self, channel: int, payload: Payload, mention: int | None = None) -> int:
        if mention:
            payload = payload._replace(mentions=(*payload.mentions, mention))
        # The library adds a nonce, so its retry of a request that got through posts nothing more.
        parts: Json = self._parts(payload, "files", ping=True) | {"nonce": payload.nonce}
        return int(
            (await self._attempt(self._client.get_partial_messageable(channel).send(**parts))).id
        )

    async def edit(self, channel: int, message: int, payload: Payload) -> int:
        await self._attempt(
            self._message(channel, message).edit(**self._parts(payload, "attachments"))
        )
        return message

    async def delete(self, channel: int, message: int) -> None:
        await self._attempt(self._message(channel, message).delete())

    async def start_thread(self, channel: int, message: int, name: str) -> int:
        start = (await self._channel(channel)).get_partial_message(message).create_thread
        return int(
            (await self._attempt(start(name=name, auto_archive_duration=_WEEK_IN_MINUTES))).id
        )

    async def add_to_thread(self, thread: int, user: int) -> None:
        await self._attempt((await self._channel(thread)).add_user(discord.Object(user)))

    async def ping(self) -> None:
        await self._attempt(_within(_PROBE_PATIENCE, self._client.application_info()))

    async def look_at(self, channel: int) -> None:
        await self._attempt(_within(_PROBE_PATIENCE, self._client.fetch_channel(channel)))

    async def has_left(self, guild: int, user: int) -> bool:
        """False when Discord can't say."""
        try:
            if server := self._client.get_guild(guild):
                await self._attempt(server.fetch_member(user))
        except Failed as failure:
            return failure.code == Code.UNKNOWN_MEMBER
        return False

    async def open_dm(self, user: int) -> int:
        return int((await self._attempt(self._client.create_dm(discord.Object(user)))).id)


def _files(payload: Payload) -> list[discord.File]:
    return [discord.File(io.BytesIO(file.data), file.name) for file in payload.files]


def _pings(payload: Payload) -> discord.AllowedMentions:
    people = [discord.Object(user) for user in payload.mentions]
    roles = [discord.Object(role) for role in payload.roles]
    return discord.AllowedMentions(
        everyone=False, users=people, roles=roles or False, replied_user=False
    )


def _reply_id(message: int | str) -> Any:
    return _unlisted.ORIGINAL_REPLY if message == ORIGINAL else int(message)


async def _within(seconds: float, request: Awaitable[Any]) -> Any:
    async with asyncio.timeout(seconds):
        return await request
