"""What an organiser can do to an event, and what leaving it does. Each act is told in public."""

from bot.tables.model import Denied
from bot.tournaments import _results, brackets, entering, matches
from bot.tournaments.brackets import How, Result
from bot.tournaments.model import Bout, Event, Member, Now, Status
from engine.seats import put

_CHECK_IN_KEEPS = 30  # minutes


def pause(event: Event, now: Now, by: Member) -> Event:
    """Matches under way go on, but no table opens and no wait or deadline runs."""
    event.require_live()
    if event.paused:
        raise Denied("cup-changed")
    return event._replace(paused_at=now.clock, held=True).saying("paused", people=(by,))


def resume(event: Event, now: Now, by: Member, channel: int | None) -> Event:
    """An event that has lost its channel goes on in this one."""
    event.require_live()
    if event.paused_at is None:
        raise Denied("cup-changed")
    event = _put_back(event, now.clock - event.paused_at)._replace(paused_at=None, held=False)
    if event.lost:
        if channel is None:
            raise Denied("cup-changed")
        bouts = (b if b.table else Bout(b.serial, b.tie, b.ends_at) for b in event.bouts)
        event = event._replace(channel=channel, message=None, lost=False, bouts=tuple(bouts))
    return event.saying("resumed", people=(by,))


def lose_channel(event: Event, now: Now, channel: int) -> Event:
    """Nobody can be called, so nobody may be timed."""
    if event.lost or channel != event.channel:
        return event
    paused_at = now.clock if event.live and not event.paused else event.paused_at
    return event._replace(lost=True, paused_at=paused_at)


def regain_channel(event: Event, now: Now) -> Event:
    if not event.lost:
        return event
    if event.paused_at is not None and not event.held:
        event = _put_back(event, now.clock - event.paused_at)._replace(paused_at=None)
    return event._replace(lost=False)


def _put_back(event: Event, seconds: float, *, pausing: bool = True) -> Event:
    def later(moment: float | None) -> float | None:
        return None if moment is None else moment + seconds

    bouts = tuple(
        bout._replace(
            ends_at=bout.ends_at + seconds,
            wait_until=later(bout.wait_until),
            deserted_at=later(bout.deserted_at),
            lost_at=later(bout.lost_at) if pausing else bout.lost_at,
        )
        for bout in event.bouts
    )
    return event._replace(begins_at=event.begins_at + seconds, bouts=bouts)


def extend(event: Event, _now: Now, by: Member, minutes: int, extended: int) -> Event:
    """Puts back every wait and deadline, or the start. A second tap finds `extended` stale."""
    event.require_live()
    if extended != event.extended:
        raise Denied("cup-changed")
    event = _put_back(event, 60 * minutes, pausing=False)._replace(extended=extended + 1)
    if event.entering:
        plan = event.plan._replace(starts_at=event.plan.starts_at + 60 * minutes)
        event = event._replace(plan=plan, postponed=event.postponed + 60 * minutes)
    if event.status is Status.CHECK_IN and minutes > _CHECK_IN_KEEPS:
        event = entering.undo_check_in(event)
    return event.saying("postponed" if event.entering else "extended", people=(by,), amount=minutes)


def cancel(event: Event, now: Now, by: Member) -> Event:
    """A weekly event stops repeating."""
    event.require_live()
    return event._replace(
        status=Status.CANCELLED,
        ended_at=now.wall,
        paused_at=None,
        bouts=(),
        discarded=(*event.discarded, *(bout.table for bout in event.bouts if bout.table)),
        news=(),
        repeated=True,
    ).saying("cancelled", people=(by,))


def entrant(event: Event, user: int) -> tuple[int, Member]:
    """The entry of someone who is still taking part, and their place in it."""
    event.require_live()
    number = event.entry_of(user)
    if number is None or (event.drawn and number in event.drawn.barred):
        raise Denied("cup-no-such-entrant")
    entry = event.entries[number]
    return number, entry.members[entry.users.index(user)]


def replaceable(event: Event, user: int) -> tuple[int, Member]:
    number, member = entrant(event, user)
    if event.drawn and number in event.drawn.gone:
        raise Denied("cup-no-such-entrant")
    return number, member


