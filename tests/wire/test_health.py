"""The optional port for health and metrics."""

import asyncio
import socket

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.wire.audit import moves_stored


def set_port(rig, port):
    (rig.folder / ".env").write_text(f"TRUCOBOT_METRICS_PORT={port}\n")


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(rig, port, status):
    async with rig.waiting_for(f"/health to answer {status}"):
        while (await get(port, "/health"))[0] != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_health_follows_the_gateway_and_metrics_count_moves(idle_rig):
    rig = idle_rig
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    set_port(rig, port)
    await rig.start()
    sockets = psutil.Process(rig.bot.pid).net_connections()
    assert [s.laddr for s in sockets if s.status == psutil.CONN_LISTEN] == [("127.0.0.1", port)]

    await rig.play_on(2)
    moves = moves_stored(rig.database)
    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    figures = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert figures["trucobot_moves_total",] >= 2
    assert figures["trucobot_interactions_total", "done"] >= moves
    assert figures["trucobot_panels",] == len(rig.parties[0].plan.people)
    assert figures["trucobot_connected",] == 1

    await health_becomes(rig, port, 200)
    rig.discord.gateway.reachable.clear()
    rig.discord.gateway.drop()
    await health_becomes(rig, port, 503)
    rig.discord.gateway.reachable.set()
    await health_becomes(rig, port, 200)


async def test_a_port_that_is_taken_is_explained(idle_rig):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        set_port(idle_rig, taken.getsockname()[1])
        await idle_rig.launch()
        async with idle_rig.waiting_for("the bot to give up"):
            assert await idle_rig.bot.wait() == 1
    assert "Change TRUCOBOT_METRICS_PORT" in idle_rig.bot.log
