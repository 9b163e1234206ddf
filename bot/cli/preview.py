"""`trucobot try`: the real bot in simcord's browser preview, with no token and no Discord."""

import asyncio
import logging
import signal
import webbrowser
from argparse import Namespace
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.app import create_bot
from bot.cli._live_preview import LivePreview, patient
from bot.edge.client import Trucobot
from bot.edge.icons import SUITS
from bot.errors import OwnerError
from bot.logs import start_logging
from cards_art import suit_icon

_PLAYERS = ("Ana", "João", "Lucía", "Ștefan")
_PATIENCE = 60


def main(args: Namespace) -> int:
    if not find_spec("simcord"):
        raise OwnerError(
            "`trucobot try` needs the extra `try`: pip install '.[try]' in a checkout."
        )
    start_logging("WARNING")
    # simcord makes a client of its own with no intents, and discord.py warns about it.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # The pretend server is new each time, so nothing from an earlier run would belong in it.
    with TemporaryDirectory(prefix="trucobot-try-") as folder, suppress(asyncio.CancelledError):
        asyncio.run(_serve(Path(folder) / "try.db", args.port, browser=not args.no_browser))
    return 0


async def _serve(database: Path, port: int | None, *, browser: bool) -> None:
    import simcord

    bot, task = create_bot(database), asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with patient(simcord.run(bot, settle_timeout=_PATIENCE, check_errors=False)) as env:
        guild = env.create_guild("Trucobot")
        channel = guild.create_text_channel("cards")
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(env.create_user(name), roles=[manager]) for name in _PLAYERS]
        await env.settle()
        await players[0].slash(channel, "truco")
        try:
            page = env.preview(
                channel, viewers=players, layout="channel", assets=_icons(bot), port=port
            )
            live = LivePreview(env, page)
            async with page as preview:
                print(f"Play at {preview.url}", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await live.keep_time()
        except (OSError, simcord.SetupError) as error:
            raise OwnerError(f"The preview can't run ({error}). Try another --port.") from None


def _icons(bot: Trucobot) -> dict[str, tuple[str, bytes]]:
    """The preview never fetches anything: it is handed the emojis' pictures by their addresses."""
    from simcord.backend.cdn import CDN_BASE

    return {
        f"{CDN_BASE}/emojis/{emoji}.png": (f"{emoji}.png", suit_icon(*SUITS[name]))
        for name, emoji in bot.core.icons.items()
    }
