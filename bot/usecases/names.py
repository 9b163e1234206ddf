"""Keeping up with what people call themselves."""

from bot.store import members
from bot.tables import people
from bot.tables.model import Person
from bot.usecases.house import House


async def noticed(house: House, guild: int, person: Person) -> None:
    """Discord tells the bot a member's name only with an interaction."""
    user, name = person.id, person.name
    if house.names_seen.get((guild, user)) == name:
        return
    live = await house.database.read(members.live_tables_of, guild, user)
    for table in await house.tables.get_many(live):
        await house.tables.change(table.id, people.rename, user, name)
    if await house.database.read(members.name_of, guild, user) not in ("", name):
        await house.database.write_in(guild, members.rename, guild, user, name)
    house.names_seen.put((guild, user), name)
