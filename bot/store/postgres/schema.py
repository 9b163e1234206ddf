"""Checking, making and migrating the tables in PostgreSQL."""

from importlib.resources import files

from bot.database_url import DatabaseUrl
from bot.errors import OwnerError
from bot.store import results, schema
from bot.store.postgres import dialect, locks
from bot.store.postgres.link import Link
from bot.store.postgres.session import WRITING, transaction

FIRST_FORMAT = 6  # what `tables.sql` makes; the later migrations are those of SQLite
_OLDEST_SERVER = 14

_TABLES = b"""
    SELECT relname FROM pg_class WHERE relkind IN ('r', 'p')
    AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
"""


def table_names(link: Link) -> list[str]:
    return [name for (name,) in link.execute(_TABLES)]


def version_of(link: Link, url: DatabaseUrl) -> int:
    """0 for an empty database. Changes nothing."""
    if link.info.server_version < _OLDEST_SERVER * 10_000:
        raise OwnerError(f"{url} is on too old a server. Use PostgreSQL {_OLDEST_SERVER} or newer.")
    encoding = link.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise OwnerError(
            f"{url} is in {encoding}, which can't hold every name. "
            "Make a database with: createdb --encoding UTF8 --template template0"
        )
    names = table_names(link)
    if not names:
        return 0
    if "trucobot_format" not in names:
        raise OwnerError(f"{url} holds another program's tables. Give Trucobot its own database.")
    version: int = link.execute("SELECT version FROM trucobot_format").fetchall()[0][0]
    schema.refuse_newer(url, version)
    return version


def bring_up_to_date(link: Link, version: int) -> None:
    """Within the caller's transaction."""
    if not version:
        link.execute(dialect.migration((files(__package__) / "tables.sql").read_text("utf-8")))
    scripts = schema.migrations()
    for script in scripts[version or FIRST_FORMAT :]:
        link.execute(dialect.migration(script))
    link.execute("UPDATE trucobot_format SET version = $1", (len(scripts),))


def migrate(link: Link, url: DatabaseUrl) -> None:
    """Whole or not at all. Of processes that start together, one does it while the others wait."""
    if version_of(link, url) < len(schema.migrations()):
        with link.transaction():
            link.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
            link.execute(f"SELECT pg_advisory_xact_lock({locks.WRITES})")
            bring_up_to_date(link, version_of(link, url))
    for (guild,) in link.execute("SELECT guild FROM stale_totals").fetchall():
        with transaction(link, WRITING) as db:
            db.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            locks.be_alone(db, guild, 0)
            results.rebuild_listed(db, guild)
