"""Starting a match, dealing, moving and signalling."""

import hashlib
from random import SystemRandom

from bot.tables import lobby
from bot.tables.endings import finish
from bot.tables.model import Away, Denied, Ending, Mode, Phase, Seat, Table
from bot.tables.turns import answers_for_partner, awaited, with_wait_counted
from engine.dealing import Shuffle, cut_key, first_dealer, keyed_shuffle, shuffle_with
from engine.match import FOR_PARTNER, Match, Noted, Signalled
from engine.moves import Move

# Far above real play: it stops a match in which everybody passes from growing for ever.
MOST_DEALS = 500


def shuffle_of(table: Table) -> Shuffle:
    if table.open_record or table.mode is Mode.DAILY:
        return keyed_shuffle(cut_key(table.seed, [cut.word for cut in table.cuts]))
    return shuffle_with(SystemRandom())


def move_seed(table: Table) -> int:
    """Unforeseeable to players, yet the same for the same position of a daily."""
    digest = hashlib.sha256(f"{table.seed} move {table.match.version}".encode()).digest()
    return int.from_bytes(digest[:8], "big")


def start(table: Table, now: float, host: int, mode: Mode = Mode.NORMAL) -> Table:
    lobby.require_host(table, host)
    if mode is not Mode.NORMAL and len(table.people) > 1:
        raise Denied("practice-alone")

    def filled(seat: Seat) -> Seat:
        if seat.person:
            return seat._replace(moved_at=now)
        # A rematch can start before the others have seen it, so its invitations stay up.
        invited = seat.invited and bool(table.seated_before)
        return Seat(
            computer=True, kept_for=(seat.user or 0) * (mode is Mode.NORMAL), invited=invited
        )

    table = table._replace(
        seats=tuple(map(filled, table.seats)),
        seated_before=(),
        mode=mode,
        phase=Phase.PLAYING,
    )
    shuffle = shuffle_of(table)
    if not table.series.follows:
        table = table._replace(dealer=first_dealer(len(table.seats), shuffle))
    return _advanced(table, now, Match.start(table.game, table.setup).dealt(shuffle))


def active_seat(table: Table, user: int) -> int:
    """The seat of someone who is still in the match, though perhaps away."""
    seat = table.own_seat(user)
    table.require(Phase.PLAYING)
    if table.seats[seat].away is Away.RESIGNED:
        raise Denied("you-resigned")
    return seat


def present_seat(table: Table, user: int) -> int:
    seat = active_seat(table, user)
    if table.seats[seat].away:
        raise Denied("take-seat-first")
    if table.seats[seat].overdue:
        raise Denied("turn-ran-out")
    return seat


def move(table: Table, now: float, user: int, version: int, chosen: Move) -> Table:
    """A person's move, made while they were looking at the match at `version`."""
    seat = present_seat(table, user)
    if version != table.match.version:
        raise Denied("stale")
    match, mover = table.match, seat
    if chosen in answers_for_partner(table, seat):
        match, mover = match.then(Noted(seat, FOR_PARTNER)), match.waiting[0]
    match = match.moved(mover, chosen, shuffle_of(table))
    after = table.with_seat(
        seat,
        seen=len(table.match.history) + 1,
        moved_at=now,
        moves=table.seats[seat].moves + 1,
        lapsed=False,
    )
    after = _advanced(after, now, match)
    waited_for = awaited(table)
    if waited_for and awaited(after) == waited_for and seat not in waited_for:
        # Somebody else's move out of turn doesn't wind the clock back.
        return after._replace(waiting_since=table.waiting_since, alerted=table.alerted)
    return with_wait_counted(after, table, now)


def move_for(table: Table, now: float, seat: int, chosen: Move) -> Table:
    """A move that nobody tapped: a computer's, a stand-in's, or the only one there is."""
    if not table.seats[seat].present:
        table = table.with_seat(seat, stand_in_moves=table.seats[seat].stand_in_moves + 1)
    return _advanced(table, now, table.match.moved(seat, chosen, shuffle_of(table)))


def deal(table: Table, now: float) -> Table:
    return _advanced(table, now, table.match.dealt(shuffle_of(table)))


def next_deal(table: Table, now: float, user: int, deals: int) -> Table:
    present_seat(table, user)
    if deals != table.match.deals or not table.match.needs_deal:
        raise Denied("already-dealt")
    return deal(table, now)


def signal(table: Table, _now: float, user: int, deals: int) -> Table:
    """Changes nothing that anyone but the partner could notice: no revision and no clock."""
    seat = present_seat(table, user)
    if deals != table.match.deals:
        raise Denied("stale")
    match = table.match.then(Signalled(seat))
    return table if match is table.match else table._replace(started=match)


def watch(table: Table, _now: float, _user: int) -> Table:
    return table if table.watched else table.revised(watched=True)


def _advanced(table: Table, now: float, match: Match) -> Table:
    if any(seat.overdue for seat in table.seats):
        table = table._replace(seats=tuple(seat._replace(overdue=False) for seat in table.seats))
    computers = (number for number, seat in enumerate(table.seats) if not seat.present)
    table = table.revised(
        started=match.signalled(computers),
        changed_at=now,
        waiting_since=now,
        alerted=False,
        stand_in_votes=(),
    )
    if match.needs_deal and match.deals >= MOST_DEALS:
        return finish(table, Ending.TOO_LONG)
    return finish(table, Ending.PLAYED) if match.over else table
