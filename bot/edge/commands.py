"""The slash commands, in every language, and registering them when they have changed."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord

from bot.edge.payloads import Json
from bot.edge.rest import attempt
from bot.languages import DEFAULT_LANGUAGE, LOCALES, words_in
from bot.screens.standings import BOARD_GAMES
from bot.standings.boards import PERIODS
from bot.tables.model import Pace
from bot.usecases import installation
from bot.usecases.house import Storage
from engine.game import AnyGame
from engine.games import FAMILIES, GAMES
from engine.players import LEVELS

log = logging.getLogger(__name__)

_TEXT, _NUMBER, _SWITCH, _PERSON = 3, 4, 5, 6
_IN_SERVERS = {"type": 1, "contexts": [0], "integration_types": [0]}


def _localised(field: str, key: str) -> Json:
    translations = {
        locale: words_in(language)(key)
        for language, locales in LOCALES.items()
        if language != DEFAULT_LANGUAGE
        for locale in locales
    }
    return {field: words_in(DEFAULT_LANGUAGE)(key), f"{field}_localizations": translations}


def _argument(name: str, kind: int, about: str = "", **more: Any) -> Json:
    about = about or f"argument-{name}-about"
    named = _localised("name", f"argument-{name}") | _localised("description", about)
    return {"type": kind, **named, **more}


def _choice(name: str, label: str, values: Iterable[str]) -> Json:
    choices = [_localised("name", f"{label}-{value}") | {"value": str(value)} for value in values]
    return _argument(name, _TEXT, choices=choices)


def _command(name: str, *arguments: Json, **more: Any) -> Json:
    named = _localised("name", f"command-{name}") | _localised(
        "description", f"command-{name}-about"
    )
    return {**_IN_SERVERS, **named, "options": list(arguments), **more}


def _game_arguments(styles: Sequence[AnyGame]) -> Iterable[Json]:
    counts = styles[0].seat_counts
    if len(styles) > 1:
        yield _choice("style", "game", (style.key for style in styles))
    if len(counts) > 1:
        yield _argument("seats", _NUMBER, min_value=counts[0], max_value=counts[-1])
    for option in styles[0].options:
        if not option.numeric:
            yield _argument(option.key, _SWITCH, f"option-{option.key}-about")
    yield _choice("pace", "pace", Pace)


def definitions() -> list[Json]:
    managers = discord.Permissions(manage_guild=True).value
    return [
        *(_command(family, *_game_arguments(styles)) for family, styles in FAMILIES.items()),
        *map(_command, ("hand", "tables", "help", "settings", "forget-me")),
        _command("daily", _choice("level", "level", LEVELS)),
        _command("rules", _choice("game", "game", GAMES)),
        _command(
            "standings", _choice("game", "game", BOARD_GAMES), _choice("period", "period", PERIODS)
        ),
        _command("stats", _argument("player", _PERSON)),
        _command("setup", default_member_permissions=managers),
    ]


async def register(client: discord.Client, database: Storage) -> None:
    """Discord allows 200 creations a day, so a bot that keeps restarting must not repeat them."""
    application, wanted = client.application_id or 0, definitions()
    digest = hashlib.sha256(json.dumps([application, wanted]).encode()).hexdigest()
    if digest == await installation.commands_digest(database):
        present = await attempt(client.http.get_global_commands(application))
        if {command["name"] for command in present} == {command["name"] for command in wanted}:
            return
    upsert: Callable[..., Any] = client.http.bulk_upsert_global_commands
    await attempt(upsert(application, wanted))
    await installation.commands_registered(database, digest)
    log.info("Registered %d commands", len(wanted))
