"""Holding shards by advisory locks, which last as long as their connection."""

from bot.shards import Shards
from bot.store.connection import Connection
from bot.store.postgres import locks
from bot.store.postgres.link import Link

# For a process that serves every shard without knowing how many there are.
_UNCOUNTED = Shards(0, (0,))
_GRANTED = (
    "FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND granted"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_OTHERS = (
    f"SELECT classid::bigint, objid::bigint {_GRANTED}"
    f" AND classid IN ({locks.SHARD}, {locks.SHARD_COUNT}) AND pid != pg_backend_pid()"
)


def try_to_claim(link: Link, shards: Shards | None) -> str:
    """Takes all of them or none. Returns what is in the way, if anything is."""
    wanted = shards or _UNCOUNTED
    with link.transaction():
        link.execute(f"SELECT pg_advisory_xact_lock({locks.CLAIMING})")
        held = link.execute(_OTHERS).fetchall()
        for kind, number in held:
            if kind == locks.SHARD_COUNT and number != wanted.count:
                return f"another process has TRUCOBOT_SHARD_COUNT={number or ''}"
        for kind, number in held:
            if kind == locks.SHARD and number in wanted.served:
                return f"another process has {f'shard {number}' if shards else 'every shard'}"
        link.execute(f"SELECT pg_advisory_lock_shared({locks.SHARD_COUNT}, {wanted.count})")
        query = f"SELECT pg_advisory_lock({locks.SHARD}, shard) FROM unnest($1::int[]) AS shard"
        link.execute(query, (list(wanted.served),))
    return ""


def is_held(db: Connection, shard: int) -> bool:
    query = f"SELECT 1 {_GRANTED} AND classid = {locks.SHARD} AND objid = ?"
    return db.execute(query, (shard,)).fetchone() is not None
