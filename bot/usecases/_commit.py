"""What a change to a table entails, in the transaction that saves it."""

from bot.store import dailies, members, results, tables
from bot.store.database import Transaction
from bot.tables.model import Mode, Phase, Table
from bot.usecases import _admitting
from bot.usecases._head_to_head import with_present_count
from bot.usecases._invitations import count_invitations


def commit(db: Transaction, before: Table | None, after: Table, wall: float) -> Table:
    """Returns the table with what only the database can tell: its number, and new ratings."""
    if before is None:
        after = _opened(db, after)
    else:
        after = tables.claim(db, before, after)
        _admitting.admit_newcomers(db, before, after)
    after = count_invitations(db, before, after, wall)
    if after.phase is Phase.FINISHED and (before is None or before.live):
        after = _counted(db, after, wall)
    tables.write_table(db, before, after)
    return after


def _opened(db: Transaction, planned: Table) -> Table:
    _admitting.require_no_newer_lobby(db, planned)
    table = tables.claim(db, None, planned)
    _admitting.admit_table(db, table)
    return _with_newest_names(db, table) if table.seated_for_them else table


def _counted(db: Transaction, after: Table, wall: float) -> Table:
    if after.mode is Mode.DAILY:
        dailies.record_score(db, after)
    if after.mode is Mode.PRACTICE or after.drawn:
        return after
    return with_present_count(db, after._replace(ratings=results.record(db, after, wall)))


def _with_newest_names(db: Transaction, table: Table) -> Table:
    for seat in table.people:
        if name := members.name_of(db, table.guild, table.seats[seat].user or 0):
            table = table.with_seat(seat, name=name)
    return table
