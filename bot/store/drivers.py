"""Choosing between SQLite and PostgreSQL."""

from bot.database_url import DatabaseUrl, Location, location_of
from bot.store.connection import AnyDatabase
from bot.store.database import Database


def database_at(location: Location | str) -> AnyDatabase:
    location = location_of(location)
    if isinstance(location, DatabaseUrl):
        from bot.store.postgres.database import PostgresDatabase

        return PostgresDatabase(location)
    return Database(location)