def replace(event: Event, now: Now, by: Member, user: int, new: Member) -> Event:
    """The newcomer inherits the results. A match under way starts again."""
    number, old = replaceable(event, user)
    if event.entry_of(new.user) is not None:
        raise Denied("cup-already-in")
    entry = event.entries[number]
    members = put(entry.members, entry.users.index(user), new._replace(checked_in=old.checked_in))
    entry = entry._replace(members=members, asked=())
    event = event._replace(entries=put(event.entries, number, entry))
    if (bout := event.bout_of(number)) and number in event.expected(bout):
        event = matches.recalled(event, now, bout)
    return event.saying("replaced", people=(by, old, new))


def disqualify(event: Event, now: Now, by: Member, user: int) -> Event:
    """Before the start only that person goes, and they can't come back; after it, their side."""
    number, member = entrant(event, user)
    if event.entering:
        event = entering.leave(event, now, user)._replace(banned=(*event.banned, user))
        return event.saying("removed", people=(by, member))
    event = _results.with_bracket(event, brackets.withdraw(event.bracket, number, barred=True))
    return event.saying("disqualified", people=(by,), sides=(number,))


def withdraw(event: Event, now: Now, user: int) -> Event:
    """Once the event runs, their whole side gives up the ties that it has left."""
    event.require_live()
    if event.entering:
        return entering.leave(event, now, user)
    number = event.own_entry(user)
    if number in event.bracket.gone:
        return event
    event = _results.with_bracket(event, brackets.withdraw(event.bracket, number))
    return event.saying("withdrew", sides=(number,))


def _ruling(event: Event, index: int, winners: tuple[int, ...]) -> Result:
    if event.status is Status.CANCELLED:
        raise Denied("cup-over")
    if index not in correctable(event):
        raise Denied("cup-changed")
    tie = event.bracket.ties[index]
    if not len(set(winners) & set(tie.entrants)) == len(winners) == tie.places:
        raise Denied("cup-changed")
    if set(winners) == set(tie.winners):
        raise Denied("cup-same-result")
    if (set(winners) - set(tie.winners)) & set(event.bracket.barred):
        raise Denied("cup-no-such-entrant")
    ranked = dict.fromkeys((*winners, *(tie.result.order if tie.result else ()), *tie.entrants))
    return Result(tuple(ranked), How.RULED)


def correctable(event: Event) -> list[int]:
    """The ties that have been played or are under way."""
    ties, begun = event.bracket.ties, {bout.tie for bout in event.bouts}
    return [n for n, t in enumerate(ties) if n in begun or (t.result and not t.result.automatic)]


def undone_by(event: Event, tie: int, winners: tuple[int, ...]) -> list[int]:
    corrected = brackets.decide(event.bracket, {tie: _ruling(event, tie, winners)})
    return _results.undone(event, corrected)


def correct(
    event: Event, _now: Now, by: Member, tie: int, winners: tuple[int, ...], undoing: int
) -> Event:
    """`undoing` is how many later ties the organiser was told that it would undo."""
    if len(undone_by(event, tie, winners)) != undoing:
        raise Denied("cup-changed")
    event = _results.decided(event, tie, _ruling(event, tie, winners))
    event = event._replace(status=Status.RUNNING)
    return event.saying("corrected", people=(by,), sides=winners, tie=tie, amount=undoing)


def forget(event: Event, now: Now, user: int, mark: int) -> Event:
    """Withdraws them, and leaves their results under no name. A ban stays, under `mark`."""
    if event.live and event.entry_of(user) is not None:
        event = withdraw(event, now, user)

    def hidden(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(Member(0, "") if member.user == user else member for member in members)

    def without(users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in users if other != user)

    entries = (
        e._replace(members=hidden(e.members), asked=without(e.asked))
        for e in event.entries
        if event.drawn or user not in e.users
    )
    return event._replace(
        organiser=0 if event.organiser == user else event.organiser,
        entries=tuple(entries),
        asks=tuple(pair for pair in event.asks if user not in pair),
        banned=tuple(mark if other == user else other for other in event.banned),
        crowned=without(event.crowned),
        bouts=tuple(b._replace(here=without(b.here), moved=without(b.moved)) for b in event.bouts),
        news=tuple(
            news._replace(people=hidden(news.people), mentions=without(news.mentions))
            for news in event.news
        ),
    )
