"""Keeping each table's public message up to date, in sight, and in existence."""

import logging
from collections import deque
from contextlib import suppress

from bot.edge.core import TOKEN_USED_FOR, Core
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import Payload, payload_of
from bot.edge.rest import ORIGINAL, Code, Failed, Token
from bot.errors import StoreError
from bot.recent import Recent
from bot.screens.position import title_of
from bot.screens.table import signpost_screen, table_screen
from bot.tables import placing
from bot.tables.model import Pace, Phase, Table
from bot.tables.schedule import TURN
from bot.usecases import showing

log = logging.getLogger(__name__)

BURIED_UNDER = 6
OLD_AFTER = 60 * 60
_NOTICEABLE_OUTAGE = 10
_REPOST_ON = (Code.UNKNOWN_MESSAGE, Code.OLD_MESSAGE_EDITS, Code.ARCHIVED_THREAD)


class PublicTables:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._lent: Recent[str, tuple[Token, int | None]] = Recent(5_000)
        self._chat: Recent[int, deque[int]] = Recent(10_000)
        self._lag_shown: float | None = None
        core.house.feed.listen(self._changed, self._catch_up)

    def lend(self, table_id: str, token: Token, message: int | None) -> None:
        """Edits made with a click's token don't count against the bot's 50 requests a second.

        With no `message`, the token's promised reply is to become the table.
        """
        self._lent.put(table_id, (token, message))

    def heard(self, channel: int, message: int) -> None:
        """Somebody wrote in a channel."""
        latest = self._chat.get(channel) or deque(maxlen=BURIED_UNDER)
        latest.append(message)
        self._chat.put(channel, latest)

    def refresh(self, table_id: str) -> None:
        self._core.outbox.submit(Key("table", table_id), Priority.PUBLIC, self._show)

    async def show_later_deadlines(self) -> None:
        """An outage puts every deadline back. Tables with hours to go stay quiet about it."""
        core, lag = self._core, self._core.lag
        if self._lag_shown is not None and lag - self._lag_shown < _NOTICEABLE_OUTAGE:
            return
        for table_id in await showing.due_within(core.house, TURN[Pace.CASUAL]):
            self.refresh(table_id)
        self._lag_shown = lag

    def _changed(self, before: Table | None, after: Table) -> None:
        if after.place.channel and (before is None or before.revision != after.revision):
            self.refresh(after.id)

    async def _catch_up(self) -> None:
        for table_id, itself in await showing.unshown(self._core.house):
            if itself:
                self.refresh(table_id)

    async def _show(self, key: Key, drawn: Drawn) -> None:
        core = self._core
        table = await showing.table(core.house, key.table)
        if placing.needs_thread(table) and table.place.message and table.place.lost_at is None:
            drawn()
            table = await self._open_thread(table)
        channel = table.place.channel
        if channel is None or table.place.lost_at is not None:
            return
        try:
            message = await core.courier.deliver(
                channel,
                await core.public_reader(table),
                lambda reader: table_screen(table, reader, core.lag),
                lambda payload: self._send(table, channel, payload),
                drawn,
            )
        except Failed as failure:
            if not failure.shut_out:
                raise
            log.warning("Table %s lost its channel (%s)", table.id, failure)
            await showing.lose_place(core.house, table.id, channel)
            return
        if message and message != table.place.message:
            await self._record(table, channel, message)
        showing.shown(core.house, table)

    async def _record(self, table: Table, channel: int, message: int) -> None:
        core = self._core
        try:
            await showing.posted(core.house, table.id, channel, message)
        except StoreError:
            # Unrecorded, it would be left behind by the next try.
            self._lent.pop(table.id)
            with suppress(Failed):
                await core.rest.delete(channel, message)
            raise
        if placing.needs_thread(table):
            self.refresh(table.id)

    def _out_of_sight(self, table: Table, channel: int, message: int) -> bool:
        chat = self._chat.get(channel) or ()
        buried = sum(said > message for said in chat) >= BURIED_UNDER
        return buried or self._core.clock.wall() - table.place.posted_at > OLD_AFTER

    async def _send(self, table: Table, channel: int, payload: Payload) -> int:
        """The message that now shows the table, or 0 if none needs to."""
        message = table.place.message
        # That a table has closed is not worth a new message.
        quiet = table.phase is Phase.CLOSED
        if quiet or not (message and self._out_of_sight(table, channel, message)):
            edited = await self._edit_by_token(table, payload)
            if edited:
                return edited
            try:
                if message:
                    return await self._core.rest.edit(channel, message, payload)
            except Failed as failure:
                if failure.code not in _REPOST_ON:
                    raise
        return 0 if quiet else await self._core.rest.send(channel, payload)

    async def _edit_by_token(self, table: Table, payload: Payload) -> int | None:
        lent = self._lent.get(table.id)
        if lent is None:
            return None
        token, message = lent
        if message != table.place.message or self._core.age_of(token) >= TOKEN_USED_FOR:
            return None
        try:
            message = await self._core.rest.edit_reply(token, ORIGINAL, payload)
        except Failed as failure:
            if failure.status not in (401, 404) and failure.code not in _REPOST_ON:
                raise
            self._lent.pop(table.id)
            return None
        if self._lent.get(table.id) is lent:
            self.lend(table.id, token, message)
        return message

    async def _open_thread(self, table: Table) -> Table:
        core, channel, message = self._core, table.place.channel, table.place.message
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
            signpost = payload_of(signpost_screen(table, reader, thread))
            with suppress(Failed):
                await core.rest.edit(channel, message, signpost)
        return await showing.enter_thread(core.house, table.id, thread)
