"""Erasing a person from every event."""

from bot.store import events
from bot.tables.model import Denied
from bot.tournaments import organising
from bot.usecases.house import House
from bot.usecases.tournaments.running import tend


async def forget_entrant(house: House, user: int) -> None:
    for event_id in await house.database.read(events.naming, user, house.clocks.shards):
        try:
            # No table may be opening in their name, and a match that they have won must count.
            await tend(house, event_id)
            mark = await house.database.write(events.mark_of, event_id, user)
            async with house.events.lock(event_id, "tending"):
                await house.events.change(event_id, organising.forget, user, mark)
        except Denied:
            # One that can't be read can't be made anonymous either.
            await house.database.write(events.erase, event_id)
