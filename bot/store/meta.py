"""Single values that belong to the installation."""

import hmac
import secrets
from sqlite3 import Connection
from typing import Any


def get(db: Connection, key: str) -> Any:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def put(db: Connection, key: str, value: str | float) -> None:
    db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))


def secret(db: Connection) -> str:
    """What the daily deals derive from. It is made on first use."""
    db.execute("INSERT OR IGNORE INTO meta VALUES ('secret', ?)", (secrets.token_hex(32),))
    return str(get(db, "secret"))


def mark(db: Connection, *parts: object) -> str:
    """A keyed hash, by which something can be recognised without saying whom it is about."""
    return hmac.digest(secret(db).encode(), " ".join(map(str, parts)).encode(), "sha256").hex()
