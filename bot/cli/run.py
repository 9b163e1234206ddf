"""`trucobot run`: the bot on Discord, until it is stopped."""

import asyncio
import gc
import logging
import signal
import sys
from argparse import Namespace
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import aiohttp
import discord

from bot.app import create_bot
from bot.config import TOKEN_HELP, Config, load_config
from bot.edge.client import Trucobot
from bot.edge.handlers.opening import FOR_THREADS, IN_A_CHANNEL
from bot.edge.health import serving_health
from bot.errors import OwnerError, StoreError
from bot.logs import start_logging

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

_REFUSED_BY_GATEWAY = 4004
_REOPEN_EVERY = 5
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
# The database's thread must win the interpreter back from a busy event loop after each statement.
# At Python's usual 5 ms for each, it commits no more than about 120 times a second.
_SECONDS_BETWEEN_THREADS = 0.0002


def main(_args: Namespace) -> int:
    config = load_config()
    start_logging(config.log_level, config.required_token())
    if config.unused:
        log.warning("These are no settings, and are ignored: %s", ", ".join(config.unused))
    # The bot has no voice, so the libraries for it aren't missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_run(config))
    return 0


def invite_link(application: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(IN_A_CHANNEL + FOR_THREADS, True))
    return discord.utils.oauth_url(application, permissions=permissions)


async def _run(config: Config) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    bot = create_bot(config.usable_database(), config.shards)
    # Before logging in: a login that leads nowhere still counts against the day's thousand.
    await bot.core.database.open()
    while await _must_begin_again(bot, config, stopping):
        bot = create_bot(config.usable_database(), config.shards)
        while not await _reopened(bot):
            if stopping.is_set():
                return


async def _must_begin_again(bot: Trucobot, config: Config, stopping: asyncio.Event) -> bool:
    """Runs the bot. A standby can lose PostgreSQL just as it takes over, and must outlive that."""
    try:
        if not await _live(bot, config, stopping):
            return False
        log.warning("Another process has taken over the shards, so this one stands by")
    except StoreError as error:
        cause = f"Can't read {config.database} ({error})"
        if isinstance(config.database, Path):
            raise OwnerError(f"{cause}. Run `trucobot doctor`.") from None
        log.warning("%s, so it will be tried again. If this lasts, run `trucobot doctor`.", cause)
        await asyncio.sleep(_REOPEN_EVERY)
    return not stopping.is_set()


async def _reopened(bot: Trucobot) -> bool:
    try:
        await bot.core.database.open()
    except OwnerError as error:
        log.warning("%s", error)
        await asyncio.sleep(_REOPEN_EVERY)
        return False
    return True


async def _live(bot: Trucobot, config: Config, stopping: asyncio.Event) -> bool:
    """True if it ended because its shards have gone to another process."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.core.database.close)
        await stack.enter_async_context(bot)
        if config.metrics_port:
            await stack.enter_async_context(serving_health(bot, config.metrics_port))
        serving = asyncio.create_task(_serve(bot, config))
        bot.when_displaced = serving.cancel
        stop = asyncio.create_task(stopping.wait())
        stop.add_done_callback(lambda _: serving.cancel())
        stack.callback(stop.cancel)
        with suppress(asyncio.CancelledError):
            await serving
    return bot.displaced and not stopping.is_set()


async def _serve(bot: Trucobot, config: Config) -> None:
    refused = OwnerError(f"Discord refused the token. {TOKEN_HELP}")
    try:
        # A standby waits here, and asks nothing of Discord until then.
        await bot.core.house.claim_shards()
        await bot.login(config.token)
        print(f"Database: {config.database}")
        print(f"Invite the bot: {invite_link(bot.application_id or 0)}", flush=True)
        # What has been loaded by now stays for good, so the collector needn't keep walking it.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        await bot.connect()
    except discord.LoginFailure:
        raise refused from None
    except discord.ConnectionClosed as error:
        if error.code == _REFUSED_BY_GATEWAY:
            raise refused from None
        raise OwnerError(f"Discord closed the connection ({error.code}). Start again.") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise OwnerError(
            f"Can't reach Discord ({type(error).__name__}). "
            "Check the network and https://discordstatus.com, then start again."
        ) from None
