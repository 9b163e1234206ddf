"""Erasing what is stored about a person."""

import secrets

from bot.store import finding, members
from bot.tables import people
from bot.tables.model import Denied
from bot.usecases.house import House


async def forget(house: House, user: int) -> None:
    """Each step can be repeated, so one that fails half-way is finished by asking again."""
    anonymous = -1 - secrets.randbits(62)
    for table_id in await house.database.read(finding.naming, user):
        try:
            await house.tables.change(table_id, people.walk_out, user)
            await house.tables.change(table_id, people.anonymise, user, anonymous)
        except Denied:
            await house.store.erase_if_corrupt(table_id)
    await house.database.write(members.forget, user, anonymous)
    house.settings.people.pop(user)
