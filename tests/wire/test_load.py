import json

import pytest
from yarl import URL

from benchmarks.wire.latencies import NEVER_MS, percentile
from benchmarks.wire.process import BotProcess
from benchmarks.wire.world import live_plans
from tests.databases import dump, sql

FIGURES = (
    "moves_per_s ack_p99_ms late_acks panel_p95_ms next_p95_ms others_p95_ms "
    "cpu_ms_per_move cpu_ratio upload_kb_per_move rss_mb rate_limited lost_moves"
)


async def test_the_load_benchmark_ends_with_its_figures(database):
    options = "--tables 1 --seconds 0.5 --interval 0.2 --waiting 2 --json"
    run = await BotProcess.python(database, "-m", "benchmarks.load", *options.split())
    assert await run.wait() == 0, run.log
    figures = json.loads(run.log.splitlines()[-1])
    assert list(figures) == FIGURES.split()
    assert figures["rss_mb"] > 0


@pytest.mark.slow
async def test_the_release_is_run_beside_it_with_the_same_delay(database):
    options = "--tables 2 --seconds 2 --interval 0.5 --waiting 2 --json --delay 80 90"
    arguments = *options.split(), "--beside", "caa0d95"
    run = await BotProcess.python(database, "-m", "benchmarks.load", *arguments)
    assert await run.wait() == 0, run.log
    today = json.loads(run.log.splitlines()[-1])
    assert set(today["beside"]) == set(FIGURES.split())
    for figures in (today, today["beside"]):
        assert figures["ack_p99_ms"] >= 80
        assert figures["upload_kb_per_move"] > 10


async def test_the_load_is_spread_over_processes_and_leaves_postgresql_as_it_was(
    postgres, database
):
    url = postgres.new_database()
    options = "--tables 4 --seconds 3 --interval 0.3 --waiting 2 --json --processes 2 --postgres"
    before = dump(url)
    run = await BotProcess.python(database, "-m", "benchmarks.load", *options.split(), url)
    assert await run.wait() == 0, run.log
    figures = json.loads(run.log.splitlines()[-1])
    assert 0 < figures["database_cpu_ms_per_move"] < figures["cpu_ms_per_move"]
    assert figures["database_connections"] >= 2
    assert dump(url) == before
    assert not sql(url, "SELECT 1 FROM pg_namespace WHERE nspname LIKE 'trucobot%'")


async def test_the_load_keeps_out_of_a_database_that_a_bot_is_using(
    postgres_url, open_rig, database
):
    rig = await open_rig(live_plans(1), database=postgres_url)
    await rig.start()
    run = await BotProcess.python(database, "-m", "benchmarks.load", "--postgres", postgres_url)
    assert await run.wait() == 1
    assert "A bot is using" in run.log
    assert URL(postgres_url).password not in run.log


def test_percentiles_are_by_nearest_rank_and_nothing_measured_is_not_fast():
    assert percentile(range(100, 0, -1), 0.95) == 95
    assert percentile([1, 2, NEVER_MS], 0.95) == NEVER_MS
    assert percentile([], 0.95) == NEVER_MS
