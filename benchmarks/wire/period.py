"""A stretch of play that is measured."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.wire.audit import moves_stored
from benchmarks.wire.interactions import Interaction
from benchmarks.wire.latencies import NEVER_MS, Latency, Screen, acknowledgement_ms, percentile
from benchmarks.wire.postgres import Spent, spent
from benchmarks.wire.rig import Rig


class _Totals(NamedTuple):
    at: float
    moves: int
    cpu_seconds: float
    rate_limited: int
    uploads: int
    bytes_received: int
    own_cpu_seconds: float
    counted_requests: int
    postgres: Spent | None


class Period(NamedTuple):
    """`memory` is the bot's, in megabytes, each second."""

    first: _Totals
    last: _Totals
    memory: list[float]
    interactions: list[Interaction]

    @property
    def seconds(self) -> float:
        return self.last.at - self.first.at

    @property
    def moves(self) -> int:
        return self.last.moves - self.first.moves

    def refusals(self) -> dict[str, int]:
        return dict(Counter(filter(None, (each.refusal for each in self.interactions))))

    def _each_move(self, amount: float) -> float:
        return amount / max(self.moves, 1)

    def _database_cpu_ms(self) -> float | None:
        first, last = (
            each.postgres and each.postgres.cpu_seconds for each in (self.first, self.last)
        )
        return None if first is None or last is None else self._each_move(1000 * (last - first))

    def _cpu_ms(self) -> float:
        bot = self._each_move(1000 * (self.last.cpu_seconds - self.first.cpu_seconds))
        return bot + (self._database_cpu_ms() or 0)

    def postgres_figures(self) -> dict[str, float | None]:
        first, last, cpu_ms = self.first.postgres, self.last.postgres, self._database_cpu_ms()
        if first is None or last is None:
            return {}
        requests = self.last.counted_requests - self.first.counted_requests
        amounts = {
            "transactions_per_move": last.transactions - first.transactions,
            "wal_kb_per_move": (last.journal_bytes - first.journal_bytes) / 1000,
            "counted_requests_per_move": requests,
        }
        return {
            "database_cpu_ms_per_move": cpu_ms and round(cpu_ms, 2),
            "database_share": cpu_ms and round(cpu_ms / self._cpu_ms(), 3),
            "database_connections": last.connections,
            **{name: round(self._each_move(amount), 2) for name, amount in amounts.items()},
        }

    def figures(self, latencies: Sequence[Latency], baseline_ms: float) -> dict[str, float]:
        """`baseline_ms` is the CPU of five default PNG saves."""
        own = [each for each in latencies if self.first.at <= each.tapped_at < self.last.at]
        acknowledgements = [acknowledgement_ms(each) for each in self.interactions]
        cpu_ms = self._cpu_ms()
        uploaded = self.last.bytes_received - self.first.bytes_received
        return {
            "moves_per_s": round(self.moves / self.seconds, 1),
            "ack_p99_ms": percentile(acknowledgements, 0.99),
            # The stand-in turns a late one away, so it never happens at all.
            "late_acks": acknowledgements.count(NEVER_MS),
            **{
                f"{screen}_p95_ms": percentile((o.ms for o in own if o.screen is screen), 0.95)
                for screen in Screen
            },
            "cpu_ms_per_move": round(cpu_ms, 2),
            "cpu_ratio": round(cpu_ms / baseline_ms, 3),
            "upload_kb_per_move": round(self._each_move(uploaded / 1000), 1),
            "rss_mb": round(max(self.memory), 1),
            "rate_limited": self.last.rate_limited - self.first.rate_limited,
        }

    def remarks(self) -> str:
        pictures = self._each_move(self.last.uploads - self.first.uploads)
        cores = (self.last.own_cpu_seconds - self.first.own_cpu_seconds) / self.seconds
        return (
            f"{self.moves} moves, {len(self.interactions)} interactions, {pictures:.1f} pictures a "
            f"move. The stand-in used {cores:.2f} of a core. Refusals: {self.refusals() or 'none'}"
        )


async def _totals(rig: Rig) -> _Totals:
    at, cpu, discord = time.monotonic(), rig.usage().cpu_seconds, rig.discord
    counted = (
        discord.rejections[429],
        discord.uploads,
        discord.bytes_received,
        time.process_time(),
        discord.limits.charged,
        await asyncio.to_thread(spent, rig.database) if isinstance(rig.database, str) else None,
    )
    return _Totals(at, await asyncio.to_thread(moves_stored, rig.database), cpu, *counted)


async def measure(rig: Rig, seconds: float) -> Period:
    processes = len(rig.running)
    first, memory = await _totals(rig), list[float]()
    while not memory or len(memory) < seconds:
        await asyncio.sleep(first.at + min(len(memory) + 1, seconds) - time.monotonic())
        if len(rig.running) < processes:
            raise rig.stuck("the run to end")
        memory.append(rig.usage().rss_mb)
    last = await _totals(rig)
    sent = rig.discord.interactions.by_token.values()
    return Period(first, last, memory, [i for i in sent if first.at <= i.sent_at < last.at])
