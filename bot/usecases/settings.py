"""A person's settings, and a server's."""

from typing import Any

from bot.preferences import Preferences, ServerSettings
from bot.store import finding
from bot.tables import people
from bot.tables.model import Person
from bot.usecases.house import House


def last_known(house: House, user: int) -> Preferences:
    """Without waiting for the database."""
    return house.settings.people.get(user) or Preferences()


async def of_person(house: House, user: int) -> Preferences:
    return await house.settings.of_person(user)


async def of_server(house: House, guild: int) -> ServerSettings:
    return await house.settings.of_server(guild)


def person_with(chosen: Preferences, user: int, name: str, language: str) -> Person:
    """`language` is their Discord's."""
    return Person(
        user,
        name,
        chosen.language or language,
        chosen.deck,
        chosen.autoplay,
        chosen.answers_calls,
        chosen.partner_decides,
        chosen.instant,
    )


async def prefer(
    house: House, user: int, discord_language: str, **changes: Any
) -> tuple[Preferences, list[str]]:
    """Returns the new settings, and the ids of the tables that now follow them."""
    chosen = await house.settings.change_person(user, **changes)
    person = person_with(chosen, user, "", discord_language)
    tables = await house.tables.get_many(await house.database.read(finding.playing, user))
    for table in tables:
        await house.tables.change(table.id, people.update_person, person)
        if "french_suits" in changes and table.host == user:
            # The public table reads this from its host's settings, so it need only be redrawn.
            await house.tables.change(table.id, lambda hosted, _now: hosted.revised())
    return chosen, [table.id for table in tables]


async def change_server(house: House, guild: int, **changes: Any) -> ServerSettings:
    return await house.settings.change_server(guild, **changes)
