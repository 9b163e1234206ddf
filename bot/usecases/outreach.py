"""What the bot posts of its own accord: a server's choices, and posting each thing once."""

from datetime import UTC, date, datetime

from bot.bulletins import Bulletin, Outreach
from bot.standings.boards import day_of
from bot.store import bulletins
from bot.tables.model import Denied
from bot.usecases.house import House

_WEEK = 7


async def of_server(house: House, guild: int) -> Outreach:
    return await house.database.read(bulletins.outreach, guild)


async def set_call_role(house: House, guild: int, role: int) -> None:
    # The role that everybody has shares its server's id.
    if role == guild:
        raise Denied("role-is-everyone")
    await house.database.write(bulletins.set_call_role, guild, role)


def _last_monday(house: House) -> int:
    """Of the last whole week."""
    today = day_of(house.clock.wall())
    return today - date.fromordinal(today).weekday() - _WEEK


async def set_summary(house: House, guild: int, channel: int, language: str) -> None:
    """The first is of the week that is under way. Channel 0 turns it off."""
    await house.database.write(bulletins.set_summary, guild, channel, language, _last_monday(house))


async def close_the_week(house: House) -> float:
    """Queues the summaries that are owed. Returns the wall time at which the next will be."""
    monday = _last_monday(house)
    await house.database.write(bulletins.add_summaries, monday, house.clocks.shards)
    return datetime.fromordinal(monday + 2 * _WEEK).replace(tzinfo=UTC).timestamp()


async def waiting(house: House) -> list[Bulletin]:
    return await house.database.read(bulletins.waiting, house.clocks.shards)


async def take(house: House, bulletin: Bulletin) -> bool:
    """Only whoever gets True may send it. So a crash may lose one, but doubles none."""
    return await house.database.write_in(bulletin.guild, bulletins.set_taken, bulletin, True)


async def put_back(house: House, bulletin: Bulletin) -> None:
    await house.database.write_in(bulletin.guild, bulletins.set_taken, bulletin, False)
