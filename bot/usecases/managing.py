"""What those who manage a server may do to its tables and standings."""

from collections.abc import Sequence
from contextlib import suppress

from anyascii import anyascii

from bot.bulletins import Bulletin, Kind
from bot.store import bulletins, finding, members, results, settings, tables
from bot.store.database import Transaction
from bot.tables import endings
from bot.tables.model import Denied, Ending, Person, Table
from bot.tables.service import CorruptTable
from bot.usecases._head_to_head import meetings_without, with_wins
from bot.usecases.house import House

# The latest results whose messages are corrected after a void. Earlier ones are out of sight.
_SHOWN_AGAIN = 25


async def left_out(house: House, guild: int) -> list[Person]:
    return [Person(*member) for member in await house.database.read(members.left_out, guild)]


async def toggle_left_out(house: House, guild: int, people: Sequence[Person]) -> None:
    chosen = [(person.id, person.name) for person in people]
    await house.database.write_in(guild, members.toggle_left_out, guild, chosen)


async def members_named(house: House, guild: int, typed: str) -> list[tuple[Person, bool]]:
    """Those in the standings whose name holds this, each with whether they are left out."""
    wanted = anyascii(typed).casefold().strip()
    found = [
        (Person(user, name), bool(out))
        for user, name, out in await house.database.read(members.everyone, guild)
        if wanted in anyascii(name).casefold() or wanted == str(user)
    ]
    if not found:
        raise Denied("nobody-named")
    return sorted(found, key=lambda member: len(member[0].name))


async def toggle_member(house: House, guild: int, user: int) -> None:
    """For someone in the standings, who may have left the server."""
    name = await house.database.read(members.name_of, guild, user)
    if not name:
        raise Denied("nobody-named")
    await toggle_left_out(house, guild, [Person(user, name)])


async def live_tables(house: House, guild: int, channel: int) -> list[Table]:
    """The newest, with those in this channel first."""
    ids = await house.database.read(finding.public_live, guild, channel)
    return await house.tables.get_many(ids)


async def recent_results(house: House, guild: int) -> list[Table]:
    ids = await house.database.read(results.recent, guild, finding.LISTED)
    return await house.tables.get_many(ids)


async def numbered(house: House, guild: int, number: int) -> str:
    return await house.database.read(finding.by_number, guild, number)


async def _managed(house: House, guild: int, table_id: str) -> Table:
    table = await house.tables.get(table_id)
    if table.guild != guild:
        raise Denied("no-such-table")
    return table


async def closable(house: House, guild: int, table_id: str) -> Table:
    table = await _managed(house, guild, table_id)
    # A daily is its player's one attempt in every server.
    if table.private or not table.live:
        raise Denied("no-such-table" if table.live else "table-over")
    return table


async def close(house: House, guild: int, table_id: str) -> Table:
    await closable(house, guild, table_id)
    return await house.tables.change(table_id, endings.close, Ending.SHUT)


async def voidable(house: House, guild: int, table_id: str) -> Table:
    table = await _managed(house, guild, table_id)
    await house.database.read(results.voidable, guild, table_id)
    return table


async def void(house: House, guild: int, table_id: str) -> Table:
    table = await _managed(house, guild, table_id)
    later = await house.database.write_in(table.guild, _void, table)
    await house.tables.drop([table_id, *later])
    for amended in await house.tables.get_many([table_id, *later[-_SHOWN_AGAIN:]]):
        house.feed.announce(None, amended)
    return table


def _void(db: Transaction, voided: Table) -> list[str]:
    """Returns the later tables that it changed, oldest first."""
    counts, met_since = meetings_without(db, voided)
    rated_again = results.void(db, voided.guild, voided.id)
    later = results.in_order(db, {*rated_again, *met_since[-_SHOWN_AGAIN:]})
    shown = {voided.id, *later[-_SHOWN_AGAIN:]}

    def amended(table: Table) -> Table:
        ratings = results.rating_changes(db, table.id)
        table = table._replace(voided=table.id == voided.id, amended=True, ratings=ratings)
        if table.id in counts:
            table = with_wins(table, counts[table.id])
        return table.revised() if table.id in shown else table

    for changed in (voided.id, *later):
        with suppress(CorruptTable):
            tables.amend(db, changed, amended)
    return later


async def start_season(
    house: House, guild: int, number: int, channel: int = 0, language: str = ""
) -> int:
    """Only the season after the present one can start, and only once. Returns the present one.

    The podium of the one that closes goes where the weekly summary does, or else to `channel`.
    """
    await house.database.write(_start_season, guild, number, channel, language)
    house.feed.on_bulletin()
    return (await house.settings.reread_server(guild)).season


def _start_season(db: Transaction, guild: int, number: int, channel: int, language: str) -> None:
    channel = bulletins.outreach(db, guild).summary_channel or channel
    if settings.start_season(db, guild, number) and channel:
        bulletins.add(db, Bulletin(guild, Kind.PODIUM, str(number - 1), 0, channel, language))
