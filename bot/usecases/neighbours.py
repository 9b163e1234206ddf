"""Keeping up with what other processes commit, and with the database coming and going."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.store.news import About, News
from bot.usecases import privacy
from bot.usecases.house import House

_RETRY_AFTER = 1


class Follower:
    """`on_settings` is called with someone whose settings have changed elsewhere."""

    def __init__(self, house: House) -> None:
        self.on_settings: Callable[[int], None] = lambda _user: None
        self.on_lost: Callable[[float], None] = lambda _seconds: None
        self.on_back: Callable[[], None] = lambda: None
        self.in_touch = True
        self._house = house
        self._losses = 0
        self._begun = False
        house.neighbours.on_news = self._heard
        house.neighbours.on_lost = self._lost
        house.neighbours.on_back = self._back

    def begin(self) -> None:
        """Once the house is open. Until then its clocks are unread, and must not be saved."""
        self._begun = True
        if not self.in_touch:
            self._lost(0)

    def _heard(self, news: News) -> None:
        house = self._house
        if not self._begun:
            return
        match news.about:
            case About.TABLE if house.tables.concerned(news.guild, news.table, news.follows):
                reread = partial(house.tables.changed_elsewhere, news.table, revised=news.revised)
                self._until_done(news, reread)
            case About.SETTINGS:
                house.settings.reread_person(news.user)
                self.on_settings(news.user)
            case About.FORGETTING:
                self._until_done(news, partial(privacy.finish_forgetting, house))
            case About.FORGOTTEN:
                privacy.drop_from_memory(house, news.user)

    def _lost(self, seconds_ago: float) -> None:
        """With nothing in memory to draw from, no screen can overwrite a successor's."""
        self.in_touch = False
        self._losses += 1
        if self._begun:
            self._house.empty_caches()
            self.on_lost(seconds_ago)

    def _back(self) -> None:
        if self._begun:
            self._until_done("back", self._come_back)
        else:
            self.in_touch = True

    async def _come_back(self) -> None:
        """Any news of the meantime has been missed, and a standby may even have served."""
        losses = self._losses
        if self.in_touch:
            return
        self._house.empty_caches()
        await self._house.catch_clocks_up()
        if losses == self._losses and not self.in_touch:
            self.in_touch = True
            self.on_back()

    def _until_done(self, key: News | str, work: Callable[[], Awaitable[object]]) -> None:
        self._house.until_stored(("neighbours", key), _RETRY_AFTER, work)
