"""Stand-ins, resigning, and agreeing on a pace."""

from collections.abc import Iterable

from bot.tables import lobby
from bot.tables.endings import finish, resigned_sides
from bot.tables.model import Away, Denied, Ending, Pace, Phase, Table
from bot.tables.play import active_seat, present_seat
from bot.tables.schedule import TURN, deadline, runs_out_at
from bot.tables.turns import awaited, with_wait_counted
from engine.match import BACK, Noted

WALKED_OFF = 10 * 60
# An older vote could put a short clock on someone who has since gone to bed.
FASTER_PACE_WITHIN = 10 * 60


def _mark(table: Table, now: float, seats: Iterable[int], away: Away | None) -> Table:
    before, ends = table, deadline(table) or now
    for seat in seats:
        sitter, missed = table.seats[seat], away in (Away.TIMED_OUT, Away.CALLED)
        table = table.with_seat(
            seat,
            away=away,
            away_since=now if away else 0,
            runs_out_at=ends if away is Away.CALLED else 0,
            left_behind=missed and _lead(table, seat) < 0,
            # Alone against computers nobody is kept waiting, so the turn keeps.
            overdue=sitter.overdue or (missed and len(table.people) > 1),
            lapsed=sitter.lapsed or away is Away.TIMED_OUT,
        )
        table = table._replace(started=table.match.then(Noted(seat, away or BACK)))
    table = table.revised(changed_at=now, stand_in_votes=())
    if not set(awaited(before)) & set(awaited(table)):
        table = with_wait_counted(table, before, now)._replace(waiting_since=now, alerted=False)
    return _agreed_pace(table, now)


def _lead(table: Table, seat: int) -> int:
    """By how much the seat's side is ahead of the best of the others."""
    standing = list(table.game.standing(table.match.state))
    return standing.pop(table.side_of(seat)) - max(standing)


def run_out(table: Table, now: float) -> Table:
    for seat in table.people:
        if table.seats[seat].away is Away.CALLED and runs_out_at(table, seat) <= now:
            table = table.with_seat(seat, away=Away.TIMED_OUT, lapsed=True).revised()
    return table


def time_out(table: Table, now: float) -> Table:
    return _mark(table, now, awaited(table), Away.TIMED_OUT)


def come_back(table: Table, now: float, user: int) -> Table:
    seat = active_seat(table, user)
    return _mark(table, now, [seat], None) if table.seats[seat].away else table


def forfeit(table: Table, _now: float) -> Table:
    """Against the side that was the first to be left with nobody."""
    absent = (s for s in table.people if table.seats[s].away is not Away.RESIGNED)
    by_leaving = sorted(absent, key=lambda seat: table.seats[seat].away_since)
    emptied = {table.side_of(seat): place for place, seat in enumerate(by_leaving)}
    return finish(table, Ending.FORFEITED, min(emptied, key=emptied.__getitem__))


def may_claim(table: Table, seat: int) -> bool:
    """Once every person on the other sides has run out of time or resigned."""
    if (
        table.phase is not Phase.PLAYING
        or table.seats[seat].away
        or table.place.lost_at is not None
        or not any(sitter.gone for sitter in table.seats)
    ):
        return False
    rivals = [table.seats[s] for s in table.people if table.side_of(s) != table.side_of(seat)]
    if not (rivals and all(rival.gone for rival in rivals)):
        return False
    # Computers that play for themselves haven't left, and must be beaten.
    claimed = finish(table, Ending.CLAIMED)
    return claimed.won(seat) and claimed.ranks.count(0) == 1


def claim(table: Table, now: float, user: int) -> Table:
    if not may_claim(table, active_seat(table, user)):
        raise Denied("nothing-to-claim")
    return finish(table._replace(changed_at=now), Ending.CLAIMED)


def resign(table: Table, now: float, user: int) -> Table:
    table = _mark(table, now, [active_seat(table, user)], Away.RESIGNED)
    sides_left = table.game.sides(len(table.seats)) - len(resigned_sides(table))
    anyone_left = any(table.seats[seat].away is not Away.RESIGNED for seat in table.people)
    return table if sides_left > 1 and anyone_left else finish(table, Ending.RESIGNED)


def withdraw(table: Table, now: float, user: int) -> Table:
    """Leaves a lobby or resigns a match, whichever applies."""
    if table.phase is Phase.LOBBY:
        return lobby.leave(table, now, user)
    seat = table.seat_of(user)
    if table.phase is Phase.PLAYING and seat is not None:
        gone = table.seats[seat].away is Away.RESIGNED
        return table if gone else resign(table, now, user)
    return table


def stand_in_voters(table: Table) -> tuple[int, ...]:
    waited_for = awaited(table)
    return tuple(s for s in table.people if table.seats[s].present and s not in waited_for)


def shielded(table: Table) -> bool:
    """Whether the table waits for a side that is ahead, with nobody there to speak for it."""
    voters = set(stand_in_voters(table))
    return any(_lead(table, s) > 0 and not voters & set(table.allies(s)) for s in awaited(table))


def call_stand_in(table: Table, now: float, user: int) -> Table:
    seat = present_seat(table, user)
    if table.event:
        # Its bracket can't spare a loser whose own clock hasn't run out.
        raise Denied("stand-in-not-in-cup")
    if not awaited(table) or seat not in stand_in_voters(table):
        raise Denied("nobody-to-replace")
    if now - table.waiting_since < WALKED_OFF or table.place.lost_at is not None:
        raise Denied("too-soon-for-stand-in", minutes=WALKED_OFF // 60)
    if shielded(table):
        raise Denied("stand-in-not-on-leader")
    table = table.revised(stand_in_votes=tuple({*table.stand_in_votes, seat}))
    if set(stand_in_voters(table)) <= set(table.stand_in_votes):
        return _mark(table, now, awaited(table), Away.CALLED)
    return table


def vote_pace(table: Table, now: float, user: int, pace: Pace) -> Table:
    """Choosing the present pace turns a proposal down."""
    seat = present_seat(table, user)
    if table.private:
        raise Denied("bad-choice")
    if table.event:
        raise Denied("cup-fixed-pace")
    if pace is table.pace:
        return table.revised(proposed_pace=None, pace_votes=())
    if pace is not table.proposed_pace or _votes_lapsed(table, now):
        table = table._replace(proposed_pace=pace, pace_votes=(), pace_proposed_at=now)
    return _agreed_pace(table.revised(pace_votes=tuple({*table.pace_votes, seat})), now)


def faster_pace_proposed(table: Table) -> bool:
    return TURN[table.proposed_pace or table.pace] < TURN[table.pace]


def _votes_lapsed(table: Table, now: float) -> bool:
    return faster_pace_proposed(table) and now - table.pace_proposed_at > FASTER_PACE_WITHIN


def pace_voters(table: Table) -> tuple[int, ...]:
    """The absent too: they may come back, and must not find a faster clock."""
    return tuple(s for s in table.people if table.seats[s].away is not Away.RESIGNED)


def _agreed_pace(table: Table, now: float) -> Table:
    agreed = set(pace_voters(table)) <= set(table.pace_votes) and not _votes_lapsed(table, now)
    if table.proposed_pace is None or not agreed:
        return table
    return table._replace(
        pace=table.proposed_pace,
        proposed_pace=None,
        pace_votes=(),
        waiting_since=now,
        alerted=False,
    )
