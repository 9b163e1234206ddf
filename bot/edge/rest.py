"""Every request that the bot makes about a message, and what its failure means."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import aiohttp
import discord

from bot.edge import _unlisted
from bot.edge._mentions import with_mentions
from bot.edge._views import modal_of, view_of
from bot.edge.pacing import barred_for
from bot.edge.payloads import Json, Payload
from bot.edge.uploads import Uploader

ORIGINAL = "@original"
_EPHEMERAL, _COMPONENTS_V2 = 1 << 6, 1 << 15
_PATIENCE, _PROBE_PATIENCE = 30, 10
_WEEK_IN_MINUTES: Any = 10080
# How discord.py lists the fields at fault. The rest of each line may quote a value.
_FIELD_PATH = re.compile(r"^In ([\w.-]+): ", re.MULTILINE)

_Asker: TypeAlias = discord.Interaction | int


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    OLD_MESSAGE_EDITS = 30046
    ALREADY_ACKNOWLEDGED = 40060
    BLOCKED_BY_CLOUDFLARE = 40333
    MISSING_ACCESS = 50001
    CLOSED_DMS = 50007
    ARCHIVED_THREAD = 50083
    THREAD_EXISTS = 160004
    LOCKED_THREAD = 160005
    UPLOADS_LIMITED = 400001


class Callback(IntEnum):
    MESSAGE = 4
    MESSAGE_LATER = 5
    UPDATE_LATER = 6
    FORM = 9


class Failed(Exception):
    """A request that failed. It holds no URL, which could hold a token. Status 0: no reply.

    `paths` name the fields that Discord found fault with, and `by_token` an interaction's route.
    """

    def __init__(
        self, status: int, code: int = 0, paths: tuple[str, ...] = (), retry_after: float = 0
    ) -> None:
        where = f", in {', '.join(paths)}" if paths else ""
        super().__init__(f"status {status}, code {code}{where}")
        self.status = status
        self.code = code
        self.paths = paths
        self.retry_after = retry_after
        self.by_token = False

    @property
    def passing(self) -> bool:
        return self.status in (0, 429) or self.status >= 500 or self._from_cloudflare

    @property
    def _from_cloudflare(self) -> bool:
        """Its own page of refusal has no code."""
        return self.status == 403 and self.code in (0, Code.BLOCKED_BY_CLOUDFLARE)

    @property
    def shut_out(self) -> bool:
        """The bot may not post in the channel. An interaction's token says nothing of that."""
        if self.by_token or self.passing or self.code in (Code.CLOSED_DMS, Code.UPLOADS_LIMITED):
            return False
        return self.status == 403 or self.code in (Code.UNKNOWN_CHANNEL, Code.LOCKED_THREAD)


class Token(NamedTuple):
    """An interaction's token, and the wall time at which it was issued."""

    secret: str
    issued_at: float

    def __repr__(self) -> str:
        return "Token(…)"


async def attempt(request: Awaitable[Any]) -> Any:
    try:
        return await request
    except discord.HTTPException as error:
        paths = tuple(_FIELD_PATH.findall(error.text))
        raise Failed(error.status, error.code, paths, barred_for(error.response)) from None
    except discord.RateLimited as error:
        raise Failed(429, retry_after=error.retry_after) from None
    except (aiohttp.ClientError, OSError):
        raise Failed(0) from None


class Rest:
    """Each method raises Failed. Those that make or edit a message return its id.

    `listeners` hear how each request ended. `commands` holds the commands' mentions, by name.
    """

    def __init__(self, client: discord.Client) -> None:
        self.listeners: list[Callable[[Failed | None], None]] = []
        self.commands: dict[str, str] = {}
        self._client = client

    async def close(self) -> None:
        """Nothing is left to close: every request goes through the client's own session."""

    def _parts(self, payload: Payload, files_as: str, *, ping: bool = False) -> Json:
        """The arguments that the library's ways to send and edit have in common."""
        payload = with_mentions(payload, self.commands)
        people = [discord.Object(user) for user in payload.mentions if ping]
        parts = {
            "view": view_of(payload),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, users=people, roles=False, replied_user=False
            ),
            files_as: [discord.File(io.BytesIO(file.data), file.name) for file in payload.files],
        }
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
            return await self._attempt(_within(_PATIENCE, request))
        except Failed as failure:
            failure.by_token = True
            raise

    def _webhook(self, token: Token, *, uploading: bool = False) -> discord.Webhook:
        client = self._client
        hook = discord.Webhook.partial(client.application_id or 0, token.secret, client=client)
        hook.type = discord.WebhookType.application
        if uploading:
            hook.session = Uploader(hook.session, None)  # type: ignore[assignment]
        return hook

    async def _respond(self, respond: Callable[[], Awaitable[Any]]) -> int | None:
        # A reply can be lost after Discord has taken the request, and a second try then says so.
        for last in (False, True):
            try:
                receipt = await self._by_token(respond())
                return receipt.message_id if receipt else None
            except Failed as failure:
                if failure.code == Code.ALREADY_ACKNOWLEDGED:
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
            if isinstance(interaction, int):
                body = {"type": kind.value} | ({"data": data} if data else {})
                return _unlisted.respond_by_id(self._webhook(token), interaction, body)
            response = interaction.response
            if kind is Callback.FORM:
                return response.send_modal(modal_of(fields))
            if kind is Callback.MESSAGE:
                payload = Payload(fields.get("components", []), [], fields.get("content"))
                return response.send_message(ephemeral=private, **self._parts(payload, "files"))
            return response.defer(ephemeral=private, thinking=kind is Callback.MESSAGE_LATER)

        return await self._respond(respond)

    async def promise(self, interaction: _Asker, token: Token, *, private: bool) -> int | None:
        data = {"flags": _EPHEMERAL} if private else None
        return await self.acknowledge(interaction, token, Callback.MESSAGE_LATER, data)

    async def answer(self, interaction: _Asker, token: Token, payload: Payload) -> None:
        data: Json = {
            "content": payload.content,
            "components": payload.components,
            "flags": _EPHEMERAL | _COMPONENTS_V2 * (payload.content is None),
            "allowed_mentions": {"parse": []},
        }
        await self.acknowledge(interaction, token, Callback.MESSAGE, data)

    async def follow_up(self, token: Token, payload: Payload, *, private: bool = True) -> int:
        parts = self._parts(payload, "files", ping=True)
        hook = self._webhook(token, uploading=bool(payload.files))
        return int((await self._by_token(hook.send(ephemeral=private, wait=True, **parts))).id)

    async def edit_reply(self, token: Token, message: int | str, payload: Payload) -> int:
        parts = self._parts(payload, "attachments")
        hook = self._webhook(token, uploading=bool(payload.files))
        return int((await self._by_token(hook.edit_message(_reply_id(message), **parts))).id)

    async def delete_reply(self, token: Token, message: int | str) -> None:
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
        parts = self._parts(payload, "files", ping=True)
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


def _reply_id(message: int | str) -> Any:
    return _unlisted.ORIGINAL_REPLY if message == ORIGINAL else int(message)


async def _within(seconds: float, request: Awaitable[Any]) -> Any:
    async with asyncio.timeout(seconds):
        return await request
