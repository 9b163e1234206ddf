"""Where an event meets its tables: seating a bout, and reading what came of it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.tables import endings, lobby, play
from bot.tables.model import Ending, Person, Phase, Place, Seat, Table
from bot.tables.schedule import deadline
from bot.tables.turns import awaited, with_wait_counted
from bot.tournaments import _results, brackets
from bot.tournaments.brackets import Format, How, Result
from bot.tournaments.model import Bout, Event, Now, Played, Status
from engine.options import refitted

# A side stalled if it was waited for over half of a tie's length, and this many times the others.
_STALLING = 3
# Long enough to hear that the whole channel or server went too, which pauses the event instead.
STRANDED_AFTER = 60


def table_for(event: Event, bout: Bout, now: float, people: Mapping[int, Person]) -> Table:
    """Already dealt. Computers take any seat that the game needs and the bout can't fill."""
    plan, game = event.plan, event.plan.game
    count = plan.seats if plan.sides == 2 else max(len(bout.playing), min(game.seat_counts))
    seats = []
    for number in range(count):
        turn, side = divmod(number, game.sides(count))
        users = event.users_of(bout.playing[side : side + 1])
        person = people.get(users[turn]) if turn < len(users) else None
        seats.append(Seat.of(person) if person else Seat(computer=True))
    host = people[next(seat.user for seat in seats if seat.user)]
    place = Place(bout.channel, parent=None if bout.channel == event.channel else event.channel)
    table = lobby.open_lobby(game.key, host, event.guild, place, now)._replace(
        id=bout.table,
        seats=tuple(seats),
        options=refitted(plan.options, game, plan.seats, game, count)[0],
        pace=plan.pace,
        event=event.id,
    )
    return play.start(table, now, host.id)


def score_of(event: Event, tie: int) -> dict[int, int]:
    """By entrant, matches won; in a heat, a point for each side left behind in each match."""
    score = dict.fromkeys(event.bracket.ties[tie].entrants, 0)
    for played in _counted(event, tie):
        for behind, side in enumerate(reversed(played.order)):
            score[side] += behind
    return score


def _counted(event: Event, tie: int) -> list[Played]:
    return [played for played in event.played if played.tie == tie and not played.void]


def heard(event: Event, now: Now, table: Table) -> Event:
    """Takes in how one of its tables stands. Hearing the same again changes nothing."""
    bout = next((bout for bout in event.bouts if bout.table == table.id), None)
    if bout is None:
        return event
    if table.phase is Phase.CLOSED:
        return unplayed(event, now, table.id)
    if table.phase is Phase.FINISHED:
        return _finished(event, bout, table)
    watched = _watched(event, now, bout, table)
    if watched != bout:
        event, bout = event.with_bout(watched), watched
    if event.paused or bout.lost_at is not None:
        return event
    if bout.deserted_at is not None and now.clock >= bout.deserted_at + event.plan.wait:
        computers = tuple(side for side in event.expected(bout) if not event.entries[side].members)
        return _results.forfeited(event, bout, computers)
    return out_of_time(event, now, bout, table) if now.clock >= bout.ends_at else event


def _watched(event: Event, now: Now, bout: Bout, table: Table) -> Bout:
    """Time out of reach is given back. It is told on a clock that a pause stops."""
    moment = now.clock if event.paused_at is None else event.paused_at
    if table.place.lost_at is not None:
        return bout._replace(deserted_at=None, lost_at=bout.lost_at or moment)
    if bout.lost_at is not None:
        bout = bout._replace(ends_at=bout.ends_at + moment - bout.lost_at, lost_at=None)
    return bout._replace(deserted_at=(bout.deserted_at or moment) if table.paused else None)


def stranded(event: Event, now: Now, bout: Bout, table: Table) -> bool:
    """Its thread is gone or shut while the event's channel is open, so it belongs there."""
    if event.paused or bout.lost_at is None or table.place.lost_at is None:
        return False
    return table.place.channel != event.channel and now.clock >= bout.lost_at + STRANDED_AFTER


def unplayed(event: Event, now: Now, table_id: str) -> Event:
    """The table ended with no result, so its players are called again."""
    bout = next((bout for bout in event.bouts if bout.table == table_id), None)
    return recalled(event, now, bout).saying("replay", tie=bout.tie) if bout else event


def recalled(event: Event, now: Now, bout: Bout) -> Event:
    event = _results.without_table(event, bout)._replace(serial=event.serial + 1)
    ends_at = max(bout.ends_at, now.clock + event.plan.span)
    return event.with_bout(Bout(event.serial, bout.tie, ends_at, bout.channel, moved=bout.moved))


