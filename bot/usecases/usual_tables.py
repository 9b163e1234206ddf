"""The table that a command opens when it names nothing: the server's, or the host's last."""

from bot.tables import presets
from bot.tables.terms import Terms, by_family, with_family
from bot.usecases.house import Asker, House


async def for_host(house: House, asker: Asker, family: str) -> Terms:
    return (await of_server(house, asker.guild)).get(family) or await _own(house, asker, family)


async def _own(house: House, asker: Asker, family: str) -> Terms:
    last = by_family((await house.settings.of_person(asker.id)).last_tables).get(family)
    return last or presets.for_language(family, asker.person.language)


async def remember(house: House, asker: Asker, terms: Terms) -> None:
    """Most matches are at the host's usual table, and those cost no write."""
    family = terms.game.family
    if terms != await _own(house, asker, family):
        stored = (await house.settings.of_person(asker.id)).last_tables
        await house.settings.change_person(asker.id, last_tables=with_family(stored, family, terms))


async def of_server(house: House, guild: int) -> dict[str, Terms]:
    """By family."""
    return by_family((await house.settings.of_server(guild)).usual_tables)


async def set_for_server(house: House, guild: int, family: str, terms: Terms | None) -> None:
    stored = (await house.settings.of_server(guild)).usual_tables
    await house.settings.change_server(guild, usual_tables=with_family(stored, family, terms))


async def choose_for_server(
    house: House, asker: Asker, family: str, setting: str, values: list[str]
) -> tuple[Terms, Terms]:
    """Returns the table before and after. With none set, it starts from the manager's own."""
    before = await for_host(house, asker, family)
    after = presets.chosen(before, setting, values)
    await set_for_server(house, asker.guild, family, after)
    return before, after
