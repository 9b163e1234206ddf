"""Where a table is shown: its message, its thread, the notices beside it, and losing them."""

from bot.tables.model import Denied, Notice, Phase, Place, Table
from bot.tables.outages import regain

REPOSTS_IN_A_ROW = 3


def _litter(channel: int | None, message: int | None) -> tuple[Notice, ...]:
    """A notice that nobody wants, so that the message gets deleted even after a restart."""
    return (Notice(0, 0, channel, message),) if channel and message else ()


def posted(table: Table, _now: float, channel: int, message: int, wall: float) -> Table:
    place = table.place
    if place.channel != channel:
        return table.with_place(notices=place.notices + _litter(channel, message))
    notices = place.notices + _litter(channel, place.message)
    return table.with_place(message=message, posted_at=wall, notices=notices)


def message_deleted(table: Table, _now: float, message: int) -> Table:
    if table.place.message != message:
        return table
    return table.with_place(message=None, deletions=table.place.deletions + 1).revised()


def waits_for_a_tap(table: Table) -> bool:
    """Something keeps deleting it, and posting it again would only start a fight."""
    return table.live and table.place.deletions > REPOSTS_IN_A_ROW


def tapped(table: Table, _now: float) -> Table:
    """A table that was waiting for this is posted once more. One that has survived starts over."""
    if waits_for_a_tap(table):
        return table.with_place(deletions=REPOSTS_IN_A_ROW).revised()
    return table.with_place(deletions=0) if table.place.deletions and table.place.message else table


def needs_thread(table: Table) -> bool:
    return table.place.wants_thread and table.phase is Phase.PLAYING


def enter_thread(table: Table, _now: float, thread: int | None) -> Table:
    """With no thread, the table stays in its channel."""
    place = table.place
    if thread is None or not place.wants_thread:
        return table.with_place(wants_thread=False)
    return table._replace(place=Place(thread, parent=place.channel, notices=place.notices))


def add_notice(table: Table, _now: float, notice: Notice) -> Table:
    return table.with_place(notices=(*table.place.notices, notice))


def drop_notice(table: Table, _now: float, notice: Notice) -> Table:
    return table.with_place(notices=tuple(n for n in table.place.notices if n != notice))


def lose_place(table: Table, now: float, channel: int) -> Table:
    if table.place.channel != channel or table.place.lost_at is not None:
        return table
    return table.with_place(lost_at=now).revised()


def move_to(table: Table, now: float, user: int, place: Place) -> Table:
    table.own_seat(user)
    return rehouse(table, now, place)


def rehouse(table: Table, now: float, place: Place) -> Table:
    old = table.place
    if not table.live or old.lost_at is None:
        raise Denied("not-lost")
    notices = old.notices + _litter(old.channel, old.message) * (old.channel == place.channel)
    table = regain(table, now, quietly=True)
    return table.revised(
        place=place._replace(notices=notices), changed_at=now, waiting_since=now, alerted=False
    )
