"""The part of Discord's HTTP API that the bot uses. Each method returns its reply's JSON."""

import json
import re
from typing import NamedTuple

from benchmarks.wire import payloads
from benchmarks.wire.bodies import Body
from benchmarks.wire.channels import Channels, Thread
from benchmarks.wire.errors import Malformed, Rejected
from benchmarks.wire.gateway import Gateway
from benchmarks.wire.interactions import Interactions
from benchmarks.wire.messages import Message, Messages
from benchmarks.wire.payloads import Json, User

PREFIX = "/api/v10"
ENTRY_POINT = 4


class Route(NamedTuple):
    """`name` is the method of `Api` that serves it, and `path` is as in Discord's OpenAPI."""

    name: str
    method: str
    path: str

    @property
    def by_interaction(self) -> bool:
        return "_token}" in self.path


_REPLY = "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_ROUTES = (
    Route("edit_reply", "PATCH", _REPLY),
    Route("acknowledge", "POST", "/interactions/{interaction_id}/{interaction_token}/callback"),
    Route("follow_up", "POST", "/webhooks/{webhook_id}/{webhook_token}"),
    Route("delete_reply", "DELETE", _REPLY),
    Route("edit", "PATCH", _MESSAGE),
    Route("send", "POST", "/channels/{channel_id}/messages"),
    Route("delete", "DELETE", _MESSAGE),
    Route("get_channel", "GET", "/channels/{channel_id}"),
    Route("start_thread", "POST", f"{_MESSAGE}/threads"),
    Route("open_thread", "POST", "/channels/{channel_id}/threads"),
    Route("add_to_thread", "PUT", "/channels/{channel_id}/thread-members/{user_id}"),
    Route("open_dm", "POST", "/users/@me/channels"),
    Route("get_member", "GET", "/guilds/{guild_id}/members/{user_id}"),
    Route("get_user", "GET", "/users/@me"),
    Route("get_application", "GET", "/oauth2/applications/@me"),
    Route("get_gateway", "GET", "/gateway/bot"),
    Route("get_commands", "GET", "/applications/{application_id}/commands"),
    Route("put_commands", "PUT", "/applications/{application_id}/commands"),
    Route("get_emojis", "GET", "/applications/{application_id}/emojis"),
    Route("add_emoji", "POST", "/applications/{application_id}/emojis"),
)
_PATTERNS = {
    route: re.compile(PREFIX + re.sub("{.*?}", "([^/]+)", route.path)) for route in _ROUTES
}


def find_route(method: str, path: str) -> tuple[Route, tuple[str, ...]]:
    for route, pattern in _PATTERNS.items():
        if route.method == method and (found := pattern.fullmatch(path)):
            return route, found.groups()
    raise Malformed(f"the stand-in has no route for {method} {path}")


class Api:
    def __init__(
        self,
        channels: Channels,
        gateway: Gateway,
        messages: Messages,
        interactions: Interactions,
    ) -> None:
        self._channels = channels
        self._gateway = gateway
        self._messages = messages
        self._interactions = interactions
        self.commands: list[Json] = []
        self._emojis: list[Json] = []
        self._by_nonce: dict[str, Message] = {}

    def acknowledge(self, body: Body, _interaction: str, token: str) -> str:
        return self._interactions.acknowledge(token, body)

    def follow_up(self, body: Body, _application: str, token: str) -> str:
        return self._interactions.follow_up(token, body).encoded

    def edit_reply(self, body: Body, _application: str, token: str, name: str) -> str:
        message = self._interactions.message(token, name)
        self._messages.edit(message, body)
        return message.encoded

    def delete_reply(self, _body: Body, _application: str, token: str, name: str) -> None:
        self._messages.delete(self._interactions.message(token, name))

    def send(self, body: Body, channel: str) -> str:
        nonce = body.json.get("nonce") if body.json.get("enforce_nonce") else None
        message = self._by_nonce.get(nonce) if nonce else None
        message = message or self._messages.create(self._channels.to_post_in(channel), None, body)
        if nonce:
            self._by_nonce[nonce] = message
        return message.encoded

    def edit(self, body: Body, channel: str, message_id: str) -> str:
        message = self._public_message(channel, message_id)
        self._messages.edit(message, body)
        return message.encoded

    def delete(self, _body: Body, channel: str, message_id: str) -> None:
        self._messages.delete(self._public_message(channel, message_id))

    def get_channel(self, _body: Body, channel: str) -> str:
        return json.dumps(self._channels.shown(self._channels.find(channel)))

    def start_thread(self, body: Body, channel: str, message_id: str) -> str:
        message = self._public_message(channel, message_id)
        thread = Thread(message.channel, body.json["name"], members={payloads.BOT.id})
        return json.dumps(self._channels.shown(self._channels.start_thread(message.id, thread)))

    def open_thread(self, body: Body, channel: str) -> str:
        thread = Thread(self._channels.find(channel), body.json["name"], members={payloads.BOT.id})
        opened = self._channels.start_thread(payloads.snowflake(), thread)
        return json.dumps(self._channels.shown(opened))

    def add_to_thread(self, _body: Body, channel: str, user: str) -> None:
        thread = self._channels.find(channel)
        self._channels.require_awake(thread)
        self._channels.threads[thread.id].members.add(int(user))

    def open_dm(self, body: Body) -> str:
        channel = self._channels.open_direct(int(body.json["recipient_id"]))
        return json.dumps(self._channels.shown(channel))

    def get_member(self, _body: Body, _guild: str, user: str) -> str:
        return json.dumps(payloads.member(User(int(user), "Somebody")))

    def get_user(self, _body: Body) -> str:
        return json.dumps(payloads.user(payloads.BOT))

    def get_application(self, _body: Body) -> str:
        return json.dumps(payloads.application())

    def get_gateway(self, _body: Body) -> str:
        # A new day begins after each thousand.
        left = 1000 - self._gateway.identifies % 1000
        at_once = self._gateway.logins.max_concurrency
        logins = {"total": 1000, "remaining": left, "reset_after": 0, "max_concurrency": at_once}
        where = {"url": self._gateway.url, "shards": self._gateway.shard_count}
        return json.dumps(where | {"session_start_limit": logins})

    def get_commands(self, _body: Body, _application: str) -> str:
        return json.dumps(self.commands)

    def put_commands(self, body: Body, application: str) -> str:
        had, has = ({c.get("type") for c in each} for each in (self.commands, body.json))
        if ENTRY_POINT in had - has:
            raise Rejected(400, 50240, "You cannot remove this app's Entry Point command")
        ids = {command["name"]: command["id"] for command in self.commands}
        self.commands = [
            command
            | {"id": ids.get(command["name"], str(payloads.snowflake()))}
            | {"application_id": application}
            for command in body.json
        ]
        return json.dumps(self.commands)

    def get_emojis(self, _body: Body, _application: str) -> str:
        return json.dumps({"items": self._emojis})

    def add_emoji(self, body: Body, _application: str) -> str:
        if any(emoji["name"] == body.json["name"] for emoji in self._emojis):
            raise Rejected(400, 50035, "An emoji with that name already exists")
        self._emojis.append({"id": str(payloads.snowflake()), "name": body.json["name"]})
        return json.dumps(self._emojis[-1])

    def _public_message(self, channel: str, message_id: str) -> Message:
        message = self._messages.find(int(message_id))
        if message.viewer or message.channel != self._channels.find(channel):
            raise Rejected(404, 10008, "Unknown Message")
        self._channels.require_awake(message.channel)
        return message
