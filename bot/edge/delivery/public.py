"""Keeping each table's public message up to date, in sight, and in existence."""

import logging
from collections import deque
from contextlib import suppress
from functools import partial

from bot.edge.core import TOKEN_USED_FOR, Core
from bot.edge.delivery._reach import Reach
from bot.edge.delivery._threads import open_thread
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import Payload
from bot.edge.rest import ORIGINAL, Code, Failed, Token
from bot.errors import StoreError
from bot.recent import Recent
from bot.screens.table import table_screen
from bot.tables import placing
from bot.tables.model import Pace, Phase, Table
from bot.tables.schedule import TURN, moves_on_at_once
from bot.tables.shouting import only_shouted
from bot.usecases import outages, showing

log = logging.getLogger(__name__)

BURIED_UNDER = 6
OLD_AFTER = 60 * 60
_NOTICEABLE_OUTAGE = 10
_JUST_ASKED = 3
_REPOST_ON = (Code.UNKNOWN_MESSAGE, Code.OLD_MESSAGE_EDITS, Code.ARCHIVED_THREAD)


class PublicTables:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._lent: Recent[str, tuple[Token, int | None]] = Recent(5_000)
        self._chat: Recent[int, deque[int]] = Recent(10_000)
        self._lags_shown: dict[int, float] = {}  # by shard
        self._trying: set[str] = set()
        self.reach = Reach(core, self.refresh, self._try_posting)
        core.house.feed.listen(self._changed, self._catch_up)

    def lend(self, table_id: str, token: Token, message: int | None) -> None:
        """Edits made with a click's token don't count against the bot's 50 requests a second.

        With no `message`, the token's promised reply is to become the table.
        """
        self._lent.put(table_id, (token, message))

    def tapped(self, table: Table) -> None:
        self._core.note_tap(table.id)
        if table.place.deletions:
            self._core.background.spawn(showing.tapped(self._core.house, table.id))

    def heard(self, channel: int, message: int) -> None:
        """Somebody wrote in a channel."""
        latest = self._chat.get(channel) or deque(maxlen=BURIED_UNDER)
        latest.append(message)
        self._chat.put(channel, latest)

    def refresh(self, table_id: str) -> None:
        self._core.outbox.submit(Key("table", table_id), self._priority(table_id), self._show)

    def _priority(self, table_id: str) -> Priority:
        core, lent = self._core, self._lent.get(table_id)
        if lent and core.age_of(lent[0]) < _JUST_ASKED:
            return Priority.NEXT
        return Priority.PUBLIC if core.attended(table_id) else Priority.BACKLOG

    def _try_posting(self, table_id: str) -> None:
        self._trying.add(table_id)
        self.refresh(table_id)

    async def show_later_deadlines(self) -> None:
        """An outage puts every deadline back. Tables with hours to go stay quiet about it."""
        for shard, clock in self._core.clocks.served.items():
            lag, shown = clock.on_wall(0), self._lags_shown.get(shard)
            if clock.running and (shown is None or lag - shown >= _NOTICEABLE_OUTAGE):
                soon = await showing.due_within(self._core.house, TURN[Pace.CASUAL], shard)
                for table_id in soon:
                    self.refresh(table_id)
                self._lags_shown[shard] = lag

    def _changed(self, before: Table | None, after: Table) -> None:
        if before is None:
            self._core.note_tap(after.id)
        if after.place.channel and (before is None or before.revision != after.revision):
            outbox = self._core.outbox
            soon = after.place.message and moves_on_at_once(after)
            submit = outbox.submit_unless_overtaken if soon else outbox.submit
            submit(Key("table", after.id), self._priority(after.id), self._show)

    async def _catch_up(self) -> None:
        for table_id, itself in await showing.unshown(self._core.house):
            if itself:
                self.refresh(table_id)

    async def _show(self, key: Key, drawn: Drawn) -> None:
        core = self._core
        table = await showing.table(core.house, key.table)
        if not core.clocks.serves(table.guild):
            return
        if placing.needs_thread(table) and table.place.message and table.place.lost_at is None:
            drawn()
            table = await open_thread(core, table)
        channel = table.place.channel
        lost, trying = table.place.lost_at is not None, table.id in self._trying
        if channel is None or (lost and not (trying or self._token_for(table))):
            return
        if placing.waits_for_a_tap(table) and not lost:
            showing.shown(core.house, table)
            return
        send = partial(self._send_while_lost, afresh=trying) if lost else self._send
        try:
            message = await core.courier.deliver(
                channel,
                await core.public_reader(table),
                lambda reader: table_screen(table, reader, core.clocks.lag(table.guild)),
                lambda payload: send(table, channel, payload),
                drawn,
                table.place.message,
            )
        except Failed as failure:
            if not failure.shut_out:
                raise
            await self._shut_out(table, channel, failure)
            return
        if message and message != table.place.message:
            await self._record(table, channel, message)
            if lost:
                await outages.regain(core.house, [table.id])
        if trying:
            self._trying.discard(table.id)
        if message or not lost:
            showing.shown(core.house, table)

    async def _shut_out(self, table: Table, channel: int, failure: Failed) -> None:
        self._trying.discard(table.id)
        if table.place.lost_at is None:
            log.warning("Table %s lost its channel (%s)", table.id, failure)
            await showing.lose_place(self._core.house, table.id, channel)
        elif failure.code != Code.UNKNOWN_CHANNEL:
            self.reach.try_later(table)

    async def _send_while_lost(
        self, table: Table, channel: int, payload: Payload, *, afresh: bool
    ) -> int:
        """A tap's token works anywhere, so only a new message proves that the channel is back."""
        if afresh:
            return await self._core.rest.send(channel, payload)
        return await self._edit_by_token(table, payload) or 0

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
        # A table's closing, a corrected result or a shout is not worth a new message.
        quiet = table.phase is Phase.CLOSED or table.amended or (message and only_shouted(table))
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

    def _token_for(self, table: Table) -> Token | None:
        token, message = self._lent.get(table.id) or (None, None)
        fresh = token and self._core.age_of(token) < TOKEN_USED_FOR
        return token if fresh and message == table.place.message else None

    async def _edit_by_token(self, table: Table, payload: Payload) -> int | None:
        token = self._token_for(table)
        if token is None:
            return None
        try:
            message = await self._core.rest.edit_reply(token, ORIGINAL, payload)
        except Failed as failure:
            # With a picture, it may be the upload that is refused: that is the courier's to try.
            upload = payload.files and failure.code not in (Code.MISSING_ACCESS, Code.LOCKED_THREAD)
            refused = failure.status == 403 and not (failure.passing or upload)
            if not (refused or failure.status in (401, 404) or failure.code in _REPOST_ON):
                raise
            self._lent.pop(table.id)
            return None
        if self._token_for(table) is token:
            self.lend(table.id, token, message)
        return message
