"""What an entrant can ask for."""

from bot.store import events, invitations
from bot.tables.model import Denied, Person, Table
from bot.tournaments import entering, organising, running
from bot.tournaments.model import Event, Member
from bot.usecases._invitations import count_mention
from bot.usecases.house import Asker, House
from bot.usecases.tournaments import finding
from bot.usecases.tournaments.running import tend


def member_of(person: Person) -> Member:
    return Member(person.id, person.name, person.language)


async def _require_welcome(house: House, asker: Asker, event_id: str) -> None:
    """Being forgotten doesn't undo being removed by the organiser."""
    banned = (await finding.event(house, asker, event_id)).banned
    if banned and await house.database.write(events.mark_of, event_id, asker.id) in banned:
        raise Denied("cup-banned")


async def enter(house: House, asker: Asker, event_id: str) -> Event:
    await _require_welcome(house, asker, event_id)
    return await house.events.change(event_id, entering.enter, member_of(asker.person))


async def withdraw(house: House, asker: Asker, event_id: str, *, sure: bool = False) -> Event:
    """Once it has started they must be `sure`, since there is no way back in."""
    await finding.event(house, asker, event_id)
    step = organising.withdraw if sure else entering.leave
    return await house.events.change(event_id, step, asker.id)


async def ask(house: House, asker: Asker, event_id: str, partner: int) -> Event:
    """It is an invitation like any other, counted once it is known to be in order."""
    now = house.events.now(asker.guild)
    entering.ask(await finding.event(house, asker, event_id), now, asker.id, partner)
    if await house.database.write_in(
        asker.guild, count_mention, asker.guild, asker.id, partner, now.wall
    ):
        raise Denied("cup-asked-today")
    return await house.events.change(event_id, entering.ask, asker.id, partner)


async def accept(house: House, asker: Asker, event_id: str, asked_by: int) -> Event:
    await _require_welcome(house, asker, event_id)
    event = await house.events.change(event_id, entering.accept, asked_by, member_of(asker.person))
    await house.database.write_in(
        asker.guild, invitations.taken_up, asker.guild, asked_by, asker.id
    )
    return event


async def decline(house: House, asker: Asker, event_id: str, asked_by: int) -> Event:
    await finding.event(house, asker, event_id)
    return await house.events.change(event_id, entering.decline, asked_by, asker.id)


async def appear(house: House, asker: Asker, event_id: str) -> tuple[Event, Table | None]:
    """With their table, if everybody has come and it is open."""
    await finding.event(house, asker, event_id)
    event = await house.events.change(event_id, running.appear, asker.id)
    bout = event.bout_of(event.own_entry(asker.id))
    if bout and set(event.users_of(event.expected(bout))) <= set(bout.here):
        event = await tend(house, event_id)
        bout = event.bout_of(event.own_entry(asker.id))
    tables = await house.tables.get_many([bout.table] if bout and bout.table else [])
    return event, tables[0] if tables else None
