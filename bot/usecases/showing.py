"""What delivery asks and reports: where each table is shown, and how much of it has been."""

from collections.abc import Iterable
from contextlib import suppress

from bot.store import finding
from bot.tables import placing
from bot.tables.model import Denied, Notice, Place, Table
from bot.usecases._access import act
from bot.usecases.house import Asker, House
from bot.usecases.tournaments import showing as tournaments


async def table(house: House, table_id: str) -> Table:
    return await house.tables.get(table_id)


async def follow(house: House, table_id: str) -> None:
    """Has another process's table tell this one of its changes from now on."""

    def followed(table: Table, _now: float) -> Table:
        return table if table.afar else table._replace(afar=True)

    await house.tables.change(table_id, followed)
    # It may have changed between the reading for a panel and this.
    await house.tables.changed_elsewhere(table_id, revised=False)


async def unshown(house: House) -> list[tuple[str, bool]]:
    """The tables with something left to post or delete, and whether that is the table itself."""
    return await house.database.read(finding.unshown, house.clocks.shards)


async def due_within(house: House, seconds: float, shard: int = 0) -> list[str]:
    by = house.clocks.served[shard].now() + seconds
    return await house.database.read(finding.playing_and_due, by, house.clocks.shards.only(shard))


def shown(house: House, table: Table) -> None:
    house.store.mark_shown(table.id, table.revision)


async def posted(house: House, table_id: str, channel: int, message: int) -> Table:
    return await house.tables.change(table_id, placing.posted, channel, message, house.clock.wall())


async def enter_thread(house: House, table_id: str, thread: int | None) -> Table:
    return await house.tables.change(table_id, placing.enter_thread, thread)


async def add_notice(house: House, table_id: str, notice: Notice) -> Table:
    return await house.tables.change(table_id, placing.add_notice, notice)


async def drop_notice(house: House, table_id: str, notice: Notice) -> Table:
    return await house.tables.change(table_id, placing.drop_notice, notice)


async def lose_place(house: House, table_id: str, channel: int) -> Table:
    return await house.tables.change(table_id, placing.lose_place, channel)


async def tapped(house: House, table_id: str) -> None:
    with suppress(Denied):
        await house.tables.change(table_id, placing.tapped)


async def move_to(house: House, asker: Asker, table_id: str, place: Place) -> Table:
    return await act(house, asker, table_id, placing.move_to, place)


async def messages_deleted(house: House, messages: Iterable[int]) -> None:
    messages = list(messages)
    for table_id, message in await house.database.read(finding.by_messages, messages):
        with suppress(Denied):
            await house.tables.change(table_id, placing.message_deleted, message)
    await tournaments.messages_deleted(house, messages)


async def channel_gone(house: House, guild: int, channel: int | None) -> None:
    """With no channel, the whole server has."""
    for table_id, shown_in in await house.database.read(finding.shown_in, guild, channel):
        with suppress(Denied):
            await lose_place(house, table_id, shown_in)
    await tournaments.channel_gone(house, guild, channel)
