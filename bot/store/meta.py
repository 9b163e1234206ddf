"""Single values that belong to the installation."""

import hmac
import secrets
from typing import Any

from bot.store.connection import Connection


def get(db: Connection, key: str) -> Any:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def number(db: Connection, key: str) -> float | None:
    """PostgreSQL keeps every value as text."""
    value = get(db, key)
    return None if value is None else float(value)


def put(db: Connection, key: str, value: str | float) -> None:
    query = "INSERT INTO meta VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
    db.execute(query, (key, value))


def remove(db: Connection, key: str) -> None:
    db.execute("DELETE FROM meta WHERE key = ?", (key,))


def secret(db: Connection) -> str:
    """What the daily deals derive from. It is made on first use."""
    if found := get(db, "secret"):
        return str(found)
    query = "INSERT INTO meta VALUES ('secret', ?) ON CONFLICT DO NOTHING"
    db.execute(query, (secrets.token_hex(32),))
    return str(get(db, "secret"))


def mark(db: Connection, *parts: object) -> str:
    """A keyed hash, by which something can be recognised without saying whom it is about."""
    return hmac.digest(secret(db).encode(), " ".join(map(str, parts)).encode(), "sha256").hex()
