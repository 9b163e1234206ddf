"""Keeping each player's private panel up to date for as long as its token lasts."""

from contextlib import suppress
from dataclasses import dataclass

from bot.edge.core import TOKEN_LASTS, TOKEN_USED_FOR, Core
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import Payload
from bot.edge.rest import Failed, Token
from bot.screens.message import Reader, Screen
from bot.screens.panel import asleep_screen, panel_screen
from bot.tables.model import Phase, Table
from bot.tables.turns import awaited
from bot.usecases import settings, showing
from engine.moves import Move

_RECAP_AFTER = 2 * 60
_DEAD = (401, 403, 404)


@dataclass(slots=True)
class Panel:
    """`reply` is the message as `token` names it, or None until there is one."""

    token: Token
    reply: int | str | None
    message: int | None
    channel: int | None
    language: str
    recap_since: float | None = None  # the move after which the player missed things
    armed: tuple[int, Move] | None = None  # the version, and the move tapped once


class Panels:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._open: dict[str, dict[int, Panel]] = {}
        self._stopping = False
        core.house.feed.listen(self._changed)

    def __len__(self) -> int:
        return sum(map(len, self._open.values()))

    def get(self, table_id: str, user: int) -> Panel | None:
        return self._open.get(table_id, {}).get(user)

    def keep(self, table: Table, user: int, panel: Panel) -> None:
        """Makes this the player's one panel at the table."""
        old = self.get(table.id, user)
        if old and old.message is not None and old.message == panel.message:
            panel.recap_since, panel.armed = old.recap_since, old.armed
        else:
            seat = table.seat_of(user)
            moved_at = table.seats[seat].moved_at if seat is not None else 0
            if table.started and self._core.clock.now() - moved_at > _RECAP_AFTER:
                panel.recap_since = moved_at
            if old:
                self._core.background.spawn(self._remove(old))
        self._open.setdefault(table.id, {})[user] = panel
        self._watch(table.id, user)

    def refresh(self, table_id: str, user: int, priority: Priority = Priority.MOVER) -> None:
        if self.get(table_id, user):
            self._core.outbox.submit(Key("panel", table_id, user), priority, self._show)

    def put_to_sleep(self) -> None:
        """Tokens aren't stored, so after a stop no panel updates until it is tapped."""
        self._stopping = True
        for table_id, users in self._open.items():
            for user in users:
                self.refresh(table_id, user, Priority.PANEL)

    def _changed(self, before: Table | None, after: Table) -> None:
        if before is None or after.phase is Phase.LOBBY or after.id not in self._open:
            return
        waited_for = awaited(after)
        for user in self._open[after.id]:
            seat = after.seat_of(user)
            if before.revision != after.revision or _changed_for(seat, before, after):
                self.refresh(
                    after.id, user, Priority.NEXT if seat in waited_for else Priority.PANEL
                )

    def _watch(self, table_id: str, user: int) -> None:
        panel = self.get(table_id, user)
        left = TOKEN_USED_FOR - self._core.age_of(panel.token) if panel else 0
        if left > 0:
            key = ("token", table_id, user)
            self._core.alarms.ring_in(key, left, lambda: self._watch(table_id, user))
        else:
            self.refresh(table_id, user, Priority.PANEL)

    def _drop(self, key: Key, panel: Panel) -> None:
        if self.get(key.table, key.user) is panel:
            del self._open[key.table][key.user]
            if not self._open[key.table]:
                del self._open[key.table]

    async def _remove(self, panel: Panel) -> None:
        if panel.reply and self._core.age_of(panel.token) < TOKEN_LASTS:
            with suppress(Failed):
                await self._core.rest.delete_reply(panel.token, panel.reply)

    async def _show(self, key: Key, drawn: Drawn) -> None:
        core, panel = self._core, self.get(key.table, key.user)
        if panel is None:
            return
        age = core.age_of(panel.token)
        asleep = self._stopping or age >= TOKEN_USED_FOR
        if asleep:
            self._drop(key, panel)
        reader = core.reader(await settings.of_person(core.house, key.user), panel.language)
        table = await showing.table(core.house, key.table)
        seat = table.seat_of(key.user)
        if (
            seat is None
            or age >= TOKEN_LASTS
            or not (panel.reply or (table.started and not asleep))
        ):
            if table.phase is not Phase.LOBBY:
                self._drop(key, panel)
            return

        def compose(reader: Reader) -> Screen:
            if asleep:
                return asleep_screen(table, reader)
            version, move = panel.armed or (0, None)
            armed = move if version == table.match.version else None
            recap = panel.recap_since == table.seats[seat].moved_at
            return panel_screen(table, seat, reader, core.lag, recap=recap, armed=armed)

        try:
            await core.courier.deliver(
                panel.channel, reader, compose, lambda sent: self._send(key, panel, sent), drawn
            )
        except Failed as failure:
            if failure.status not in _DEAD:
                raise
            self._drop(key, panel)
        if not table.live:
            self._drop(key, panel)

    async def _send(self, key: Key, panel: Panel, payload: Payload) -> int:
        if panel.reply:
            panel.message = await self._core.rest.edit_reply(panel.token, panel.reply, payload)
            return panel.message
        panel.message = panel.reply = await self._core.rest.follow_up(panel.token, payload)
        newer = self.get(key.table, key.user)
        if newer and newer.message != panel.message:
            await self._remove(panel)
        return panel.message


def _changed_for(seat: int | None, before: Table, after: Table) -> bool:
    """An edit with nothing new in it would tell an opponent that somebody had signalled."""
    if seat is None or before.started is after.started:
        return False
    return before.match.view(seat) != after.match.view(seat)
