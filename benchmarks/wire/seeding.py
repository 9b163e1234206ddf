"""Filling a database with tables, through the bot's own store."""

import secrets
import time
from collections.abc import Iterator, Sequence
from functools import cache

from benchmarks.wire.party import Plan
from benchmarks.wire.payloads import snowflake
from benchmarks.wire.stored import Database, writing
from bot.screens.samples import sample_tables
from bot.store import meta
from bot.store.tables import save_table
from bot.tables.model import Notice, Place, Seat, Table
from bot.tables.schedule import DAY, wanted_notices
from bot.tables.turns import awaited

_MOVES_MADE = 10


@cache
def _sample(game: str, *, finished: bool) -> Table:
    tables = sample_tables(game, seed=1)
    if finished:
        return list(tables)[-1]
    return next(t for t in tables if t.match.version > _MOVES_MADE and awaited(t))


def _tables(plans: Sequence[Plan], now: float, *, finished: bool) -> Iterator[Table]:
    for plan in plans:
        table = _sample(plan.game, finished=finished)._replace(
            id=secrets.token_hex(6),
            guild=plan.channel.guild,
            host=plan.people[0].id,
            seats=tuple(Seat(*person) for person in plan.people),
            place=Place(plan.channel.id, snowflake(), now),
            changed_at=now,
            waiting_since=now,
            alerted=True,
        )
        alerts = (Notice(*wanted, plan.channel.id, snowflake()) for wanted in wanted_notices(table))
        yield table.with_place(notices=tuple(alerts))


def seed(
    database: Database, plans: Sequence[Plan], *, finished: bool = False, overdue: bool = False
) -> None:
    """Finished matches, or matches that have sent their turn alert and have a day to wait.

    If `overdue`, that day has passed.
    """
    now = time.time()
    with writing(database) as db:
        for table in _tables(plans, now, finished=finished):
            save_table(db, None, table, now)
        db.execute("UPDATE tables SET shown = revision")
        meta.put(db, "clock", now + 2 * DAY * overdue)