def _attendance(bout: Bout, table: Table) -> tuple[Bout, set[int]]:
    """Notes who has moved, and finds the sides of those for whom only a stand-in has.

    A side that is partly there doesn't forfeit to sides that have all left.
    """
    moved = {*bout.moved, *(seat.user for seat in table.seats if seat.user and seat.moves)}
    absent = {
        bout.playing[table.side_of(number)]
        for number, seat in enumerate(table.seats)
        if seat.person and seat.stand_in_moves and seat.user not in moved
    }
    staying = {bout.playing[table.side_of(s)] for s in table.people if not table.seats[s].gone}
    left = {bout.playing[table.side_of(seat)] for seat in table.people} - staying
    others = set(bout.playing) - absent
    if others and others <= left:
        absent -= staying
    return bout._replace(moved=tuple(sorted(moved))), absent


def _finished(event: Event, bout: Bout, table: Table) -> Event:
    bout, absent = _attendance(_with_waits(bout, table), table)
    if table.drawn and not absent and event.plan.format is not Format.HEATS:
        return event.with_bout(bout._replace(table="", deserted_at=None, lost_at=None))
    ranks = dict(zip(bout.playing, table.ranks, strict=False))
    order = tuple(sorted(bout.playing, key=lambda side: (side in absent, ranks[side], side)))
    event = event._replace(played=(*event.played, Played(bout.tie, table.id, order)))
    bout = bout._replace(table="", deserted_at=None, lost_at=None)
    event = event.with_bout(bout)
    came = [side for side in order if side in event.expected(bout) and side not in absent]
    if absent and len(came) <= event.bracket.ties[bout.tie].places:
        return _results.forfeited(event, bout, tuple(came))
    return _by_score(event, bout, came) if _complete(event, bout.tie) else event


def _complete(event: Event, tie: int) -> bool:
    if event.plan.format is Format.HEATS:
        return len(_counted(event, tie)) >= event.plan.best_of
    return max(score_of(event, tie).values()) > event.plan.best_of // 2


def _by_score(event: Event, bout: Bout, order: Sequence[int], last: int | None = None) -> Event:
    """`order` parts those who are level."""
    score = score_of(event, bout.tie)
    ranked = tuple(sorted(order, key=lambda side: (side == last, -score[side])))
    return _results.decided(event, bout.tie, Result(ranked, How.PLAYED, tuple(score.values())))


def _with_waits(bout: Bout, table: Table) -> Bout:
    waits = Counter(dict(bout.waited_for))
    for seat in table.people:
        waits[bout.playing[table.side_of(seat)]] += table.seats[seat].waited_for
    return bout._replace(waited_for=tuple(waits.items()))


def _staller(event: Event, bout: Bout, table: Table | None) -> int | None:
    """None where all the others have left the table, for then it kept nobody waiting."""
    in_all = sum(seconds for _, seconds in bout.waited_for)
    there = set(bout.playing)
    if table:
        there = {bout.playing[table.side_of(s)] for s in table.people if not table.seats[s].gone}
    for side, seconds in bout.waited_for:
        if there - {side} and seconds > max(event.plan.span / 2, _STALLING * (in_all - seconds)):
            return side
    return None


def out_of_time(event: Event, now: Now, bout: Bout, table: Table | None) -> Event:
    """Against a side that stalled. Otherwise by matches won, how the table would end now, who
    isn't holding it up, and then seed."""
    order = sorted(event.expected(bout))
    if table:
        turn_ended = min(now.clock, deadline(table) or now.clock)
        bout = _with_waits(bout, with_wait_counted(table, table, turn_ended))
        bout, absent = _attendance(bout, table)
        ranks = dict(zip(bout.playing, endings.finish(table, Ending.PLAYED).ranks, strict=False))
        slow = {bout.playing[table.side_of(seat)] for seat in awaited(table)}
        order = sorted(set(order) - absent, key=lambda side: (ranks[side], side in slow, side))
    staller = _staller(event, bout, table)
    event = _by_score(event, bout, order, staller)
    if staller is not None and staller in order and len(order) > 1:
        event = event.saying("stalled", sides=(staller,), tie=bout.tie)
    return event.saying("out-of-time", sides=event.bracket.ties[bout.tie].winners, tie=bout.tie)


def voided(event: Event, _now: Now, table_id: str) -> Event:
    """The match is played again, unless something that has begun since rests on it."""
    found = next((p for p in event.played if p.table == table_id and not p.void), None)
    if found is None:
        return event
    struck = tuple(p._replace(void=True) if p is found else p for p in event.played)
    event, tie = event._replace(played=struck), event.bracket.ties[found.tie]
    if tie.result is None:
        return event.saying("void-replayed", tie=found.tie) if event.live else event
    reopened = brackets.reopen(event.bracket, found.tie)
    paired_since = event.plan.format is Format.SWISS and tie.step < event.bracket.last_step
    final = event.status is not Status.RUNNING or tie.result.how is not How.PLAYED
    still_won = _complete(event, found.tie)
    if final or paired_since or still_won or _results.undone(event, reopened):
        return event.saying("void-stands", tie=found.tie)
    return _results.with_bracket(event, reopened).saying("void-replayed", tie=found.tie)
