"""Posts the bulletins: calls to a lobby, requests for a seat, weekly summaries and podiums."""

import hashlib
import logging
from collections.abc import Iterable
from functools import partial

from bot.bulletins import Bulletin, Kind
from bot.edge.core import Core
from bot.edge.delivery.courier import Compose
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import Payload, alert_of
from bot.edge.rest import Failed
from bot.errors import StoreError
from bot.languages import DEFAULT_LANGUAGE, words_in
from bot.screens.calling import call_screen
from bot.screens.highlights import podium_screen, week_screen
from bot.screens.message import Reader
from bot.screens.newcomers import question_screen, seated_screen
from bot.tables.model import Denied, Table
from bot.tables.newcomers import undecided
from bot.usecases import calling, highlights, newcomers, outreach, settings, showing

log = logging.getLogger(__name__)

_RETRY_AFTER = 10
_NONCE = 25  # characters


class Crier:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._house = core.house
        core.house.feed.on_bulletin = self.look

    def look(self) -> None:
        self._core.background.spawn(self._scan())

    def begin(self) -> None:
        self._core.background.spawn(self._close_the_week())

    async def _close_the_week(self) -> None:
        try:
            again = await outreach.close_the_week(self._house)
        except StoreError as error:
            log.warning("The weekly summaries will be tried again: %s", error)
            again = self._core.clock.wall() + _RETRY_AFTER
        self._core.alarms.ring_by("week", again, self.begin)
        await self._scan()

    async def _scan(self) -> None:
        try:
            waiting = await outreach.waiting(self._house)
        except StoreError:
            self._core.alarms.ring_in("bulletins", _RETRY_AFTER, self.look)
            return
        for bulletin in waiting:
            key = Key("bulletin", " ".join(map(str, bulletin[:3])), bulletin.user)
            priority = Priority.BACKLOG if bulletin.kind is Kind.WEEK else Priority.PUBLIC
            self._core.outbox.submit(key, priority, partial(self._post, bulletin))

    async def _post(self, bulletin: Bulletin, _key: Key, drawn: Drawn) -> None:
        try:
            if bulletin.kind in (Kind.WEEK, Kind.PODIUM):
                await self._post_standings(bulletin, drawn)
            else:
                drawn()
                await self._post_mention(bulletin)
        except Denied:
            pass
        except Failed as failure:
            if failure.passing:
                raise
            log.warning("Server %d refused a bulletin (%s)", bulletin.guild, failure)
        await outreach.take(self._house, bulletin)

    async def _send(
        self, bulletin: Bulletin, channel: int, payload: Payload, mark: object = ""
    ) -> int:
        if not await outreach.take(self._house, bulletin):
            return 0
        # If a try got through and its reply was lost, Discord knows the next one by this.
        nonce = hashlib.sha256(repr((bulletin, mark)).encode()).hexdigest()[:_NONCE]
        try:
            return await self._core.rest.send(channel, payload._replace(nonce=nonce))
        except Failed:
            await outreach.put_back(self._house, bulletin)
            raise

    async def _post_standings(self, bulletin: Bulletin, drawn: Drawn) -> None:
        house, guild, number = self._house, bulletin.guild, int(bulletin.subject)
        compose: Compose
        if bulletin.kind is Kind.WEEK:
            compose = partial(week_screen, await highlights.week(house, guild, number))
        else:
            compose = partial(podium_screen, await highlights.podium(house, guild, number))
        server = await settings.of_server(house, guild)
        reader = Reader(words_in(server.language or bulletin.language or DEFAULT_LANGUAGE))
        if compose(reader):
            send = partial(self._send, bulletin, bulletin.channel)
            await self._core.courier.deliver(bulletin.channel, reader, compose, send, drawn)

    async def _post_mention(self, bulletin: Bulletin) -> None:
        house, user = self._house, bulletin.user
        table = await showing.table(house, bulletin.subject)
        if not table.live or table.place.channel is None:
            return
        reader = await self._core.public_reader(table)
        send = partial(self._send, bulletin, table.place.channel)
        if bulletin.kind is Kind.CALL:
            people, role = await calling.called_to(house, table)
            if people or role:
                payload = alert_of(call_screen(table, people, role, reader), people)
                await send(payload._replace(roles=(role,) if role else ()))
        elif bulletin.kind is Kind.SEAT_GIVEN:
            if people := await self._alerted(table, [table.own_seat(user)]):
                await send(alert_of(seated_screen(table, user, reader), people))
        elif request := await newcomers.standing_request(house, table, user):
            people = await self._alerted(table, undecided(request, table))
            payload = alert_of(question_screen(table, request, people, reader), people)
            await send(payload, request.lapses_at)

    async def _alerted(self, table: Table, seats: Iterable[int]) -> list[int]:
        users = [table.seats[seat].user or 0 for seat in seats]
        return [u for u in users if (await settings.of_person(self._house, u)).alerts != "off"]
