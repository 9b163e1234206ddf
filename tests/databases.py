"""Looking into a test's database, of either kind, behind the bot's back."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from bot.database_url import location_of


@contextmanager
def connected(database):
    """One transaction, which takes the store's SQL."""
    if isinstance(database, Path):
        with closing(sqlite3.connect(database)) as db, db:
            yield db
    else:
        from bot.store.postgres.session import WRITING, connect, transaction

        with connect(location_of(database)) as link, transaction(link, WRITING) as db:
            yield db


def sql(database, query, *values):
    with connected(database) as db:
        return db.execute(query, values).fetchall()


def dump(database):
    """Every row, as text."""
    with connected(database) as db:
        if isinstance(database, Path):
            return "\n".join(db.iterdump())
        names = db.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        rows = (f"{name} {row}" for (name,) in names for row in db.execute(f"TABLE {name}"))
        return "\n".join(sorted(rows))


@contextmanager
def refusing(database, change, when="TRUE"):
    """Such changes fail meanwhile: `refusing(database, "UPDATE ON tables", "new.id = 'a'")`."""
    trigger = f"CREATE TRIGGER refuse BEFORE {change} FOR EACH ROW WHEN ({when})"
    if isinstance(database, Path):
        sql(database, f"{trigger} BEGIN SELECT raise(ABORT, 'no'); END")
        yield
        sql(database, "DROP TRIGGER refuse")
    else:
        body = "LANGUAGE plpgsql AS $$ BEGIN RAISE 'no'; END $$"
        sql(database, f"CREATE FUNCTION refuse() RETURNS trigger {body}")
        sql(database, f"{trigger} EXECUTE FUNCTION refuse()")
        yield
        sql(database, "DROP FUNCTION refuse CASCADE")
