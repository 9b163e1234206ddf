"""The limits on who sits where, checked in the transaction that saves a table."""

from bot.store import dailies, finding, habits
from bot.store.database import Transaction
from bot.tables.model import Mode, Table
from bot.tables.service import StaleTable


def require_no_newer_lobby(db: Transaction, planned: Table) -> None:
    """Of two people who look for a game at once, the second must see the first one's lobby."""
    found_none = planned.starts_itself and planned.number
    if found_none and habits.has_lobby_from(db, planned.guild, planned.number):
        raise StaleTable(planned.id)


def admit_table(db: Transaction, table: Table) -> None:
    if table.mode is Mode.DAILY:
        dailies.claim(db, table)
    elif not table.seated_for_them:
        if table.place.channel is not None:
            finding.check_room(db, table.guild, table.place.channel, table.host)
        for user in table.players:
            finding.check_person_limit(db, table.guild, user)


def admit_newcomers(db: Transaction, before: Table, after: Table) -> None:
    if after.mode is not Mode.DAILY and not after.event:
        for user in after.players - before.players:
            finding.check_person_limit(db, after.guild, user)
