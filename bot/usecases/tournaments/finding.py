"""Finding events, their tables and their champions."""

from bot.store import events
from bot.tables.model import Denied, Table
from bot.tournaments.honours import Title
from bot.tournaments.model import Event
from bot.usecases.house import Asker, House


async def event(house: House, asker: Asker, event_id: str) -> Event:
    found = await house.events.get(event_id)
    if found.guild != asker.guild:
        raise Denied("cup-unknown")
    return found


async def newest(house: House, asker: Asker) -> list[Event]:
    return await house.events.get_many(await house.database.read(events.newest, asker.guild))


async def open_tables(house: House, of: Event) -> dict[str, Table]:
    tables = await house.tables.get_many([bout.table for bout in of.bouts if bout.table])
    return {table.id: table for table in tables}


async def titles(house: House, guild: int, user: int | None = None) -> list[Title]:
    """The server's or one person's, newest first."""
    found = await house.database.read(events.shown_titles, guild)
    return [title for title in found if user in (None, title.user)]


async def role_holders(house: House, of: Event) -> tuple[tuple[int, ...], set[int]]:
    """Who should have its champions' role now, and who had it last and shouldn't."""
    every = await house.database.read(events.titles, of.guild)
    won = [title for title in every if title.role == of.plan.role]
    if any(title.event_number > of.number and title.won_at > of.plan.starts_at for title in won):
        # An old event has been corrected, and the role has moved on since.
        return (), set()
    champions = tuple(title.user for title in won if title.event_id == of.id)
    before = next((title.event_id for title in won if title.event_id != of.id), None)
    former = {*of.crowned, *(title.user for title in won if title.event_id == before)}
    return champions, former - set(champions)
