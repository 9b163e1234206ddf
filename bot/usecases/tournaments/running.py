"""What happens to an event when nobody asks. Every step can be repeated, after a crash or a race.

A table's id is committed with the event before the table is made. So whoever finds it missing
makes it, and its primary key lets only one of them succeed.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from bot.store import events
from bot.tables import absence, endings, placing
from bot.tables.model import Denied, Ending, Place, Table
from bot.tables.service import StaleTable
from bot.tournaments import brackets, matches, planning, running, starting
from bot.tournaments.brackets import Tie
from bot.tournaments.model import Bout, Event, Now
from bot.usecases.house import House
from bot.usecases.settings import person_with


async def tend(house: House, event_id: str) -> Event:
    """Takes in results, and does all that they or the time call for."""
    async with house.events.lock(event_id, "tending"):
        while True:
            event = await house.events.get(event_id)
            await _close_discarded(house, event)
            await _repeat(house, event)
            await _start_or_draw(house, event)
            tables = {b.table: await _table_of(house, event, b) for b in event.bouts if b.table}
            after = await house.events.change(event_id, _advanced, tables)
            if not _left_to_do(after, tables):
                return after


def _left_to_do(event: Event, tables: Mapping[str, object]) -> bool:
    unopened = any(bout.table and bout.table not in tables for bout in event.bouts)
    return unopened or bool(event.discarded) or event.repeat_due or running.wants_draw(event)


def _advanced(event: Event, now: Now, tables: Mapping[str, Table | None]) -> Event:
    for table_id, table in tables.items():
        if table:
            event = matches.heard(event, now, table)
        else:
            event = matches.unplayed(event, now, table_id)
    return running.advance(event, now)


async def _table_of(house: House, event: Event, bout: Bout) -> Table | None:
    """None if it can no longer be read."""
    try:
        table = await house.tables.get(bout.table)
    except Denied as denied:
        return await _open(house, event, bout) if denied.key == "no-such-table" else None
    for side in set(bout.playing).intersection(event.bracket.gone):
        for user in event.entries[side].users:
            table = await house.tables.change(table.id, absence.withdraw, user)
    if matches.stranded(event, house.events.now(event.guild), bout, table):
        await house.events.change(event.id, running.housed, bout.serial, event.channel)
        with suppress(Denied):  # its players were quicker, or it has ended
            table = await house.tables.change(table.id, placing.rehouse, Place(event.channel))
    return table


async def _open(house: House, event: Event, bout: Bout) -> Table | None:
    people = {
        member.user: person_with(
            await house.settings.of_person(member.user),
            member.user,
            house.names_seen.get((event.guild, member.user)) or member.name,
            member.language,
        )
        for side in bout.playing
        for member in event.entries[side].members
        if member.user
    }
    if not people:
        return None
    with suppress(StaleTable):
        await house.tables.create(
            matches.table_for(event, bout, house.clocks.now(event.guild), people)
        )
    return await house.tables.get(bout.table)


async def _close_discarded(house: House, event: Event) -> None:
    def closed(latest: Event, _now: Now) -> Event:
        left = tuple(table for table in latest.discarded if table not in event.discarded)
        return latest._replace(discarded=left)

    for table_id in event.discarded:
        with suppress(Denied):
            await house.tables.change(table_id, endings.close, Ending.CALLED_OFF)
    if event.discarded:
        await house.events.change(event.id, closed)


async def _repeat(house: House, event: Event) -> None:
    if event.repeat_due:
        if following := planning.next_week(event, house.events.now(event.guild)):
            with suppress(events.StaleEvent):
                await house.events.create(following)
        await house.events.change(event.id, lambda latest, _: latest._replace(repeated=True))


async def ratings_of(house: House, event: Event) -> dict[int, float]:
    return await house.database.read(events.ratings, event)


async def _start_or_draw(house: House, event: Event) -> None:
    """Their slow part is done outside the lock, and thrown away if the event has moved on."""

    def started(latest: Event, now: Now, ratings: dict[int, float]) -> Event:
        return (
            starting.start(latest, now, ratings) if starting.due_to_start(latest, now) else latest
        )

    def drawn(latest: Event, now: Now, ties: tuple[Tie, ...]) -> Event:
        return running.with_draw(latest, now, ties) if latest.drawn == event.drawn else latest

    if starting.due_to_start(event, house.events.now(event.guild)):
        await house.events.change(event.id, started, await ratings_of(house, event))
    elif running.wants_draw(event):
        ties = await asyncio.to_thread(brackets.draw, event.bracket)
        await house.events.change(event.id, drawn, ties)


async def take_in_voids(house: House, event: Event) -> None:
    counted = [played.table for played in event.played if not played.void]
    for table_id in await house.database.read(events.voided, counted):
        await house.events.change(event.id, matches.voided, table_id)
