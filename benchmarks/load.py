"""Plays live tables of every game against the real bot, over a stand-in for Discord.

Moves are counted in the database. Deals, lobbies and rematches aren't moves, though their cost
is counted. A latency runs from the tap to the arrival of a screen that shows its outcome, and one
that never ends, or whose tap is refused, is entered as 999,999 ms. A move is lost if a screen
showed it and the database lacks it, or if its tap was acknowledged and neither made nor refused.
With PostgreSQL, the CPU includes its server's, if that runs on this machine.
"""

import asyncio
import gc
import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import uniform
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import render
from benchmarks._earlier import figures_at
from benchmarks.wire.audit import audits
from benchmarks.wire.latencies import NEVER_MS, Latency, Screen, latencies, percentile
from benchmarks.wire.period import Period, measure
from benchmarks.wire.postgres import scratch_database, tidy_up
from benchmarks.wire.rig import Rig, playing
from benchmarks.wire.seeding import seed
from benchmarks.wire.stored import Database
from benchmarks.wire.world import live_plans, quiet_plans
from bot.errors import OwnerError
from bot.tables.model import Pace

_WARM_UP_MOVES, _DRAIN_MOVES = 2, 7
_PICTURES_A_MOVE = 5
_RECOVERED_MS, _RECOVERED_FOR = 400, 5
_KEPT_WAITING_MS = 2000
_PASSED_ON = ("tables", "seconds", "interval", "overload", "waiting", "seed")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _baseline_ms() -> float:
    """The CPU of five default PNG saves, timed before anything else runs."""
    return _PICTURES_A_MOVE * render.baseline_milliseconds()


async def _drain(rig: Rig, interval: float) -> None:
    """Lets what is on its way arrive, so that it counts for what it took."""
    for _ in range(_DRAIN_MOVES):
        before = rig.discord.uploads
        await asyncio.sleep(interval)
        if rig.discord.uploads == before:
            return


async def _play(rig: Rig, tables: int, seconds: float, interval: float) -> list[Period]:
    """The period of normal load comes last, after those of overload and recovery, if any."""
    shards = rig.discord.gateway.shard_count
    await (rig.start(*map(str, range(shards))) if shards > 1 else rig.start())
    pids = ", ".join(str(run.pid) for run in rig.runs)
    _say(f"The bot is process {pids}. Seating {len(rig.parties)} tables.")
    await rig.seat_everybody()
    # A pause to collect this process's garbage would be put down to the bot.
    gc.freeze()
    gc.set_threshold(50_000, 20, 1000)
    periods = []
    async with playing(rig.parties[:tables], interval):
        await asyncio.sleep(_WARM_UP_MOVES * interval)
        _say("Measuring.")
        if extra := rig.parties[tables:]:
            async with playing(extra, interval):
                periods.append(await measure(rig, seconds))
            periods.append(await measure(rig, seconds))
        periods.append(await measure(rig, seconds))
    await _drain(rig, interval)
    await rig.stop(signal.SIGTERM)
    return periods


def _recovery_seconds(dropped_at: float, found: Sequence[Latency]) -> float:
    """Until the start of five seconds in which movers' panels are quick again."""
    panels = [each for each in found if each.screen is Screen.MOVER and each.tapped_at > dropped_at]
    for second in range(int(max((each.tapped_at - dropped_at for each in panels), default=0))):
        start = dropped_at + second
        window = (each.ms for each in panels if start <= each.tapped_at < start + _RECOVERED_FOR)
        if percentile(window, 0.95) < _RECOVERED_MS:
            return second
    return NEVER_MS / 1000


def _current_seconds(dropped_at: float, found: Sequence[Latency]) -> float:
    """Until the arrival of the last screen that was kept waiting, even for a later tap."""
    arrivals = (each.tapped_at + each.ms / 1000 for each in found if each.ms > _KEPT_WAITING_MS)
    return round(max([dropped_at, *arrivals]) - dropped_at, 1)


def _overload(period: Period, found: Sequence[Latency], baseline_ms: float) -> dict[str, Any]:
    """Refusing is right under overload, so refused taps are counted apart from the latencies."""
    taken = [each for each in found if not each.refused]
    during = [each for each in taken if period.first.at <= each.tapped_at < period.last.at]
    return {
        **period.figures(taken, baseline_ms),
        **{
            f"{screen}_p50_ms": percentile((o.ms for o in during if o.screen is screen), 0.5)
            for screen in Screen
        },
        "interactions": len(period.interactions),
        "refusals": period.refusals(),
        "recovery_s": _recovery_seconds(period.last.at, found),
        "current_s": _current_seconds(period.last.at, taken),
    }


