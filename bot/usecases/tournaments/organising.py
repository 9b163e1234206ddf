"""What an organiser can ask for."""

from collections.abc import Callable
from typing import Any, Concatenate, NamedTuple, ParamSpec

from bot.store import events
from bot.tables.model import Denied
from bot.tournaments import organising, planning, starting
from bot.tournaments.model import Event, Member, Now, Plan
from bot.usecases.house import Asker, House
from bot.usecases.tournaments import finding
from bot.usecases.tournaments.entering import member_of
from bot.usecases.tournaments.running import ratings_of

P = ParamSpec("P")


class Organiser(NamedTuple):
    """Someone who has been found fit to run this server's events."""

    asker: Asker

    @property
    def member(self) -> Member:
        return member_of(self.asker.person)


async def organiser(house: House, asker: Asker, roles: set[int], *, manager: bool) -> Organiser:
    named = (await house.settings.of_server(asker.guild)).organisers
    if not manager and roles.isdisjoint(named):
        raise Denied("cup-organisers-only")
    return Organiser(asker)


async def create(house: House, by: Organiser, channel: int, plan: Plan) -> Event:
    asker = by.asker
    event = planning.create(plan, asker.guild, channel, asker.id, asker.person.language)
    await house.database.read(events.check_room, asker.guild)
    return await house.events.create(event)


async def replan(house: House, by: Organiser, event_id: str, **changes: Any) -> Event:
    await finding.event(house, by.asker, event_id)
    return await house.events.change(event_id, planning.replan, **changes)


async def _act(
    house: House,
    by: Organiser,
    event_id: str,
    step: Callable[Concatenate[Event, Now, Member, P], Event],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Event:
    await finding.event(house, by.asker, event_id)
    return await house.events.change(event_id, step, by.member, *args, **kwargs)


async def start_now(house: House, by: Organiser, event_id: str) -> Event:
    ratings = await ratings_of(house, await finding.event(house, by.asker, event_id))
    return await _act(house, by, event_id, starting.start_early, ratings)


async def pause(house: House, by: Organiser, event_id: str) -> Event:
    return await _act(house, by, event_id, organising.pause)


async def resume(house: House, by: Organiser, event_id: str, channel: int | None) -> Event:
    return await _act(house, by, event_id, organising.resume, channel)


async def extend(house: House, by: Organiser, event_id: str, minutes: int, extended: int) -> Event:
    return await _act(house, by, event_id, organising.extend, minutes, extended)


async def replace(house: House, by: Organiser, event_id: str, user: int, new: Member) -> Event:
    return await _act(house, by, event_id, organising.replace, user, new)


async def disqualify(house: House, by: Organiser, event_id: str, user: int) -> Event:
    return await _act(house, by, event_id, organising.disqualify, user)


async def correct(
    house: House, by: Organiser, event_id: str, tie: int, winners: tuple[int, ...], undoing: int
) -> Event:
    return await _act(house, by, event_id, organising.correct, tie, winners, undoing)


async def cancel(house: House, by: Organiser, event_id: str) -> Event:
    return await _act(house, by, event_id, organising.cancel)
