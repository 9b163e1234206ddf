"""The messages that the bot has posted."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.wire import payloads
from benchmarks.wire.bodies import Body
from benchmarks.wire.errors import Malformed, Rejected
from benchmarks.wire.gateway import Gateway
from benchmarks.wire.layout import Layout, read_layout
from benchmarks.wire.payloads import Channel, Json, User

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15

_MOST_CONTENT, _MOST_ROWS = 2000, 5
_MENTION = re.compile(r"<@(\d+)>")
_ATTACHED = re.compile(r'"url": "attachment://([^"]+)"')
_AUTHOR = payloads.user(payloads.BOT)


@dataclass(slots=True, eq=False)
class Message:
    """Only `viewer` sees an ephemeral one. `encoded` is the message as the API returns it.

    `pings` are the people who were notified of it. Their phones show `content` alone.
    """

    channel: Channel
    viewer: User | None
    id: int = field(default_factory=payloads.snowflake)
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    layout: Layout = field(default_factory=lambda: Layout([], {}, []))
    files: tuple[str, ...] = ()
    encoded: str = ""
    deleted: bool = False
    pings: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        return self.content or "\n".join(self.layout.texts)


class Messages:
    """A channel's watcher is told of each message there that appears, changes or goes."""

    def __init__(self, gateway: Gateway) -> None:
        self.watchers: dict[int, Callable[[Message], None]] = {}
        self._gateway = gateway
        self.by_id: dict[int, Message] = {}

    def find(self, message_id: int) -> Message:
        if message_id not in self.by_id:
            raise Rejected(404, 10008, "Unknown Message")
        return self.by_id[message_id]

    def create(self, channel: Channel, viewer: User | None, body: Body, flags: int = 0) -> Message:
        message = Message(channel, viewer)
        _write(message, body, flags)
        message.pings = _pinged(message, body.json.get("allowed_mentions"))
        self.by_id[message.id] = message
        self._announce("MESSAGE_CREATE", message)
        return message

    def edit(self, message: Message, body: Body) -> None:
        _write(self.find(message.id), body, message.flags & COMPONENTS_V2)
        self._announce("MESSAGE_UPDATE", message)

    def delete(self, message: Message) -> None:
        del self.by_id[self.find(message.id).id]
        message.deleted = True
        message.encoded = json.dumps(_address(message))
        self._announce("MESSAGE_DELETE", message)

    def _announce(self, event: str, message: Message) -> None:
        # The bot hears of its own public messages too, and pays for reading them.
        if message.viewer is None and message.channel.guild:
            self._gateway.dispatch(event, message.encoded, message.channel.guild)
        if watcher := self.watchers.get(message.channel.id):
            watcher(message)


def _address(message: Message) -> Json:
    guild, channel = message.channel
    address = {"id": str(message.id), "channel_id": str(channel)}
    return address | {"guild_id": str(guild)} if guild else address


def _pinged(message: Message, allowed: Json | None) -> tuple[int, ...]:
    named = tuple(map(int, _MENTION.findall(message.text)))
    if allowed is None or "users" in allowed.get("parse", ()):
        return named
    return tuple(user for user in named if user in map(int, allowed.get("users", ())))


def _names_only(files: tuple[str, ...], components: list[Json]) -> bool:
    return set(_ATTACHED.findall(json.dumps(components))) <= set(files)


def _write(message: Message, body: Body, flags: int) -> None:
    fields = body.json or {}
    flags |= (fields.get("flags") or 0) & COMPONENTS_V2 | EPHEMERAL * bool(message.viewer)
    content = fields.get("content", message.content) or ""
    components = fields.get("components", message.components) or []
    if flags & COMPONENTS_V2 and (content or fields.get("embeds")):
        raise Malformed("content or embeds beside Components V2")
    if not flags & COMPONENTS_V2 and any(component["type"] != 1 for component in components):
        raise Malformed("Components V2 without their flag")
    if len(content) > _MOST_CONTENT or (not flags & COMPONENTS_V2 and len(components) > _MOST_ROWS):
        raise Malformed("too much for a classic message")
    if not (content or components or body.files or flags & LOADING):
        raise Malformed("an empty message")
    if body.files and len(fields.get("attachments") or ()) < len(body.files):
        raise Malformed("an upload is missing from attachments")
    # An edit that says nothing of attachments leaves them as they are.
    files = body.files if "attachments" in fields else message.files
    if files and "attachments" not in fields and not _names_only(files, components):
        # No fault of the sender's, if an earlier edit arrived late and replaced them.
        raise Rejected(400, 50035, "Invalid Form Body")
    if "components" in fields:
        message.layout = read_layout(components, files)
    message.files = files
    message.flags, message.content, message.components = flags, content, components
    message.encoded = json.dumps(
        {
            **_address(message),
            "type": 0,
            "author": _AUTHOR,
            "flags": flags,
            "content": content,
            "components": components,
            "timestamp": payloads.LONG_AGO,
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
            "embeds": [],
        }
    )
