"""Keeps each event's message up to date, posts its news, and calls its players to their tables."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import takewhile

import discord

from bot.edge.core import Core
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.delivery.tournaments import _server
from bot.edge.payloads import Payload, alert_of
from bot.edge.rest import Code, Failed
from bot.languages import DEFAULT_LANGUAGE, words_in
from bot.recent import Recent
from bot.screens.message import Reader, Screen, lines, within
from bot.screens.tournaments import news as announcements
from bot.screens.tournaments.board import board_screen, podium_screen
from bot.tournaments.model import Bout, Event, News, Now, Status
from bot.tournaments.running import outdated_call, wait_ends
from bot.usecases import settings
from bot.usecases.tournaments import finding, showing

log = logging.getLogger(__name__)

_REPOST_ON = (Code.UNKNOWN_MESSAGE, Code.OLD_MESSAGE_EDITS, Code.ARCHIVED_THREAD)
_LINES_ROOM = 1990
_BURIED_UNDER = 4  # calls, each of which leaves a line in the channel, even from a thread
_NOT_LINES = ("begun", "podium", "asked", "check-in")


class Herald:
    """An event has one request of each kind in flight, behind whatever players are waiting for."""

    def __init__(self, core: Core, client: discord.Client) -> None:
        self._core = core
        self._house = core.house
        self._client = client
        self._shown: Recent[str, tuple[int, Screen]] = Recent(200)
        self._calls_since: Recent[str, int] = Recent(200)  # its board was posted
        self._live: dict[str, int] = {}  # each one's server
        showing.listen(core.house, self._changed)

    async def server_down(self, guild: int) -> None:
        await showing.channel_gone(self._house, guild, None)

    async def server_up(self, guild: discord.Guild) -> None:
        await showing.follow_reach(self._house, guild.id, partial(_server.may_post, guild))

    def permissions_changed(self, guild: discord.Guild) -> None:
        if guild.id in self._live.values():
            self._core.background.spawn(self.server_up(guild))

    def _changed(self, event: Event) -> None:
        self._live.pop(event.id, None)
        if event.live:
            self._live[event.id] = event.guild
        jobs = {
            "board": (self._board_and_news, not event.lost),
            "call": (self._call, _uncalled(event) is not None),
            "retiming": (
                self._retime,
                not event.lost and bool(outdated_call(event, self._now(event))),
            ),
            "listing": (self._list, _server.listing_is_stale(event)),
        }
        for what, (work, wanted) in jobs.items():
            if wanted:
                key = Key(f"tournament {what}", event.id)
                self._core.outbox.submit(key, Priority.NOTICE, partial(self._job, work))

    async def _job(
        self, work: Callable[[Event, Reader], Awaitable[None]], key: Key, drawn: Drawn
    ) -> None:
        drawn()
        event = await showing.event(self._house, key.table)
        server = await settings.of_server(self._house, event.guild)
        try:
            await work(
                event, Reader(words_in(server.language or event.language or DEFAULT_LANGUAGE))
            )
        except Failed as failure:
            if not failure.shut_out:
                raise
            log.warning("Tournament %s lost its channel (%s)", event.id, failure)
            await showing.lose_channel(self._house, event.id, event.channel)

    def _now(self, event: Event) -> Now:
        return showing.now(self._house, event.guild)

    async def _board_and_news(self, event: Event, reader: Reader) -> None:
        """One piece of news. Its commit calls for the next."""
        first = event.news[0] if event.news else None
        begun = first is not None and first.key == "begun"
        buried = (self._calls_since.get(event.id) or 0) >= _BURIED_UNDER and not _uncalled(event)
        with _unless_refused(event):
            await self._show(event, reader, afresh=begun or buried)
        if first:
            told = [first]
            with _unless_refused(event):
                told = await self._say(event, first, reader)
            await showing.said(self._house, event.id, [news.serial for news in told])

    async def _show(self, event: Event, reader: Reader, *, afresh: bool) -> None:
        core, now = self._core, self._now(event)
        screen = board_screen(event, now, reader)
        if self._shown.get(event.id) == (event.message, screen) and not afresh:
            return

        async def send(payload: Payload) -> int:
            try:
                if event.message and not afresh:
                    return await core.rest.edit(event.channel, event.message, payload)
            except Failed as failure:
                if failure.code not in _REPOST_ON:
                    raise
            if not (event.live or event.news):
                # An old event isn't posted again just to change a name.
                return event.message or 0
            return await core.rest.send(event.channel, payload)

        def compose(for_reader: Reader) -> Screen:
            return screen if for_reader == reader else board_screen(event, now, for_reader)

        message = await core.courier.deliver(event.channel, reader, compose, send)
        self._shown.put(event.id, (message, screen))
        if message and message != event.message:
            self._calls_since.pop(event.id)
            await showing.posted(self._house, event.id, message)
            with suppress(Failed):
                if event.message:
                    await core.rest.delete(event.channel, event.message)

    async def _say(self, event: Event, first: News, reader: Reader) -> list[News]:
        """Returns what has been dealt with: plain lines go several to a message."""
        send = partial(self._core.rest.send, event.channel)
        if first.key not in _NOT_LINES:
            plain = list(takewhile(lambda news: news.key not in _NOT_LINES, event.news))
            told = [announcements.news_line(event, news, reader) for news in plain]
            fitting = within(_LINES_ROOM, told) or told[:1]
            await send(alert_of([lines(*fitting)]))
            return plain[: len(fitting)]
        if first.key == "podium" and event.status is Status.FINISHED:
            await self._crown(event)
            await self._core.courier.deliver(
                event.channel, reader, partial(podium_screen, event), send
            )
        elif first.mentions and event.entering:
            screen = announcements.mention_screen(event, first, self._now(event), reader)
            await send(alert_of(screen, first.mentions))
        return [first]

    async def _crown(self, event: Event) -> None:
        if event.plan.role:
            champions, former = await finding.role_holders(self._house, event)
            organisers = (await settings.of_server(self._house, event.guild)).organisers
            given = await _server.pass_role_on(self._client, event, champions, former, organisers)
            await showing.crowned(self._house, event.id, champions if given else None)

    async def _call(self, event: Event, reader: Reader) -> None:
        """One bout. Its commit calls for the next."""
        bout = _uncalled(event)
        if bout is None:
            return
        if bout.channel is None:
            name = announcements.thread_name(event, bout, reader)
            thread = await _server.open_thread(self._client, event, name)
            await showing.housed(self._house, event.id, bout.serial, thread or event.channel)
            return
        now = self._now(event)
        screen = announcements.call_screen(event, bout, now, reader)
        users = filter(None, event.users_of(event.expected(bout)))
        try:
            message = await self._core.rest.send(bout.channel, alert_of(screen, users))
        except Failed as failure:
            if failure.passing or bout.channel == event.channel:
                raise
            await showing.housed(self._house, event.id, bout.serial, event.channel)
        else:
            self._calls_since.put(event.id, (self._calls_since.get(event.id) or 0) + 1)
            told = wait_ends(event, now, bout)
            await showing.called(self._house, event.id, bout.serial, message, told)

    async def _retime(self, event: Event, reader: Reader) -> None:
        """One call, if it is still there. An edit mentions nobody again."""
        now = self._now(event)
        bout = outdated_call(event, now)
        if not (bout and bout.channel and bout.call):
            return
        payload = alert_of(announcements.call_screen(event, bout, now, reader))
        try:
            await self._core.rest.edit(bout.channel, bout.call, payload)
        except Failed as failure:
            if failure.passing:
                raise
        await showing.retold(self._house, event.id, bout.serial, wait_ends(event, now, bout))

    async def _list(self, event: Event, reader: Reader) -> None:
        if _server.listing_is_stale(event):
            listing = await _server.relist(self._client, event, reader)
            await showing.listed(self._house, event.id, listing)


@contextmanager
def _unless_refused(event: Event) -> Iterator[None]:
    """A message that Discord will never take must not hold up those after it."""
    try:
        yield
    except Failed as failure:
        if failure.passing or failure.shut_out:
            raise
        log.warning("Tournament %s: a message was refused (%s)", event.id, failure)


def _uncalled(event: Event) -> Bout | None:
    """The bracket is posted before anybody is called."""
    if event.paused or any(news.key == "begun" for news in event.news):
        return None
    return next((bout for bout in event.bouts if bout.call is None), None)