async def report(database: Database, options: Namespace, baseline_ms: float) -> dict[str, Any]:
    quiet = quiet_plans(options.waiting)
    seed(database, quiet)
    if isinstance(database, str):
        tidy_up(database)
    plans = live_plans(options.tables * options.overload, computers=options.computers)
    # Or their turns would run out once they are left, and the load wouldn't drop.
    plans[options.tables :] = (plan._replace(pace=Pace.RELAXED) for plan in plans[options.tables :])
    async with Rig(
        database, plans, quiet=quiet, seed=options.seed, shards=options.processes
    ) as rig:
        rig.discord.gateway.logins.max_concurrency = options.processes
        if any(options.delay):
            rig.discord.delay = lambda: uniform(*options.delay) / 1000
        try:
            periods = await _play(rig, options.tables, options.seconds, options.interval)
        finally:
            if options.log:
                options.log.write_text("".join(run.log for run in rig.runs))
    found: list[Latency] = []
    lost: list[str] = []
    for audit in audits(database, rig.stories):
        found += latencies(audit)
        lost += [*dict.fromkeys(audit.lost), *audit.swallowed()]
    for line in (*map(Period.remarks, periods), *set(rig.discord.complaints), *lost[:10]):
        _say(line)
    _say(f"Requests, set-up included: {dict(rig.discord.requests.most_common())}")
    normal = periods[-1]
    figures: dict[str, Any] = {**normal.figures(found, baseline_ms), "lost_moves": len(lost)}
    figures |= normal.postgres_figures()
    if figures.get("database_share", 0) is None:
        _say("PostgreSQL's processes can't be seen from here, so the CPU is the bot's alone.")
    if options.overload > 1:
        figures["overload"] = _overload(periods[0], found, baseline_ms)
    if every := options.memory_every:
        figures["rss_mb_over_time"] = [round(mb, 1) for mb in normal.memory[every - 1 :: every]]
    return figures


def _earlier(options: Namespace, baseline_ms: float) -> dict[str, Any]:
    """The same run at another commit, with its `cpu_ratio` over the same baseline."""
    arguments = [f"--{name}={getattr(options, name)}" for name in _PASSED_ON]
    figures = figures_at(
        options.beside, arguments + ["--computers"] * options.computers, options.delay
    )
    for period in filter(None, (figures, figures.get("overload"))):
        period["cpu_ratio"] = round(period["cpu_ms_per_move"] / baseline_ms, 3)
    return figures


@contextmanager
def _database(postgres: str | None) -> Iterator[Database]:
    if postgres is None:
        with TemporaryDirectory(prefix="trucobot-load-") as folder:
            yield Path(folder) / "trucobot.db"
    else:
        with scratch_database(postgres) as url:
            yield url


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tables", type=int, default=200, metavar="N")
    add("--seconds", type=float, default=60, metavar="S", help="measured, after the set-up")
    add("--json", action="store_true", help="print one JSON object")
    add("--interval", type=float, default=4, metavar="S", help="between a table's moves")
    add("--computers", action="store_true", help="put hard computers at half the seats")
    add("--memory-every", type=int, default=0, metavar="S", help="also list the memory over time")
    add(
        "--overload",
        type=int,
        default=1,
        metavar="TIMES",
        help="first play this many times the tables for S seconds, and allow S more to recover",
    )
    add(
        "--delay",
        type=float,
        nargs=2,
        default=(0, 0),
        metavar=("MIN", "MAX"),
        help="milliseconds that each of the bot's requests takes",
    )
    add("--beside", metavar="COMMIT", help="first make the same run at this commit, from git")
    add(
        "--postgres",
        nargs="?",
        const="",
        metavar="URL",
        help="in a schema that is dropped afterwards; with no URL, on a throwaway server",
    )
    add("--processes", type=int, default=1, metavar="N", help="of the bot, each with one shard")
    add("--waiting", type=int, default=10_000, metavar="N", help="idle tables in the database")
    add("--seed", type=int, default=0, help="of the players' choices")
    add("--log", type=Path, metavar="FILE", help="keep the bot's log")
    options = parser.parse_args()
    if min(options.tables, options.seconds, options.interval, options.overload) <= 0:
        parser.error("--tables, --seconds, --interval and --overload must be above 0")
    if min(options.waiting, options.memory_every) < 0:
        parser.error("--waiting and --memory-every can't be negative")
    if not 0 <= options.delay[0] <= options.delay[1]:
        parser.error("--delay takes the shorter time first, and neither can be negative")
    if options.processes < 1 or (options.processes > 1 and options.postgres is None):
        parser.error("--processes must be 1, or with --postgres, 1 or more")
    baseline_ms = _baseline_ms()
    try:
        beside = {"beside": _earlier(options, baseline_ms)} if options.beside else {}
    except (OSError, CalledProcessError):
        parser.exit(1, f"The load couldn't be run at {options.beside}.\n")
    try:
        with _database(options.postgres) as database:
            figures = asyncio.run(report(database, options, baseline_ms)) | beside
    except OwnerError as error:
        parser.exit(1, f"{error}\n")
    lines = (f"{name:27}{figure}" for name, figure in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))


if __name__ == "__main__":
    main()
