"""Keeping each player's private panel up to date for as long as its token lasts."""

from functools import partial
from itertools import count

from bot.edge.core import TOKEN_LASTS, TOKEN_USED_FOR, Core
from bot.edge.delivery._panel import Panel as Panel
from bot.edge.delivery._panel import Sweeper
from bot.edge.delivery.outbox import Drawn, Key, Priority
from bot.edge.payloads import Payload
from bot.edge.rest import Code, Failed
from bot.recent import Recent
from bot.screens.message import Reader, Screen
from bot.screens.panel import asleep_screen, panel_screen
from bot.tables import series
from bot.tables.model import Phase, Table
from bot.tables.schedule import moves_on_at_once
from bot.tables.turns import awaited
from bot.usecases import settings, showing

_RECAP_AFTER = 2 * 60
_DEAD = (401, 403, 404)
_UNKNOWN = (401, 404)
_HUNG = 2
_POSTED_WITHIN = 1


class Panels:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._open: dict[str, dict[int, Panel]] = {}
        self._seen: dict[str, Table] = {}  # each open table, as last heard of
        self._stopping = False
        self._copies = count(1)
        self._sweeper = Sweeper(core)
        self._entrants: Recent[tuple[str, int], Panel] = Recent(2000)
        core.house.feed.listen(self._changed, anywhere=True)

    def __len__(self) -> int:
        return sum(map(len, self._open.values()))

    def get(self, table_id: str, user: int) -> Panel | None:
        return self._open.get(table_id, {}).get(user)

    def keep(self, table: Table, user: int, panel: Panel) -> None:
        """Makes this the player's one panel at the table."""
        old = self.get(table.id, user)
        if panel.message and self._sweeper.has_deleted(panel.message):
            # The tap was on its way as its panel was replaced.
            if old:
                self._core.rest.expect_no_edit(panel.token)
                return
            panel.message = panel.reply = None
        if old:
            self._core.rest.expect_no_edit(old.token)
        if old and old.message is not None and old.message == panel.message:
            panel.recap_since, panel.armed, panel.hint = old.recap_since, old.armed, old.hint
            panel.copy, panel.replaces = old.copy, old.replaces
            panel.spare = (old.token, old.reply) if old.shown and old.reply else old.spare
            self._overtake_if_hung(table.id, user, panel)
        else:
            seat = table.seat_of(user)
            moved_at = table.seats[seat].moved_at if seat is not None else 0
            if table.started and self._core.clocks.now(table.guild) - moved_at > _RECAP_AFTER:
                panel.recap_since = moved_at
            panel.copy = next(self._copies)
            if old:
                panel.replaces = old.replaces + [old] * bool(old.reply or old.begun)
        self._open.setdefault(table.id, {})[user] = panel
        if table.id not in self._seen:
            self._seen[table.id] = table
            if not self._core.clocks.serves(table.guild):
                self._core.outbox.submit(Key("follow", table.id), Priority.MOVER, self._follow)
        self._watch(table.id, user)
        if table.event:
            self.expect(table.event, user, panel)

    async def _follow(self, key: Key, drawn: Drawn) -> None:
        drawn()
        await showing.follow(self._core.house, key.table)

    def expect(self, event_id: str, user: int, like: Panel) -> None:
        """Their next table in this tournament brings them a panel, if this tap is still recent."""
        self._entrants.put((event_id, user), like)

    def add_below(self, table: Table, user: int, like: Panel) -> None:
        """A panel in a new message, sent with the token of `like`, which stays as it is.

        It waits a moment for a table that is yet to be posted, which would push it out of sight.
        """
        self.keep(table, user, Panel(like.token, None, None, like.channel, like.language))
        refresh = partial(self.refresh, table.id, user)
        if table.place.message:
            refresh()
        else:
            self._core.alarms.ring_in(("below", table.id, user), _POSTED_WITHIN, refresh)

    def refresh(self, table_id: str, user: int, priority: Priority = Priority.MOVER) -> None:
        if panel := self.get(table_id, user):
            self._core.outbox.submit(Key("panel", table_id, user, panel.copy), priority, self._show)

    def _overtake_if_hung(self, table_id: str, user: int, panel: Panel) -> None:
        running = self._core.outbox.running_for(Key("panel", table_id, user, panel.copy))
        if running is None or panel.begun:
            return
        if running < _HUNG:
            self._core.alarms.ring_in(
                ("hung", table_id, user), _HUNG - running, partial(self._look_again, table_id, user)
            )
        else:
            panel.copy = next(self._copies)

    def _look_again(self, table_id: str, user: int) -> None:
        if panel := self.get(table_id, user):
            copy = panel.copy
            self._overtake_if_hung(table_id, user, panel)
            if panel.copy != copy:
                self.refresh(table_id, user)

    def put_to_sleep(self) -> None:
        """Tokens aren't stored, so after a stop no panel updates until it is tapped."""
        self._stopping = True
        self.refresh_all()

    def refresh_all(self, of_user: int | None = None) -> None:
        for table_id, users in self._open.items():
            for user in users:
                if of_user in (None, user):
                    self.refresh(table_id, user, Priority.PANEL)

    def _changed(self, before: Table | None, after: Table) -> None:
        if before is None and after.live:
            for user, panel in list(self._open.get(after.series.follows, {}).items()):
                if not self.get(after.id, user):
                    self.add_below(after, user, panel)
            for user in after.players if after.event and not after.serial else ():
                like = self._entrants.pop((after.event, user))
                if like and self._core.age_of(like.token) < TOKEN_USED_FOR:
                    self.add_below(after, user, like)
        if after.id not in self._open:
            return
        seen, self._seen[after.id] = self._seen[after.id], after
        # The feed can't say what came before a change that another process made.
        before = seen if after.afar else before
        if before is None or after.phase is Phase.LOBBY:
            return
        waited_for, outbox = awaited(after), self._core.outbox
        submit = outbox.submit_unless_overtaken if moves_on_at_once(after) else outbox.submit
        for user, panel in self._open[after.id].items():
            seat = after.seat_of(user)
            moved = before.place.channel != after.place.channel
            if moved or before.revision != after.revision or _changed_for(seat, before, after):
                priority = Priority.NEXT if seat in waited_for else Priority.PANEL
                submit(Key("panel", after.id, user, panel.copy), priority, self._show)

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
                del self._open[key.table], self._seen[key.table]

    async def _show(self, key: Key, drawn: Drawn) -> None:
        core, panel = self._core, self.get(key.table, key.user)
        if panel is None or panel.copy != key.copy:
            return
        panel.begun = True
        age = core.age_of(panel.token)
        asleep = self._stopping or age >= TOKEN_USED_FOR
        if asleep:
            self._drop(key, panel)
        reader = core.reader(await settings.of_person(core.house, key.user), panel.language)
        table = await showing.table(core.house, key.table)
        reader = await core.in_server(reader, table.guild)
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
            hint = panel.hint[1] if panel.hint and panel.hint[0] == table.match.version else None
            recap = panel.recap_since == table.seats[seat].moved_at
            lag = core.clocks.lag(table.guild)
            screen = panel_screen(table, seat, reader, lag, recap=recap, armed=armed, hint=hint)
            if table.live and table.place.parent and panel.channel == table.place.parent:
                return [
                    reader.words("panel-in-thread", thread=f"<#{table.place.channel}>"),
                    *screen,
                ]
            return screen

        try:
            send = partial(self._send, key, panel)
            await core.courier.deliver(panel.channel, reader, compose, send, drawn, panel.message)
        except Failed as failure:
            if failure.passing or failure.status not in _DEAD:
                raise
            self._drop(key, panel)
        if not (table.live or series.next_is_owed(table)):
            self._drop(key, panel)

    async def _send(self, key: Key, panel: Panel, payload: Payload) -> int:
        try:
            panel.message = await self._write(key, panel, payload)
            panel.shown = True
            return panel.message
        finally:
            current = self.get(key.table, key.user) or panel
            if current.shown:
                self._sweeper.sweep(current)
            if current.copy != key.copy and current.message == panel.message:
                # This may have landed on top of a newer edit.
                self.refresh(key.table, key.user)

    async def _write(self, key: Key, panel: Panel, payload: Payload) -> int:
        rest = self._core.rest
        try:
            if panel.reply:
                return await rest.edit_reply(panel.token, panel.reply, payload)
        except Failed as failure:
            wanted = not panel.shown and self.get(key.table, key.user) is panel
            if wanted and failure.status in _UNKNOWN and await self._fell_back(key, panel, payload):
                return panel.message or 0
            if not (wanted and failure.code == Code.UNKNOWN_MESSAGE):
                raise
            panel.message = panel.reply = None
        panel.reply = await rest.follow_up(panel.token, payload)
        return panel.reply

    async def _fell_back(self, key: Key, panel: Panel, payload: Payload) -> bool:
        """A tap that Discord took no answer to has no token, but may have made its move."""
        if panel.spare is None:
            return False
        try:
            await self._core.rest.edit_reply(*panel.spare, payload)
        except Failed as failure:
            if failure.passing:
                raise
            return False
        panel.token, panel.reply = panel.spare
        self._watch(key.table, key.user)
        return True


def _changed_for(seat: int | None, before: Table, after: Table) -> bool:
    """An edit with nothing new in it would tell an opponent that somebody had signalled."""
    if seat is None or before.started is after.started:
        return False
    return before.match.view(seat) != after.match.view(seat)
