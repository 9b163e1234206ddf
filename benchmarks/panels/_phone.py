"""simcord's preview in Chromium, as wide as a phone."""

import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import discord
import simcord
from playwright.async_api import Browser, async_playwright
from simcord.backend.cdn import CDN_BASE

from bot.edge.icons import SUITS, upload_icons
from bot.edge.payloads import payload_of, scenes_in
from bot.edge.rest import ORIGINAL, Rest, Token
from bot.screens.message import Screen
from cards_art import render, suit_icon

WIDTH = 390
_AT_ONCE = 40  # the preview shows a channel's last 50 messages
_PATIENCE = 300
_MESSAGE = "article.channel-message"
_DRAWN = """count => window.simcordPreview?.ready
    && [...document.querySelectorAll('.gallery-image')].filter(i => i.naturalWidth).length == count
"""
_HEIGHTS = "all => all.map(message => message.getBoundingClientRect().height)"


class _Presenter(discord.Client):
    """Answers `/hand` as the bot does, but with whatever screen it has been given."""

    screen: Screen
    icons: dict[str, int]

    async def setup_hook(self) -> None:
        tree = discord.app_commands.CommandTree(self)

        @tree.command()
        async def hand(interaction: discord.Interaction) -> None:
            await interaction.response.defer(ephemeral=True)
            payload = payload_of(self.screen, [render(scene) for scene in scenes_in(self.screen)])
            await Rest(self).edit_reply(Token(interaction.token, 0), ORIGINAL, payload)

        await tree.sync()
        self.icons = await upload_icons(self)


class Phone:
    def __init__(self, env: Any, presenter: _Presenter, browser: Browser) -> None:
        self._env, self._presenter, self._browser = env, presenter, browser
        self.icons = presenter.icons
        self._guild = env.create_guild()
        self._player = self._guild.add_member(env.create_user("Ana"))

    async def heights(self, screens: Sequence[Screen], shots: Sequence[Path] = ()) -> list[float]:
        """Of each whole message, with its author's line. The first are saved to `shots`."""
        found: list[float] = []
        for start in range(0, len(screens), _AT_ONCE):
            batch = slice(start, start + _AT_ONCE)
            found += await self._measure(screens[batch], shots[batch])
        return found

    async def _measure(self, screens: Sequence[Screen], shots: Sequence[Path]) -> list[float]:
        channel = self._guild.create_text_channel("cards")
        for screen in screens:
            self._presenter.screen = screen
            await self._player.slash(channel, "hand")
        assets = {
            f"{CDN_BASE}/emojis/{emoji}.png": (f"{emoji}.png", suit_icon(*SUITS[name]))
            for name, emoji in self.icons.items()
        }
        shown = self._env.preview(
            channel,
            viewers=[self._player],
            layout="channel",
            assets=assets,
            presentation_time=datetime.fromtimestamp(0, UTC),
        )
        async with shown as preview:
            page = await self._browser.new_page(viewport={"width": WIDTH, "height": 1200})
            page.set_default_timeout(1000 * _PATIENCE)
            await page.goto(preview.url)
            pictures = sum(len(scenes_in(screen)) for screen in screens)
            await page.wait_for_function(_DRAWN, arg=pictures)
            await page.evaluate("document.fonts.ready")
            heights: list[float] = await page.eval_on_selector_all(_MESSAGE, _HEIGHTS)
            for place, shot in enumerate(shots):
                await page.locator(_MESSAGE).nth(place).screenshot(path=shot)
            await page.close()
        if len(heights) != len(screens):
            raise RuntimeError(f"The preview shows {len(heights)} of {len(screens)} panels")
        return heights


@asynccontextmanager
async def phone() -> AsyncIterator[Phone]:
    presenter = _Presenter(intents=discord.Intents(guilds=True))
    async with (
        simcord.run(presenter, settle_timeout=_PATIENCE) as env,
        async_playwright() as driver,
    ):
        browser = await driver.chromium.launch(executable_path=shutil.which("chromium"))
        try:
            yield Phone(env, presenter, browser)
        finally:
            await browser.close()
