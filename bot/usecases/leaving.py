"""Leaving a match, coming back to it, and dealing with those who keep it waiting."""

from bot.tables import absence, play
from bot.tables.model import Pace, Table
from bot.usecases._access import act, known_table
from bot.usecases.house import Asker, House


async def own_seat(house: House, asker: Asker, table_id: str) -> tuple[Table, int]:
    """For someone who is still in the match, though perhaps away."""
    table = await known_table(house, asker, table_id)
    return table, play.active_seat(table, asker.id)


async def come_back(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, absence.come_back)


async def vote_pace(house: House, asker: Asker, table_id: str, pace: Pace) -> Table:
    return await act(house, asker, table_id, absence.vote_pace, pace)


async def call_stand_in(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, absence.call_stand_in)


async def resign(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, absence.resign)


async def claim_win(house: House, asker: Asker, table_id: str) -> Table:
    return await act(house, asker, table_id, absence.claim)
