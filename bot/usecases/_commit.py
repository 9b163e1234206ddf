"""What a change to a table entails, in the transaction that saves it."""

from bot.store import dailies, finding, habits, results, rivalry, tables
from bot.store.database import Transaction
from bot.tables.model import Mode, Phase, Table
from bot.tables.service import StaleTable
from bot.usecases._invitations import count_invitations


def commit(db: Transaction, before: Table | None, after: Table, wall: float) -> Table:
    """Returns the table with what only the database can tell: its number, and new ratings."""
    if before is None and after.starts_itself and after.number:
        _require_no_newer_lobby(db, after)
    after = tables.claim(db, before, after)
    _keep_within_limits(db, before, after)
    after = count_invitations(db, before, after, wall)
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
    return _with_wins(db, after._replace(ratings=results.record(db, after, wall)))


def _with_wins(db: Transaction, table: Table) -> Table:
    def people(seat: int) -> rivalry.Side:
        sitters = (table.seats[s] for s in (seat, *table.allies(seat)))
        return frozenset(sitter.user for sitter in sitters if sitter.user)

    sides = [people(seat) for seat in range(len(table.seats))]
    wins = rivalry.wins(db, table.guild, table.game_key, sides)
    seats = (seat._replace(wins=wins[side]) for seat, side in zip(table.seats, sides, strict=True))
    return table._replace(seats=tuple(seats))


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
