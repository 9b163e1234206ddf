"""Taking a table into a thread of its own, and its people with it."""

from contextlib import suppress
from functools import partial

from bot.edge.core import Core
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import payload_of
from bot.edge.rest import Code, Failed
from bot.screens.position import title_of
from bot.screens.table import signpost_screen
from bot.tables.model import Table
from bot.usecases import showing


async def open_thread(core: Core, table: Table) -> Table:
    channel, message = table.place.channel, table.place.message
    assert channel is not None
    assert message is not None
    reader = await core.public_reader(table)
    thread: int | None
    try:
        thread = await core.rest.start_thread(channel, message, title_of(table, reader))
    except Failed as failure:
        if failure.passing:
            raise
        # A thread has the id of the message that it starts from.
        thread = message if failure.code == Code.THREAD_EXISTS else None
    if thread:
        with suppress(Failed):
            await core.rest.edit(
                channel, message, payload_of(signpost_screen(table, reader, thread))
            )
        for user in filter(None, (table.seats[seat].user for seat in table.people)):
            add = partial(_add, core, thread)
            core.outbox.submit(Key("thread", table.id, user), Priority.NOTICE, add)
    return await showing.enter_thread(core.house, table.id, thread)


async def _add(core: Core, thread: int, key: Key, drawn: Drawn) -> None:
    drawn()
    try:
        await core.rest.add_to_thread(thread, key.user)
    except Failed as failure:
        if failure.passing:
            raise
