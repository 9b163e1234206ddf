"""What delivery asks and reports: where an event is shown, and what has been posted for it."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from bot.store import events
from bot.tables.model import Denied
from bot.tournaments import organising, running
from bot.tournaments.model import Event, Now
from bot.usecases.house import House


def listen(house: House, listener: Callable[[Event], None]) -> None:
    """After a restart it is told of every event that may have something left to show."""

    async def catch_up() -> None:
        pending = await house.database.read(events.pending, house.clocks.shards)
        for found in await house.events.get_many(pending):
            listener(found)

    house.events.listeners.append(listener)
    house.feed.listen(lambda _before, _after: None, catch_up)


def now(house: House, guild: int) -> Now:
    return house.events.now(guild)


async def event(house: House, event_id: str) -> Event:
    return await house.events.get(event_id)


async def posted(house: House, event_id: str, message: int) -> None:
    await house.events.change(event_id, lambda found, _: found._replace(message=message))


async def said(house: House, event_id: str, serials: Collection[int]) -> None:
    def step(found: Event, _now: Now) -> Event:
        return found._replace(news=tuple(n for n in found.news if n.serial not in serials))

    await house.events.change(event_id, step)


async def listed(house: House, event_id: str, listing: tuple[int, float] | None) -> None:
    """If one was wanted and there is none, the event stops asking and says why."""

    def step(found: Event, _now: Now) -> Event:
        if listing is None and found.entering and found.plan.listed:
            found = found._replace(plan=found.plan._replace(listed=False)).saying("no-listed")
        return found._replace(listing=listing)

    await house.events.change(event_id, step)


async def crowned(house: House, event_id: str, users: tuple[int, ...] | None) -> None:
    """None when the role couldn't be given."""

    def step(found: Event, _now: Now) -> Event:
        if users is None:
            return found.saying("no-role")
        return found._replace(crowned=tuple(found.named.intersection(users)))

    await house.events.change(event_id, step)


async def housed(house: House, event_id: str, serial: int, channel: int) -> Event:
    return await house.events.change(event_id, running.housed, serial, channel)


async def called(house: House, event_id: str, serial: int, message: int, told: float = 0) -> None:
    await house.events.change(event_id, running.called, serial, message, told)


async def retold(house: House, event_id: str, serial: int, told: float) -> None:
    await house.events.change(event_id, running.retold, serial, told)


async def lose_channel(house: House, event_id: str, channel: int) -> None:
    await house.events.change(event_id, organising.lose_channel, channel)


async def messages_deleted(house: House, messages: Iterable[int]) -> None:
    def step(found: Event, _now: Now, message: int) -> Event:
        return found._replace(message=None) if found.message == message else found

    for event_id, message in await house.database.read(events.by_messages, messages):
        with suppress(Denied):
            await house.events.change(event_id, step, message)


async def channel_gone(house: House, guild: int, channel: int | None) -> None:
    """With no channel, the whole server has."""
    for found in await house.events.get_many(await house.database.read(events.live_in, guild)):
        if channel is None or channel == found.channel:
            await lose_channel(house, found.id, found.channel)
        else:
            await house.events.change(found.id, running.lose_thread, channel)


async def follow_reach(house: House, guild: int, reachable: Callable[[int], bool | None]) -> None:
    """Stops the events whose channel is shut, and carries on those whose channel is open again."""
    for found in await house.events.get_many(await house.database.read(events.live_in, guild)):
        match reachable(found.channel):
            case True:
                await house.events.change(found.id, organising.regain_channel)
            case False:
                await lose_channel(house, found.id, found.channel)
