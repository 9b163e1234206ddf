"""Health and Prometheus metrics, on loopback."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.edge.client import Trucobot
from bot.errors import OwnerError, StoreError
from bot.tables.model import Table


class _Figures(Collector):
    def __init__(self, bot: Trucobot) -> None:
        self._bot = bot
        self._moves = 0
        bot.core.house.feed.listen(self._changed, anywhere=True)

    def _changed(self, before: Table | None, after: Table) -> None:
        if before and before.started and after.started:
            self._moves += after.started.version - before.started.version

    def collect(self) -> Iterator[Metric]:
        bot, core = self._bot, self._bot.core
        answered = CounterMetricFamily("trucobot_interactions", "By outcome", labels=["outcome"])
        for outcome, count in bot.router.outcomes.items():
            answered.add_metric([outcome], count)
        yield answered
        yield CounterMetricFamily("trucobot_moves", "Moves and deals committed", self._moves)
        yield CounterMetricFamily("trucobot_send_failures", "Each try", core.outbox.failures)
        yield GaugeMetricFamily("trucobot_connected", "1 while all clocks run", core.clocks.running)
        standing_by = core.house.neighbours.standing_by
        yield GaugeMetricFamily("trucobot_standby", "1 while it waits for shards", standing_by)
        yield GaugeMetricFamily(
            "trucobot_outbox", "Messages waiting or on the way", len(core.outbox)
        )
        yield GaugeMetricFamily("trucobot_panels", "Panels being kept up to date", len(bot.panels))
        yield GaugeMetricFamily("trucobot_thinking", "Decisions awaited", core.thinker.queued)


def _application(bot: Trucobot) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_Figures(bot))
    ProcessCollector(registry=registry)

    async def health(_request: web.Request) -> web.Response:
        if bot.core.house.neighbours.standing_by:
            return web.Response(text="standing by\n")
        if not bot.core.follower.in_touch:
            return web.Response(status=503, text="can't reach the database\n")
        if not bot.core.clocks.running or not bot.is_ready():
            return web.Response(status=503, text="not connected to Discord\n")
        try:
            await bot.core.house.save_clock()
        except StoreError:
            return web.Response(status=503, text="can't write the database\n")
        return web.Response(text="ok\n")

    async def metrics(_request: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(registry), headers=headers)

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    return application


@asynccontextmanager
async def serving_health(bot: Trucobot, port: int) -> AsyncIterator[None]:
    runner = web.AppRunner(_application(bot), access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise OwnerError(
                f"Can't listen on port {port} ({error.strerror}). Change TRUCOBOT_METRICS_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()
