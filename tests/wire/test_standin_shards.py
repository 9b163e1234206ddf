"""The stand-in's shards and logins, on a clock that the test moves."""

import aiohttp
import pytest

from benchmarks.wire.payloads import TOKEN, User
from benchmarks.wire.standin import StandIn
from benchmarks.wire.world import live_plans

SHARDS = 4
CHANNELS = [plan.channel for plan in live_plans(SHARDS)]
ANA = User(7, "Ana")
INVALID_SESSION, INVALID_SHARD = 9, 4010


class Dialler:
    def __init__(self):
        self.now = 0.0
        self.discord = StandIn(CHANNELS, lambda: self.now, SHARDS)
        self.gateway = self.discord.gateway
        self.session = aiohttp.ClientSession()

    async def identify(self, shard, count=SHARDS):
        socket = await self.session.ws_connect(self.gateway.url)
        await socket.receive()
        await socket.send_json({"op": 2, "d": {"token": TOKEN, "shard": [shard, count]}})
        return socket

    async def log_in(self, shard):
        self.now += 5
        socket = await self.identify(shard)
        assert (await socket.receive_json())["t"] == "READY"
        assert (await socket.receive_json())["d"]["id"] == str(CHANNELS[shard].guild)
        return socket


@pytest.fixture
async def dialler():
    dialler = Dialler()
    async with dialler.session, dialler.discord:
        yield dialler


async def heard(socket):
    return int((await socket.receive_json())["d"]["id"])


async def test_a_server_is_heard_on_its_shard_and_a_direct_message_on_the_first(dialler):
    sockets = [await dialler.log_in(shard) for shard in range(SHARDS)]
    command = dialler.discord.interactions.command
    direct = command(ANA, dialler.discord.channels.open_direct(ANA.id), "hand")
    assert await heard(sockets[0]) == direct.id
    asked = [command(ANA, channel, "hand").id for channel in CHANNELS]
    assert [await heard(socket) for socket in sockets] == asked
    assert not dialler.gateway.overlaps


async def test_a_bucket_of_shards_has_one_login_in_five_seconds(dialler):
    dialler.gateway.logins.max_concurrency = 2
    answers = []
    for dialler.now, shard in ((0, 0), (0, 1), (4.9, 2), (5, 2)):
        answers.append((await (await dialler.identify(shard)).receive_json())["op"])
    assert answers == [0, 0, INVALID_SESSION, 0]
    assert dialler.gateway.logins.too_soon == [(4.9, 2)]


@pytest.mark.parametrize("shard", [(0, 2), (4, 4)])
async def test_a_shard_that_does_not_exist_is_refused(dialler, shard):
    assert (await (await dialler.identify(*shard)).receive()).data == INVALID_SHARD


async def test_two_sessions_on_a_shard_are_noticed_and_both_hear_it(dialler):
    await (await dialler.log_in(1)).close()
    sockets = [await dialler.log_in(1), await dialler.log_in(1)]
    asked = dialler.discord.interactions.command(ANA, CHANNELS[1], "hand")
    assert [await heard(socket) for socket in sockets] == [asked.id] * 2
    assert dialler.gateway.overlaps == [1]
