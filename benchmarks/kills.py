"""Kills the bot with SIGKILL at random moments of fast play, and checks what is left.

After each kill, the database must be sound, hold every position that anybody was shown, and hold
no move that nobody tapped or that its player was told wasn't made, and nobody's turn may have run
out. After the last, every table must go on, and each finished match must count once. Exits with 1
on any fault.
"""

import asyncio
import json
import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.wire.audit import moves_stored
from benchmarks.wire.forking import forking_python
from benchmarks.wire.party import Party
from benchmarks.wire.rig import Rig, Stuck, meanwhile
from benchmarks.wire.survival import faults_in_logs, faults_in_results
from benchmarks.wire.victims import Fleet, OneProcess, Victims
from benchmarks.wire.world import live_plans
from engine.games import GAMES
from scripts.postgres_server import PostgresServer

_PATIENCE = 2
_TABLES_A_SHARD = 3  # that are played before each kill
_MOST_MOVES_A_TABLE = 3
_SHARE_WHILE_STARTING, _SHARE_TAPPED_TWICE = 0.1, 0.2
_LONGEST_START, _LONGEST_MOVE = 2, 0.05


class Report(NamedTuple):
    """`kills` counts them by their victim."""

    kills: dict[str, int]
    tables: int
    moves: int
    faults: list[str]


def _progress(parties: Sequence[Party]) -> int:
    return sum(sitting.version for party in parties for sitting in party.sittings.values())


async def _hurry(party: Party, random: Random) -> None:
    party.refresh_panels()
    while True:
        if random.random() < _SHARE_TAPPED_TWICE:
            await party.try_move()
        await party.make_move()


async def _kill_in_play(
    rig: Rig, queues: list[deque[Party]], victims: Victims, random: Random
) -> str:
    """A few of each shard's tables are played. The first always moves, so no turn runs out."""
    playing = [list(queue)[:_TABLES_A_SHARD] for queue in queues]
    for queue in queues:
        queue.rotate(-1)
    # Counted in moves, or on a slow machine every kill would come before play had resumed.
    goals = [
        (on, _progress(on) + random.randint(1, _MOST_MOVES_A_TABLE * len(on))) for on in playing
    ]
    goals += [(on[:1], _progress(on[:1]) + 1) for on in playing]
    async with meanwhile(_hurry(party, random) for party in chain(*playing)):
        await rig.until(lambda: all(_progress(on) >= goal for on, goal in goals), "play to resume")
        await asyncio.sleep(random.uniform(0, _LONGEST_MOVE))
        return await victims.kill_one(random)


def _new_faults(rig: Rig, settled: set[str]) -> list[str]:
    faults = faults_in_logs(rig.database, [s for s in rig.stories if s.table_id not in settled])
    sittings = (sitting for party in rig.parties for sitting in party.sittings.values())
    settled.update(sitting.story.table_id for sitting in sittings if sitting.result)
    return faults


async def survive(rig: Rig, victims: Victims, kills: int, seed: int) -> Report:
    """Stops at the first kill that leaves a fault."""
    random, start_up = Random(seed), 0.0
    killed: Counter[str] = Counter()
    faults: list[str] = []
    settled: set[str] = set()
    queues = list(map(deque, rig.parties_by_shard()))
    try:
        for _ in tqdm(range(kills), unit="kill", mininterval=1):
            launched_at = time.monotonic()
            await victims.replace_the_dead()
            if start_up and random.random() < _SHARE_WHILE_STARTING:
                await asyncio.sleep(random.uniform(0, start_up))
                killed[f"{await victims.kill_one(random)} during a start"] += 1
            else:
                await victims.until_serving()
                start_up = min(time.monotonic() - launched_at, _LONGEST_START)
                killed[await _kill_in_play(rig, queues, victims, random)] += 1
            if faults := _new_faults(rig, settled):
                break
        else:
            await victims.replace_the_dead()
            await victims.until_serving()
            await rig.play_on()
            await rig.settle()
    except Stuck as stuck:
        faults.append(str(stuck))
    await rig.stop(signal.SIGTERM)
    faults += faults_in_logs(rig.database, rig.stories) + faults_in_results(rig.database)
    faults += rig.discord.complaints
    faults += (f"The bot raised:\n{run.log}" for run in rig.runs if "Traceback" in run.log)
    moves = moves_stored(rig.database)
    return Report(dict(killed), len(rig.stories), moves, list(dict.fromkeys(faults)))


async def _run(options: Namespace) -> Report:
    people, mixed = (live_plans(len(GAMES) + 1, computers=some) for some in (False, True))
    plans = [(people if number % 3 else mixed)[number] for number in range(len(people))]
    async with AsyncExitStack() as stack:
        file = Path(stack.enter_context(TemporaryDirectory(prefix="trucobot-kills-"))) / "kills.db"
        server = stack.enter_context(PostgresServer()) if options.postgres else None
        rig = Rig(
            server.new_database(empty=True) if server else file,
            plans,
            seed=options.seed,
            patience=_PATIENCE,
            shards=options.processes if server else 1,
            forking=stack.enter_context(forking_python()),
        )
        await stack.enter_async_context(rig)
        victims = Fleet(rig, server) if server else OneProcess(rig)
        return await survive(rig, victims, options.kills, options.seed)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--kills", type=int, metavar="N", help="1,000 by default, or 200 with --postgres")
    add("--postgres", action="store_true", help="on a throwaway server, which is killed too")
    add(
        "--processes",
        type=int,
        default=2,
        choices=range(1, len(GAMES) + 2),
        metavar="N",
        help="with --postgres: each has a shard and a standby",
    )
    add("--seed", type=int, default=0, help="of the moments and players' choices")
    add("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if options.kills is None:
        options.kills = 200 if options.postgres else 1000
    if options.kills < 1:
        parser.error("--kills must be above 0")
    kills, tables, moves, faults = report = asyncio.run(_run(options))
    victims = ", ".join(f"{victim} {count}" for victim, count in sorted(kills.items()))
    total = sum(kills.values())
    summary = f"{total} kills ({victims}), {tables} tables, {moves} moves, {len(faults)} faults"
    figures = report._asdict() | {"kills": total, "victims": kills}
    print(json.dumps(figures) if options.json else "\n".join((*faults, summary)))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
