"""The channels, the threads that the bot starts in them, and its direct messages."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.wire import payloads
from benchmarks.wire.errors import Rejected
from benchmarks.wire.gateway import Gateway
from benchmarks.wire.payloads import Channel, Json, User

_DIRECT, _PUBLIC_THREAD, _PRIVATE_THREAD = 1, 11, 12


@dataclass
class Thread:
    parent: Channel
    name: str
    private: bool = False
    archived: bool = False
    locked: bool = False
    members: set[int] = field(default_factory=set)


class Channels:
    """A direct message's channel has no server. People in `closed_dms` accept none."""

    def __init__(self, channels: Sequence[Channel], gateway: Gateway) -> None:
        self.threads: dict[int, Thread] = {}
        self.direct: dict[int, int] = {}  # whose each is, by channel
        self.closed_dms: set[int] = set()
        self._gateway = gateway
        self._by_id = {channel.id: channel for channel in channels}

    def find(self, channel_id: int | str) -> Channel:
        channel, thread = self._by_id.get(int(channel_id)), self.threads.get(int(channel_id))
        if channel is None:
            raise Rejected(404, 10003, "Unknown Channel")
        if thread and thread.private and payloads.BOT.id not in thread.members:
            raise Rejected(403, 50001, "Missing Access")
        return channel

    def to_post_in(self, channel_id: str) -> Channel:
        channel = self.find(channel_id)
        if self.direct.get(channel.id) in self.closed_dms:
            raise Rejected(403, 50007, "Cannot send messages to this user")
        if thread := self.threads.get(channel.id):
            if thread.locked:
                raise Rejected(403, 160005, "Thread is locked")
            thread.archived = False
        return channel

    def require_awake(self, channel: Channel) -> None:
        if channel.id in self.threads and self.threads[channel.id].archived:
            raise Rejected(400, 50083, "Thread is archived")

    def start_thread(self, thread_id: int, thread: Thread) -> Channel:
        if thread_id in self.threads:
            raise Rejected(400, 160004, "A thread has already been created for this message")
        channel = self._by_id[thread_id] = Channel(thread.parent.guild, thread_id)
        self.threads[thread_id] = thread
        if not thread.private:
            self._gateway.dispatch("THREAD_CREATE", json.dumps(self.shown(channel)), channel.guild)
        return channel

    def open_direct(self, user: int) -> Channel:
        found = next((channel for channel, whose in self.direct.items() if whose == user), None)
        channel = Channel(0, found or payloads.snowflake())
        self._by_id[channel.id], self.direct[channel.id] = channel, user
        return channel

    def shown(self, channel: Channel) -> Json:
        if channel.id in self.direct:
            recipient = payloads.user(User(self.direct[channel.id], "Somebody"))
            return {"id": str(channel.id), "type": _DIRECT, "recipients": [recipient]}
        thread = self.threads.get(channel.id)
        if thread is None:
            return payloads.channel(channel)
        return payloads.channel(channel) | {
            "type": _PRIVATE_THREAD if thread.private else _PUBLIC_THREAD,
            "name": thread.name,
            "parent_id": str(thread.parent.id),
            "owner_id": str(payloads.BOT.id),
            "message_count": 0,
            "member_count": len(thread.members),
            "thread_metadata": {
                "archived": thread.archived,
                "locked": thread.locked,
                "auto_archive_duration": 10080,
                "archive_timestamp": payloads.LONG_AGO,
            },
        }
