"""Connecting to PostgreSQL, and running the store's functions on a connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import make_conninfo

from bot.database_url import DatabaseUrl
from bot.errors import OwnerError
from bot.store.connection import Connection
from bot.store.postgres.link import Link
from bot.store.postgres.pipeline import Pipeline

# The URL may say otherwise. A server that has vanished is noticed in about ten seconds.
_DEFAULTS = {
    "application_name": "trucobot",
    "connect_timeout": "5",
    "keepalives_idle": "4",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SETTINGS = b"""
    SET extra_float_digits = 3;
    SET jit = off;
    -- Every query has an index. A plan made while a table was small would outlive its growth.
    SET enable_seqscan = off;
    SET plan_cache_mode = force_generic_plan;
    -- A process that has frozen must not keep the others from writing.
    SET idle_in_transaction_session_timeout = '10s';
    -- A move that a player has seen must survive a power cut. A stricter setting stays.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""


def arguments(url: DatabaseUrl) -> dict[str, Any]:
    """For `Link.connect`. Follow it with `configure`."""
    parameters = _DEFAULTS | url.parameters | {"client_encoding": "UTF8"}
    try:
        make_conninfo("", **parameters)
    except (psycopg.Error, TypeError):
        raise OwnerError(
            f"The URL of {url} has an option after its ? that PostgreSQL doesn't know. "
            "Remove it. In a password, write & as %26."
        ) from None
    # If psycopg prepared statements too, it would drop those of `Pipeline` along with its own.
    manner = {"autocommit": True, "cursor_factory": psycopg.RawCursor, "prepare_threshold": None}
    return parameters | manner


def configure(link: Link) -> None:
    link.execute(_SETTINGS)


def connect(url: DatabaseUrl) -> Link:
    link = Link.connect(**arguments(url))
    try:
        configure(link)
    except BaseException:
        link.close()
        raise
    return link


def cause(error: psycopg.Error) -> str:
    """Without the error's detail, which quotes rows: hands among them."""
    first_line = (error.diag.message_primary or str(error)).partition("\n")[0]
    return " ".join(first_line.split()) or type(error).__name__


@contextmanager
def told_to_owner(url: DatabaseUrl) -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise OwnerError(
            f"Can't use the database {url} ({cause(error)}). Check that PostgreSQL is running, "
            "that the URL is right, and that its user owns that database."
        ) from None


READING = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# Each statement sees all that was committed before it, so also before a lock was granted.
WRITING = "BEGIN ISOLATION LEVEL READ COMMITTED"


@contextmanager
def transaction(link: Link, begin: str) -> Iterator[Connection]:
    db = Pipeline(link)
    try:
        db.execute(begin)
        yield db
        db.execute("COMMIT")
        db.send()
    except BaseException:
        if not link.closed:
            link.rollback()
        raise
