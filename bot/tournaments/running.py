"""An event running by itself: calling players, waiting for them, and ending."""

from bot.tables.model import Denied, Pace
from bot.tournaments import _results, brackets, matches, starting
from bot.tournaments.brackets import How, Result, Tie
from bot.tournaments.model import Bout, Event, Now, Status
from bot.tournaments.planning import derived_id

_NEAR_ENOUGH = 60  # seconds


def advance(event: Event, now: Now) -> Event:
    """Does all that is due and needs neither ratings, a draw nor a look at a table."""
    if event.entering:
        return starting.open_check_in(event, now)
    while event.status is Status.RUNNING:
        before = event
        if brackets.over(event.bracket):
            return _ended(event, now)
        if not event.paused:
            for bout in event.bouts:
                event = _tended(event, now, bout) if bout in event.bouts else event
            event = _opened(event, now)
        if event is before:
            break
    return event


def wants_draw(event: Event) -> bool:
    running = event.status is Status.RUNNING and not event.paused
    return running and brackets.needs_draw(event.bracket)


def with_draw(event: Event, _now: Now, drawn: tuple[Tie, ...]) -> Event:
    return event._replace(drawn=brackets.with_draw(event.bracket, drawn))


def next_due(event: Event, now: Now) -> float | None:
    """The wall time at which something happens if nobody does anything."""
    if not event.live or event.paused:
        return None
    if event.entering:
        return starting.next_at(event, now)
    times = [bout.ends_at for bout in event.bouts if bout.playing and bout.lost_at is None]
    times += [b.wait_until for b in event.bouts if b.wait_until is not None and not b.playing]
    times += [b.deserted_at + event.plan.wait for b in event.bouts if b.deserted_at is not None]
    stranded = (b.lost_at + matches.STRANDED_AFTER for b in event.bouts if b.lost_at is not None)
    times += [moment for moment in stranded if moment > now.clock]
    return now.on_wall(min(times)) if times else None


def _opened(event: Event, now: Now) -> Event:
    ties, plan = event.bracket.ties, event.plan
    busy = {side for bout in event.bouts for side in ties[bout.tie].sides}
    for index in brackets.ready(event.bracket):
        if busy.isdisjoint(ties[index].sides):
            # Relaxed rounds keep to a timetable, so that a round has one deadline for all.
            timetable = event.begins_at + ties[index].step * plan.span
            ends_at = max(now.clock + plan.span, timetable * (plan.pace is Pace.RELAXED))
            bout = Bout(event.serial + 1, index, ends_at)
            event = event._replace(serial=bout.serial, bouts=(*event.bouts, bout))
    return event


def _tended(event: Event, now: Now, bout: Bout) -> Event:
    if bout.table:
        return event
    expected = event.expected(bout)
    if not event.users_of(expected):
        # Nobody would be there to see computers play each other.
        return _results.decided(event, bout.tie, Result(tuple(sorted(expected)), How.WALKOVER))
    if bout.wait_until is None:
        return event
    if bout.playing and now.clock >= bout.ends_at:
        return matches.out_of_time(event, now, bout, None)
    came = tuple(side for side in expected if set(event.entries[side].users) <= set(bout.here))
    if came != expected and now.clock < bout.wait_until:
        return event
    if len(came) <= event.bracket.ties[bout.tie].places or not event.users_of(came):
        return _results.forfeited(event, bout, tuple(sorted(came)))
    event = event._replace(serial=event.serial + 1)
    event = event.with_bout(bout._replace(playing=came, table=derived_id(event, event.serial)))
    return _results.missed(event, bout.tie, tuple(side for side in expected if side not in came))


def _ended(event: Event, now: Now) -> Event:
    results = (tie.result for tie in event.bracket.ties if tie.result)
    contested = any(result.order and not result.automatic for result in results)
    status = Status.FINISHED if contested else Status.CANCELLED
    event = event._replace(status=status, ended_at=now.wall, paused_at=None, held=False)
    return event.saying("podium" if contested else "unplayed")


def appear(event: Event, _now: Now, user: int) -> Event:
    event.require_live()
    entrant = event.own_entry(user)
    bout = event.bout_of(entrant)
    if bout is None or entrant not in event.expected(bout):
        raise Denied("cup-no-tie")
    return event if user in bout.here else event.with_bout(bout._replace(here=(*bout.here, user)))


def _by_serial(event: Event, serial: int) -> Bout | None:
    return next((bout for bout in event.bouts if bout.serial == serial), None)


def housed(event: Event, _now: Now, serial: int, channel: int | None) -> Event:
    bout = _by_serial(event, serial)
    return event.with_bout(bout._replace(channel=channel)) if bout else event


def lose_thread(event: Event, now: Now, thread: int) -> Event:
    """Its players are called again. A table that was in it is soon `matches.stranded`."""
    for bout in event.bouts:
        if bout.channel == thread and bout.table:
            event = event.with_bout(bout._replace(channel=event.channel))
        elif bout.channel == thread:
            event = matches.recalled(event, now, bout._replace(channel=None))
    return event


def called(event: Event, now: Now, serial: int, message: int, told: float = 0) -> Event:
    """The wait starts only now, however long Discord took."""
    bout = _by_serial(event, serial)
    if bout is None or bout.call is not None:
        return event
    since = now.clock if event.paused_at is None else event.paused_at
    wait_until = since + event.plan.wait
    ends_at = max(bout.ends_at, wait_until + event.plan.span / 2)
    bout = bout._replace(call=message, wait_until=wait_until, ends_at=ends_at, told=told)
    return event.with_bout(bout)


def wait_ends(event: Event, now: Now, bout: Bout) -> float:
    """The wall time for its call to give, or 0 during a pause."""
    if event.paused:
        return 0
    return now.wall + event.plan.wait if bout.wait_until is None else now.on_wall(bout.wait_until)


def outdated_call(event: Event, now: Now) -> Bout | None:
    """One whose wait has been moved since it was posted, by the organiser or by an outage."""
    waiting = (bout for bout in event.bouts if bout.call and not bout.playing)
    return next((b for b in waiting if abs(wait_ends(event, now, b) - b.told) > _NEAR_ENOUGH), None)


def retold(event: Event, _now: Now, serial: int, told: float) -> Event:
    bout = _by_serial(event, serial)
    return event.with_bout(bout._replace(told=told)) if bout else event
