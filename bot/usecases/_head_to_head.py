"""The count of wins among the same sides that a result carries."""

from collections import Counter

from bot.store import rivalry
from bot.store.database import Transaction
from bot.tables.model import Table


def _sides(table: Table) -> list[rivalry.Side]:
    """Each seat's."""
    teams = ((seat, *table.allies(seat)) for seat in range(len(table.seats)))
    return [frozenset(filter(None, (table.seats[s].user for s in team))) for team in teams]


def meetings(db: Transaction, table: Table) -> dict[str, Counter[rivalry.Side]]:
    """The count after each match among this table's sides, by table and oldest first."""
    return dict(rivalry.counts(db, table.guild, table.game_key, _sides(table)))


def meetings_without(
    db: Transaction, table: Table
) -> tuple[dict[str, Counter[rivalry.Side]], list[str]]:
    """The counts as they will be once this result is void, and the tables at which they change."""
    counts = meetings(db, table)
    if table.id not in counts:
        return counts, []
    met = list(counts)
    place = met.index(table.id)
    its_wins = counts.pop(table.id) - (counts[met[place - 1]] if place else Counter())
    since = met[place + 1 :]
    return counts | {later: counts[later] - its_wins for later in since}, since


def with_wins(table: Table, wins: Counter[rivalry.Side]) -> Table:
    seats = zip(table.seats, _sides(table), strict=True)
    return table._replace(seats=tuple(seat._replace(wins=wins[side]) for seat, side in seats))


def with_present_count(db: Transaction, table: Table) -> Table:
    return with_wins(table, next(reversed(meetings(db, table).values()), Counter()))
