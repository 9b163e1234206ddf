"""Entries, partners, the waiting list and check-in."""

from bot.tables.model import Denied
from bot.tournaments.model import Entry, Event, Member, Now, Status
from engine.seats import put

_ASKS_EACH = 5
_WAITING_ROOM = 64  # people


def admitted(event: Event) -> set[int]:
    """The entries that have a place, first come first served. The rest are waiting."""
    room, found = event.plan.places * event.plan.team_size, set()
    for number, entry in enumerate(event.entries):
        if len(entry.members) <= room:
            room -= len(entry.members)
            found.add(number)
    return found


def _arriving(event: Event, member: Member) -> Member:
    if member.user in event.banned:
        raise Denied("cup-banned")
    people = sum(len(entry.members) for entry in event.entries)
    if people >= event.plan.places * event.plan.team_size + _WAITING_ROOM:
        raise Denied("cup-full")
    return member._replace(checked_in=event.status is Status.CHECK_IN)


def enter(event: Event, _now: Now, member: Member) -> Event:
    """During check-in it also checks in, whether or not they had entered."""
    event.require_entering()
    number = event.entry_of(member.user)
    if number is None:
        return event._replace(entries=(*event.entries, Entry((_arriving(event, member),))))
    entry = event.entries[number]
    place = entry.users.index(member.user)
    if event.status is not Status.CHECK_IN or entry.members[place].checked_in:
        return event
    members = put(entry.members, place, member._replace(checked_in=True))
    return event._replace(entries=put(event.entries, number, entry._replace(members=members)))


def undo_check_in(event: Event) -> Event:
    """Having been here says nothing of a much later start, so it opens again before that."""
    entries = (
        entry._replace(members=tuple(member._replace(checked_in=False) for member in entry.members))
        for entry in event.entries
    )
    return event._replace(status=Status.ENTRY, entries=tuple(entries))


def leave(event: Event, _now: Now, user: int) -> Event:
    """Their partners stay, and keep the place."""
    event.require_entering()
    number = event.own_entry(user)
    staying = tuple(member for member in event.entries[number].members if member.user != user)
    entries = put(event.entries, number, Entry(staying))
    return event._replace(entries=tuple(entry for entry in entries if entry.members))


def ask(event: Event, _now: Now, user: int, partner: int) -> Event:
    """A new request takes the place of the oldest, when there are more than seats."""
    event.require_entering()
    number = event.own_entry(user)
    entry = event.entries[number]
    room = event.plan.team_size - len(entry.members)
    if not room:
        raise Denied("cup-team-full")
    if partner in entry.users:
        raise Denied("bad-choice")
    _require_free(event, partner)
    asked_before = [whom for who, whom in event.asks if who == user]
    if partner in asked_before:
        raise Denied("cup-asked-already")
    if len(asked_before) >= _ASKS_EACH:
        raise Denied("cup-asked-enough", limit=_ASKS_EACH)
    entry = entry._replace(asked=(*entry.asked, partner)[-room:])
    event = event._replace(
        entries=put(event.entries, number, entry), asks=(*event.asks, (user, partner))
    )
    asker = entry.members[entry.users.index(user)]
    return event.saying("asked", people=(asker,), mentions=(partner,))


def _require_free(event: Event, user: int) -> None:
    number = event.entry_of(user)
    if number is not None and len(event.entries[number].members) > 1:
        raise Denied("cup-has-partner")


def _asking(event: Event, asker: int, user: int) -> int:
    event.require_entering()
    number = event.entry_of(asker)
    if number is None or user not in event.entries[number].asked:
        raise Denied("cup-not-asked")
    return number


def decline(event: Event, _now: Now, asker: int, user: int) -> Event:
    number = _asking(event, asker, user)
    entry = event.entries[number]
    entry = entry._replace(asked=tuple(other for other in entry.asked if other != user))
    return event._replace(entries=put(event.entries, number, entry))


def accept(event: Event, now: Now, asker: int, member: Member) -> Event:
    """Nobody loses their place to someone's partner."""
    _asking(event, asker, member.user)
    _require_free(event, member.user)
    placed = _placed(event)
    after = decline(event, now, asker, member.user)
    if after.entry_of(member.user) is not None:
        after = leave(after, now, member.user)
    number = after.own_entry(asker)
    entry = after.entries[number]
    entry = entry._replace(members=(*entry.members, _arriving(after, member)))
    after = after._replace(entries=put(after.entries, number, entry))
    if not placed <= _placed(after):
        raise Denied("cup-no-room-for-partner")
    return after


def _placed(event: Event) -> set[int]:
    return set(event.users_of(tuple(admitted(event))))
