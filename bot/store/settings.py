"""People's and servers' settings."""

import json
from typing import Any

from bot.languages import LANGUAGES
from bot.preferences import ALERTS, Preferences, ServerSettings
from bot.recent import Recent
from bot.shards import WHOLE, Shards
from bot.store import news
from bot.store.connection import AnyDatabase, Connection
from bot.tables.clocks import Clocks
from cards_art.scene import DECKS

_CHOICES = {"language": ("", *LANGUAGES), "deck": DECKS, "alerts": ALERTS}
_REPLACE = "DO UPDATE SET settings = excluded.settings"


def _sound_fields(stored: object, defaults: dict[str, Any]) -> dict[str, Any]:
    """Whatever can't be used falls back to its default: bad settings must not block a table."""
    try:
        fields = json.loads(stored) if isinstance(stored, str) else None
    except (ValueError, RecursionError):
        fields = None
    sound = {}
    for key, value in fields.items() if isinstance(fields, dict) else ():
        if isinstance(value, list):
            value = tuple(item for item in value if type(item) is int)
        typed = key in defaults and type(value) is type(defaults[key])
        if typed and value in _CHOICES.get(key, (value,)):
            sound[key] = value
    return sound


def preferences(db: Connection, user: int) -> Preferences:
    row = db.execute("SELECT settings FROM people WHERE user = ?", (user,)).fetchone()
    return Preferences(**_sound_fields(row and row[0], Preferences._field_defaults))


def server(db: Connection, guild: int) -> ServerSettings:
    row = db.execute("SELECT settings FROM servers WHERE guild = ?", (guild,)).fetchone()
    return ServerSettings(**_sound_fields(row and row[0], ServerSettings._field_defaults))


def _change_preferences(
    db: Connection, user: int, changes: dict[str, Any], shared: bool
) -> Preferences:
    changed = preferences(db, user)._replace(**changes)
    query = f"INSERT INTO people VALUES (?, ?) ON CONFLICT (user) {_REPLACE}"
    db.execute(query, (user, json.dumps(changed._asdict())))
    if shared:
        news.tell(db, news.News(news.About.SETTINGS, user))
    return changed


def _change_server(db: Connection, guild: int, changes: dict[str, Any]) -> ServerSettings:
    changed = server(db, guild)._replace(**changes)
    query = f"INSERT INTO servers VALUES (?, ?) ON CONFLICT (guild) {_REPLACE}"
    db.execute(query, (guild, json.dumps(changed._asdict())))
    return changed


def start_season(db: Connection, guild: int, number: int) -> bool:
    """False unless it is the next one, and nobody else has started it."""
    if number != server(db, guild).season + 1:
        return False
    query = "INSERT INTO seasons VALUES (?, ?) ON CONFLICT DO NOTHING"
    started = db.execute(query, (guild, number)).rowcount
    if started:
        _change_server(db, guild, {"season": number})
    return bool(started)


class Settings:
    """Cached, since every click needs its player's. Another process's servers never are."""

    def __init__(self, database: AnyDatabase, clocks: Clocks | None = None) -> None:
        self._database = database
        self._clocks = clocks
        self.people: Recent[int, Preferences] = Recent(10_000)
        self._servers: Recent[int, ServerSettings] = Recent(2_000)
        self._rereads = 0

    @property
    def _shards(self) -> Shards:
        return self._clocks.shards if self._clocks else WHOLE

    async def of_person(self, user: int) -> Preferences:
        rereads = self._rereads
        found = self.people.get(user) or await self._database.read(preferences, user)
        # A change that was saved during the read wins.
        found = self.people.get(user) or found
        if rereads == self._rereads:
            self.people.put(user, found)
        return found

    async def of_server(self, guild: int) -> ServerSettings:
        found = self._servers.get(guild) or await self._database.read(server, guild)
        found = self._servers.get(guild) or found
        if self._shards.serves(guild):
            self._servers.put(guild, found)
        return found

    def reread_person(self, user: int) -> None:
        self._rereads += 1
        self.people.pop(user)

    async def reread_server(self, guild: int) -> ServerSettings:
        self._servers.pop(guild)
        return await self.of_server(guild)

    def reread_all(self) -> None:
        self._rereads += 1
        self.people.clear()
        self._servers.clear()

    async def change_person(self, user: int, **changes: Any) -> Preferences:
        rereads, shared = self._rereads, self._shards.shared
        changed = await self._database.write(_change_preferences, user, changes, shared)
        self.people.put(user, changed)
        if rereads != self._rereads:
            self.people.pop(user)
        return changed

    async def change_server(self, guild: int, **changes: Any) -> ServerSettings:
        changed = await self._database.write(_change_server, guild, changes)
        self._servers.put(guild, changed)
        return changed
