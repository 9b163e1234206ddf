"""What a change to a table entails, in the transaction that saves it."""

from bot.store import dailies, finding, habits, members, results, tables
from bot.store.database import Transaction
from bot.tables.model import Mode, Phase, Table
from bot.tables.service import StaleTable
from bot.usecases._head_to_head import with_present_count
from bot.usecases._invitations import count_invitations


def commit(db: Transaction, before: Table | None, after: Table, wall: float) -> Table:
    """Returns the table with what only the database can tell: its number, and new ratings."""
    if before is None and after.starts_itself and after.number:
        _require_no_newer_lobby(db, after)
    after = tables.claim(db, before, after)
    _keep_within_limits(db, before, after)
    after = count_invitations(db, before, after, wall)
    if before is None and (after.event or after.series.follows):
        after = _with_newest_names(db, after)
    if after.phase is Phase.FINISHED and (before is None or before.live):
        after = _counted(db, after, wall)
    tables.write_table(db, before, after)
    return after


def _require_no_newer_lobby(db: Transaction, planned: Table) -> None:
    """Of two people who look for a game at once, the second must see the first one's lobby."""
    if habits.has_lobby_from(db, planned.guild, planned.number):
        raise StaleTable(planned.id)


def _counted(db: Transaction, after: Table, wall: float) -> Table:
    if after.mode is Mode.DAILY:
        dailies.record_score(db, after)
    if after.mode is Mode.PRACTICE or after.drawn:
        return after
    return with_present_count(db, after._replace(ratings=results.record(db, after, wall)))


def _with_newest_names(db: Transaction, table: Table) -> Table:
    """For a table that was seated from an earlier one or a list of entrants, not by taps."""
    for seat in table.people:
        if name := members.name_of(db, table.guild, table.seats[seat].user or 0):
            table = table.with_seat(seat, name=name)
    return table


def _keep_within_limits(db: Transaction, before: Table | None, after: Table) -> None:
    if after.mode is Mode.DAILY:
        if before is None:
            dailies.claim(db, after)
        return
    if after.event:
        # A tournament has limits of its own, and must never find a table refused.
        return
    if before is None and after.series.follows:
        # It takes the place of the match before it.
        return
    if before is None and after.place.channel is not None:
        finding.check_room(db, after.guild, after.place.channel, after.host)
    for user in after.players - before.players if before else after.players:
        finding.check_person_limit(db, after.guild, user)
