"""The stand-in's own rules, on a clock that the test moves."""

import aiohttp
import pytest

from benchmarks.wire.api import PREFIX
from benchmarks.wire.faults import Fault
from benchmarks.wire.payloads import APPLICATION, TOKEN, Channel, User
from benchmarks.wire.standin import StandIn

HERE, THERE = Channel(1, 10), Channel(1, 11)
WORDS = {"content": "Hello"}
V2 = 1 << 15


class Caller:
    def __init__(self):
        self.now = 0.0
        self.discord = StandIn([HERE, THERE], lambda: self.now)
        self.session = aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"})

    async def call(self, method, path, body=None):
        """The status and Discord's error code. The whole reply is left in `reply`."""
        url = f"http://127.0.0.1:{self.discord.port}{PREFIX}{path}"
        async with self.session.request(method, url, json=body) as response:
            self.headers, self.reply = response.headers, await response.json(content_type=None)
            return response.status, (self.reply or {}).get("code")

    def command(self):
        return self.discord.interactions.command(User(7, "Ana"), HERE, "hand")

    async def acknowledge(self, asked):
        path = f"/interactions/{asked.id}/{asked.token}/callback"
        return await self.call("POST", path, {"type": 4, "data": WORDS})

    async def edit_reply(self, asked):
        path = f"/webhooks/{APPLICATION}/{asked.token}/messages/@original"
        return await self.call("PATCH", path, WORDS)

    async def send(self, channel, body=WORDS):
        return await self.call("POST", f"/channels/{channel.id}/messages", body)

    async def posted(self, channel):
        await self.send(channel)
        return f"/channels/{channel.id}/messages/{self.reply['id']}"


@pytest.fixture
async def caller():
    caller = Caller()
    async with caller.discord, caller.session:
        yield caller


async def test_an_interaction_is_acknowledged_once_within_three_seconds(caller):
    prompt, late = caller.command(), caller.command()
    caller.now = 2.99
    assert await caller.acknowledge(prompt) == (204, None)
    assert await caller.acknowledge(prompt) == (400, 40060)
    caller.now = 3.01
    assert await caller.acknowledge(late) == (404, 10062)
    assert await caller.edit_reply(late) == (404, 10015)


async def test_a_token_lasts_fifteen_minutes(caller):
    asked = caller.command()
    await caller.acknowledge(asked)
    caller.now = 899
    assert await caller.edit_reply(asked) == (200, None)
    caller.now = 901
    assert await caller.edit_reply(asked) == (401, 50027)


async def test_fifty_requests_a_second_outside_interactions(caller):
    statuses = [(await caller.call("GET", "/users/@me"))[0] for _ in range(51)]
    assert statuses == [200] * 50 + [429]
    assert caller.reply["global"]
    assert "Via" in caller.headers
    assert (caller.discord.limits.charged, caller.discord.limits.over) == (51, 1)
    asked = caller.command()
    assert await caller.acknowledge(asked) == (204, None)
    assert await caller.edit_reply(asked) == (200, None)
    caller.now = 0.99
    assert (await caller.send(HERE))[0] == 429
    caller.now = 1
    assert (await caller.send(HERE))[0] == 200


async def test_five_edits_in_five_seconds_for_each_channel(caller):
    first, second, elsewhere = [await caller.posted(channel) for channel in (HERE, HERE, THERE)]
    for _ in range(5):
        assert await caller.call("PATCH", first, WORDS) == (200, None)
    assert caller.headers["X-RateLimit-Remaining"] == "0"
    caller.now = 4
    assert (await caller.call("PATCH", second, WORDS))[0] == 429
    assert caller.reply["retry_after"] == pytest.approx(1, abs=0.01)
    assert await caller.call("PATCH", elsewhere, WORDS) == (200, None)
    caller.now = 5
    assert await caller.call("PATCH", second, WORDS) == (200, None)


def text(length):
    return {"type": 10, "content": "x" * length}


BUTTON = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}
GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://table.png"}}]}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({}, "empty"),
        ({"components": [text(1)]}, "without their flag"),
        ({"flags": V2, "components": [text(1)], **WORDS}, "content or embeds"),
        ({"flags": V2, "components": [text(1)] * 41}, "too many components"),
        ({"flags": V2, "components": [text(2000), text(2001)]}, "too much text"),
        ({"flags": V2, "components": [{"type": 1, "components": [BUTTON] * 2}]}, "used twice"),
        ({"flags": V2, "components": [GALLERY]}, "not uploaded"),
    ],
)
async def test_a_malformed_message_is_refused_and_held_against_the_sender(caller, body, reason):
    assert await caller.send(HERE, body) == (400, 50035)
    (complaint,) = caller.discord.complaints
    assert reason in complaint


async def test_a_fault_strikes_before_or_after_the_request_is_carried_out(caller):
    messages = caller.discord.messages.by_id
    caller.discord.faults += [
        Fault(["send"], 1, status=502),
        Fault(["send"], 1, drop=True, after=True),
    ]
    assert (await caller.send(HERE))[0] == 502
    assert not messages
    with pytest.raises(aiohttp.ClientError):
        await caller.send(HERE)
    assert len(messages) == 1
    assert await caller.send(HERE) == (200, None)


async def test_an_archived_thread_takes_no_edit_until_a_post_wakes_it(caller):
    await caller.call("POST", f"{await caller.posted(HERE)}/threads", {"name": "Cruce"})
    thread = Channel(HERE.guild, int(caller.reply["id"]))
    message, state = await caller.posted(thread), caller.discord.channels.threads[thread.id]
    state.archived = True
    assert await caller.call("PATCH", message, WORDS) == (400, 50083)
    assert await caller.send(thread) == (200, None)
    assert await caller.call("PATCH", message, WORDS) == (200, None)
    state.locked = True
    assert await caller.send(thread) == (403, 160005)


async def test_only_allowed_mentions_ping_and_closed_dms_take_nothing(caller):
    await caller.call("POST", "/users/@me/channels", {"recipient_id": "7"})
    direct = Channel(0, int(caller.reply["id"]))
    await caller.send(direct, {"content": "<@7> <@8>", "allowed_mentions": {"users": ["7"]}})
    assert caller.discord.messages.by_id[int(caller.reply["id"])].pings == (7,)
    caller.discord.channels.closed_dms.add(7)
    assert await caller.send(direct) == (403, 50007)
