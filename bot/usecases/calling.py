"""Asking to be called when a lobby needs people, and calling those who have asked."""

from collections.abc import Collection
from itertools import islice

from bot.bulletins import Bulletin, Kind
from bot.store import bulletins, callees, settings
from bot.store.database import Transaction
from bot.tables import lobby
from bot.tables.gathering import CALLS_A_DAY, FEW_HOURS, Wish, free_seats
from bot.tables.model import Denied, Table
from bot.tables.schedule import DAY
from bot.usecases._access import known_table
from bot.usecases.house import Asker, House
from engine.games import FAMILIES

_MOST_AT_ONCE = 20


async def wish_of(house: House, asker: Asker) -> Wish:
    rows = await house.database.read(callees.wish_of, asker.guild, asker.id, house.clock.wall())
    return Wish(tuple(f for f in FAMILIES if f in dict(rows)), rows[0][1] if rows else None)


async def call_me(house: House, asker: Asker, families: Collection[str], *, always: bool) -> Wish:
    ends_at = None if always else house.clock.wall() + FEW_HOURS * 60 * 60
    return await _wish(house, asker, families, ends_at)


async def change_games(house: House, asker: Asker, families: Collection[str]) -> Wish:
    """For as long as they had asked. Someone who hasn't asked is still not called."""
    wish = await wish_of(house, asker)
    return await _wish(house, asker, families, wish.ends_at) if wish.families else wish


async def stop(house: House, asker: Asker) -> Wish:
    return await _wish(house, asker, (), None)


async def _wish(
    house: House, asker: Asker, families: Collection[str], ends_at: float | None
) -> Wish:
    if not set(families) <= set(FAMILIES):
        raise Denied("bad-choice")
    await house.database.write(callees.set_wish, asker.guild, asker.id, set(families), ends_at)
    return await wish_of(house, asker)


async def call(house: House, asker: Asker, table_id: str) -> None:
    """Once for each lobby. A call that would reach nobody doesn't use it up."""
    table = await known_table(house, asker, table_id)
    lobby.require_host(table, asker.id)
    if not free_seats(table):
        raise Denied("table-full")
    await house.database.write_in(table.guild, _call, table, house.clock.wall())
    house.feed.on_bulletin()


def _call(db: Transaction, table: Table, wall: float) -> None:
    guild = table.guild
    bulletins.drop_ended(db, guild)
    if not bulletins.add(db, Bulletin(guild, Kind.CALL, table.id)):
        raise Denied("called-already")
    callees.drop_old(db, wall, wall - DAY)
    role = bulletins.outreach(db, guild).call_role
    wanted = [role] if role else _callable(db, table)
    fresh = (user for user in wanted if callees.times_called(db, guild, user) < CALLS_A_DAY)
    called = list(islice(fresh, _MOST_AT_ONCE))
    if not called:
        raise Denied("limit-role-calls", limit=CALLS_A_DAY) if role else Denied("nobody-to-call")
    callees.add_calls(db, guild, table.id, called, wall)


def _callable(db: Transaction, table: Table) -> list[int]:
    seated = {seat.user for seat in table.seats}
    willing = callees.willing(db, table.guild, table.game.family)
    return [u for u in willing if u not in seated and settings.preferences(db, u).alerts != "off"]


async def called_to(house: House, table: Table) -> tuple[list[int], int]:
    """The people to mention now, or else the role. Nobody, once the lobby needs nobody."""
    return await house.database.read(_called_to, table) if free_seats(table) else ([], 0)


def _called_to(db: Transaction, table: Table) -> tuple[list[int], int]:
    called = callees.called_to(db, table.guild, table.id)
    role = bulletins.outreach(db, table.guild).call_role
    if role in called:
        return [], role
    return sorted(set(called) & set(_callable(db, table))), 0
