"""The bot's database, of either kind, reached behind its back."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeAlias

from bot.database_url import DatabaseUrl
from bot.store.connection import Connection
from bot.store.database import connect
from bot.store.postgres import schema, session
from bot.store.schema import connect_read_only, migrate, version_of

# An SQLite file, or PostgreSQL's URL with its password.
Database: TypeAlias = Path | str


@contextmanager
def reading(database: Database) -> Iterator[Connection]:
    """As it was at one moment."""
    if isinstance(database, Path):
        with closing(connect_read_only(database)) as file:
            file.execute("BEGIN")
            yield file
    else:
        link = session.connect(DatabaseUrl.parse(database))
        with link, session.transaction(link, session.READING) as db:
            yield db


@contextmanager
def writing(database: Database) -> Iterator[Connection]:
    """One transaction. The tables are made first, if need be."""
    if isinstance(database, Path):
        version = version_of(database)
        with closing(connect(database)) as file:
            migrate(file, database, version)
            file.execute("BEGIN")
            with file:
                yield file
    else:
        url = DatabaseUrl.parse(database)
        with session.connect(url) as link:
            schema.migrate(link, url)
            with session.transaction(link, session.WRITING) as db:
                yield db
