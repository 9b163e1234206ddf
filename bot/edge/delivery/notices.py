"""Posting invitations and alerts, and deleting every message that is no longer wanted."""

from contextlib import suppress

from bot.edge.core import Core
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import alert_of
from bot.edge.rest import Code, Failed
from bot.errors import StoreError
from bot.screens.notices import absence_screen
from bot.screens.table import notice_screen
from bot.tables.model import Notice, Table
from bot.tables.schedule import LAST_CALL, STOOD_IN, untidy, wanted_notices
from bot.usecases import settings, showing


class Notices:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.house.feed.listen(self._changed, self._catch_up)

    def refresh(self, table_id: str) -> None:
        priority = Priority.PUBLIC if self._core.attended(table_id) else Priority.NOTICE
        self._core.outbox.submit(Key("notice", table_id), priority, self._tidy)

    def _changed(self, _before: Table | None, after: Table) -> None:
        if untidy(after):
            self.refresh(after.id)

    async def _catch_up(self) -> None:
        for table_id, _ in await showing.unshown(self._core.house):
            self.refresh(table_id)

    async def _tidy(self, key: Key, drawn: Drawn) -> None:
        """One step. Its commit calls for the next, if there is more to do."""
        table = await showing.table(self._core.house, key.table)
        drawn()
        if not untidy(table):
            return
        wanted, notices = wanted_notices(table), table.place.notices
        missing = wanted - {(notice.user, notice.cause) for notice in notices}
        unwanted = [notice for notice in notices if (notice.user, notice.cause) not in wanted]
        if unwanted:
            await self._delete(unwanted[0])
            await showing.drop_notice(self._core.house, table.id, unwanted[0])
        elif missing:
            await self._add(table, *min(missing))

    async def _delete(self, notice: Notice) -> None:
        try:
            if notice.message:
                await self._core.rest.delete(notice.channel, notice.message)
        except Failed as failure:
            # In an archived thread this works once the table's next change has woken it.
            if failure.passing or failure.code == Code.ARCHIVED_THREAD:
                raise

    async def _add(self, table: Table, user: int, cause: float) -> None:
        core = self._core
        try:
            notice = Notice(user, cause, *await self._post(table, user, cause))
        except Failed as failure:
            if not (failure.shut_out and table.place.channel):
                raise
            await showing.lose_place(core.house, table.id, table.place.channel)
            return
        try:
            await showing.add_notice(core.house, table.id, notice)
        except StoreError:
            with suppress(Failed):
                await self._delete(notice)
            raise

    async def _post(self, table: Table, user: int, cause: float) -> tuple[int, int]:
        """The channel and the message; zeros for someone who wants no alerts."""
        core, seat = self._core, table.seat_of(user)
        chosen = await settings.of_person(core.house, user)
        # A DM has no server, in which to join.
        alerts = "mention" if seat is None and chosen.alerts == "dm" else chosen.alerts
        if alerts == "off" or table.place.channel is None:
            return 0, 0
        reader = await core.public_reader(table)
        if seat is not None:
            reader = core.reader(chosen, table.seats[seat].language)
        lag = core.clocks.lag(table.guild)
        if cause in (STOOD_IN, LAST_CALL):
            payload = alert_of(absence_screen(table, user, cause, reader, lag))
        else:
            payload = alert_of(notice_screen(table, user, reader, lag))
        if alerts == "dm":
            with suppress(Failed):
                channel = await core.rest.open_dm(user)
                return channel, await core.rest.send(channel, payload)
        return table.place.channel, await core.rest.send(table.place.channel, payload, user)
