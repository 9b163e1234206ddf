"""What one process tells the others. It is sent only if its transaction commits."""

import json
from enum import StrEnum
from typing import NamedTuple

from bot.store.connection import Connection

CHANNEL = "trucobot"


class About(StrEnum):
    TABLE = "table"
    SETTINGS = "settings"
    FORGETTING = "forgetting"
    FORGOTTEN = "forgotten"


class News(NamedTuple):
    """Only says what to read again. `follows` is a new table's earlier match in a series."""

    about: About
    user: int = 0
    table: str = ""
    guild: int = 0
    revised: bool = False
    follows: str = ""


def tell(db: Connection, news: News) -> None:
    """Only with PostgreSQL, as no other database is shared."""
    db.execute("SELECT pg_notify(?, ?)", (CHANNEL, json.dumps(news)))


def heard(payload: str) -> News:
    about, *rest = json.loads(payload)
    return News(About(about), *rest)
