"""Starts the largest tournament beside live tables, and measures what it costs their players.

A Swiss of 256 pairs is started by its organiser. Each entrant taps as soon as they are called.
The other tables' latencies are compared before the start and until its last table has opened.
"""

import asyncio
import json
import signal
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.wire.audit import audits
from benchmarks.wire.latencies import Latency, Screen, latencies, percentile
from benchmarks.wire.messages import Message
from benchmarks.wire.payloads import Channel, User
from benchmarks.wire.rig import Rig, playing
from benchmarks.wire.seeding import seed
from benchmarks.wire.stored import Database, reading
from benchmarks.wire.world import live_plans, quiet_plans
from bot.store import events
from bot.store.database import connect
from bot.tables.model import Pace
from bot.tables.terms import Terms
from bot.tournaments import planning
from bot.tournaments.brackets import Format
from bot.tournaments.model import Entry, Member

_ORGANISER = User(8 * 10**17, "Olga")
_INTERVAL, _BEFORE, _POLL, _GIVE_UP_AFTER = 2, 30, 0.2, 600


def _enter(database: Path, channel: Channel, sides: int) -> dict[int, User]:
    people = [User(_ORGANISER.id + 1 + n, f"Entrant {n}") for n in range(2 * sides)]
    plan = planning.usual_plan(Terms.usual("paulista", 4))._replace(
        format=Format.SWISS, pace=Pace.CASUAL, places=sides, starts_at=time.time() + 86400
    )
    event = planning.create(plan, channel.guild, channel.id, _ORGANISER.id, "en")
    entries = tuple(Entry((Member(person.id, person.name),)) for person in people)
    seed(database, [])
    with closing(connect(database)) as db:
        events.save(db, None, event._replace(entries=entries))
    return {person.id: person for person in people}


def _offering(rig: Rig, wanted: str) -> list[tuple[Message, str]]:
    posted = (m for m in list(rig.discord.messages.by_id.values()) if not m.deleted)
    return [(m, control) for m in posted for control in m.layout.controls if wanted in control]


async def _start(rig: Rig) -> None:
    rig.discord.interactions.managers.add(_ORGANISER)
    for wanted in (":cup-organise:", ":start", ":cup-do:"):

        def offered(wanted: str = wanted) -> list[tuple[Message, str]]:
            return [found for found in _offering(rig, wanted) if ":cup-" in found[1]]

        await rig.until(offered, f"the button {wanted}")
        rig.discord.interactions.click(_ORGANISER, *offered()[-1])


def _tables_opened(database: Database, guild: int, channel: int) -> int:
    query = "SELECT count(*) FROM tables WHERE guild = ? AND parent = ? AND message IS NOT NULL"
    with reading(database) as db:
        return int(db.execute(query, (guild, channel)).fetchone()[0])


async def _answer_calls(rig: Rig, channel: Channel, people: dict[int, User]) -> int:
    """Returns how many mentions there were."""
    answered: set[Message] = set()
    async with asyncio.timeout(_GIVE_UP_AFTER):
        while await asyncio.to_thread(_tables_opened, rig.database, *channel) < len(people) // 4:
            for call, control in _offering(rig, ":cup-here:"):
                if call.pings and call not in answered:
                    answered.add(call)
                    for user in call.pings:
                        rig.discord.interactions.click(people[user], call, control)
            await asyncio.sleep(_POLL)
    return sum(len(call.pings) for call in answered)


def _figures(found: list[Latency], start: float, end: float) -> dict[str, float]:
    panels = [e.ms for e in found if e.screen is Screen.MOVER and start <= e.tapped_at < end]
    return {
        "taps": len(panels),
        "mover_p50_ms": percentile(panels, 0.5),
        "mover_p95_ms": percentile(panels, 0.95),
    }


async def _report(database: Path, tables: int, sides: int) -> dict[str, object]:
    hall = quiet_plans(1)
    people = _enter(database, hall[0].channel, sides)
    async with Rig(database, live_plans(tables), quiet=hall) as rig:
        await rig.start()
        await rig.seat_everybody()
        async with playing(rig.parties, _INTERVAL):
            await asyncio.sleep(_BEFORE + 2 * _INTERVAL)
            started, limited = time.monotonic(), rig.discord.rejections[429]
            await _start(rig)
            mentions = await _answer_calls(rig, hall[0].channel, people)
            ended = time.monotonic()
        await asyncio.sleep(_INTERVAL)
        await rig.bot.stop(signal.SIGTERM)
    found = [each for audit in audits(database, rig.stories) for each in latencies(audit)]
    return {
        "seconds_to_open": round(ended - started),
        "mentions": mentions,
        "rate_limited": rig.discord.rejections[429] - limited,
        "malformed": sorted(set(rig.discord.complaints)),
        "before": _figures(found, started - _BEFORE, started),
        "during": _figures(found, started, ended),
    }


def _main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=12, metavar="N", help="beside the event")
    parser.add_argument("--sides", type=int, default=256, choices=(4, 16, 64, 256))
    options = parser.parse_args()
    with TemporaryDirectory(prefix="trucobot-tournament-") as folder:
        report = _report(Path(folder) / "trucobot.db", options.tables, options.sides)
        print(json.dumps(asyncio.run(report)))


if __name__ == "__main__":
    _main()
