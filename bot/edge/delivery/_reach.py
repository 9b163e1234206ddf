"""Tables that have lost their channel, and noticing that it is back."""

from collections.abc import Callable
from functools import partial

import discord

from bot.edge.core import Core
from bot.tables.model import Table
from bot.usecases import outages, showing

_SOONEST, _LATEST = 60, 6 * 60 * 60


def _allows_posting(granted: discord.Permissions, table: Table) -> bool:
    sending = granted.send_messages_in_threads if table.place.parent else granted.send_messages
    return granted.view_channel and sending


class Reach:
    """`try_posting` is called with a table's id, at intervals that double."""

    def __init__(
        self, core: Core, refresh: Callable[[str], None], try_posting: Callable[[str], None]
    ) -> None:
        self._refresh = refresh
        self._core = core
        self._try_posting = try_posting
        self._lost: dict[int, dict[str, Table]] = {}  # by server
        core.house.feed.listen(self._changed)

    def _changed(self, _before: Table | None, after: Table) -> None:
        if after.place.lost_at is not None and after.live:
            # Without its match, which would be a lot to keep for 30 days.
            self._lost.setdefault(after.guild, {})[after.id] = after._replace(started=None)
            self.try_later(after)
        elif self._lost.get(after.guild, {}).pop(after.id, None) and not self._lost[after.guild]:
            del self._lost[after.guild]

    def try_later(self, table: Table) -> None:
        lost_for = self._core.clocks.now(table.guild) - (table.place.lost_at or 0)
        wait = min(max(lost_for, _SOONEST), _LATEST)
        self._core.alarms.ring_in(
            ("lost", table.id), wait, partial(self._try, table.guild, table.id)
        )

    def _try(self, guild_id: int, table_id: str) -> None:
        table, guild = self._lost.get(guild_id, {}).get(table_id), self._core.server(guild_id)
        # A server that comes back says so. A channel never does.
        if table and guild and guild.get_channel(table.place.parent or table.place.channel or 0):
            self._try_posting(table_id)

    def interaction(self, interaction: discord.Interaction) -> None:
        lost = self._lost.get(interaction.guild_id or 0)
        if lost and self._core.server(interaction.guild_id or 0):
            here = (t for t in lost.values() if t.place.channel == interaction.channel_id)
            back = [t.id for t in here if _allows_posting(interaction.app_permissions, t)]
            self._core.background.spawn(outages.regain(self._core.house, back))

    def permissions_changed(self, guild: discord.Guild) -> None:
        if guild.id in self._lost:
            self._core.background.spawn(outages.regain(self._core.house, self._allowed(guild)))

    async def server_up(self, guild: discord.Guild) -> None:
        house = self._core.house
        for table in await outages.out_of_reach(house, guild.id):
            self._changed(None, table)
        if back := self._allowed(guild):
            await outages.regain(house, back, quietly=True)
            for table_id, itself in await showing.unshown(house):
                if itself and table_id in back:
                    self._refresh(table_id)

    def _allowed(self, guild: discord.Guild) -> list[str]:
        return [
            table.id
            for table in self._lost.get(guild.id, {}).values()
            if (channel := guild.get_channel(table.place.parent or table.place.channel or 0))
            and _allows_posting(channel.permissions_for(guild.me), table)
        ]
