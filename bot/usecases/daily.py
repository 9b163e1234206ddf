"""The daily Cruce: the attempt, the leaderboards, and sharing a score."""

from typing import NamedTuple

from bot.standings.boards import DailyLine, day_of
from bot.store import dailies, meta
from bot.tables.daily import open_daily
from bot.tables.model import Denied, Mode, Phase, Table
from bot.usecases import finding
from bot.usecases.house import Asker, House


class Visit(NamedTuple):
    """`attempt` is today's, if there is one. `unfinished` are those of earlier days."""

    today: int
    attempt: Table | None
    unfinished: list[Table]
    begun_before: bool = False


class Leaderboard(NamedTuple):
    today: int
    day: int
    level: str
    lines: list[DailyLine]


async def visit(house: House, asker: Asker, level: str = "") -> Visit:
    """With a level, begins today's attempt unless it has been begun."""
    person, today = asker.person, day_of(house.clock.wall())
    begun = await house.database.write_in(
        asker.guild, dailies.visit, asker.guild, person.id, person.name, today
    )
    if begun:
        return Visit(today, await finding.table(house, asker, begun), [], begun_before=True)
    if level:
        secret = await house.database.write_in(asker.guild, meta.secret)
        table = open_daily(person, asker.guild, level, today, secret, house.clocks.now(asker.guild))
        return Visit(today, await house.tables.create(table), [])
    own = await finding.own_tables(house, asker)
    return Visit(today, None, [table for table in own if table.mode is Mode.DAILY])


async def leaderboard(house: House, asker: Asker, day: int, level: str) -> Leaderboard:
    """A `day` of 0 or less counts back from today."""
    today = day_of(house.clock.wall())
    day = day if day > 0 else today + day
    if day > today:
        raise Denied("bad-choice")
    lines = await house.database.read(dailies.leaderboard, asker.guild, day, level, asker.id)
    return Leaderboard(today, day, level, lines)


async def own_leaderboard(house: House, asker: Asker, table_id: str = "") -> Leaderboard:
    """That attempt's, or else today's: at their last level, unless only others have scores."""
    if table_id:
        table = await finding.table(house, asker, table_id)
        return await leaderboard(house, asker, table.day, table.level)
    today = day_of(house.clock.wall())
    level = await house.database.read(dailies.last_level, asker.id) or ""
    played = await house.database.read(dailies.levels_played, asker.guild, today)
    if played and level not in played:
        level = played[0]
    return await leaderboard(house, asker, today, level or "medium")


async def share(house: House, asker: Asker, table_id: str, channel: int) -> tuple[Table, int]:
    """Claims the one post of this score in this channel. Returns the attempt and the streak."""
    table = await finding.table(house, asker, table_id)
    if table.mode is not Mode.DAILY or table.phase is not Phase.FINISHED:
        raise Denied("not-finished")
    if table.voided:
        raise Denied("result-void")
    streak = await house.database.read(dailies.streak, asker.id, table.day)
    if not await house.database.write(dailies.add_share, table.id, channel):
        raise Denied("already-shared")
    return table, streak


async def unshare(house: House, table_id: str, channel: int) -> None:
    """For a post that failed, so that it can be tried again."""
    await house.database.write(dailies.drop_share, table_id, channel)
