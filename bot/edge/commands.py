"""The slash commands, in every language."""

import logging
from collections.abc import Iterable, Sequence
from typing import Any

import discord

from bot.edge import _registration
from bot.edge.payloads import Json
from bot.languages import DEFAULT_LANGUAGE, LOCALES, words_in
from bot.screens.standings import BOARD_GAMES
from bot.standings.boards import PERIODS
from bot.tables.model import Pace
from bot.usecases.house import Storage
from engine.game import AnyGame, Option
from engine.games import FAMILIES, GAMES
from engine.players import LEVELS

log = logging.getLogger(__name__)

_TEXT, _NUMBER, _SWITCH, _PERSON = 3, 4, 5, 6
_ON_A_MEMBER = 2
_MOST_DEALS = 1000
_IN_SERVERS = {"type": 1, "contexts": [0], "integration_types": [0]}


def _localised(field: str, key: str, **values: int) -> Json:
    translations = {
        locale: words_in(language)(key, **values)
        for language, locales in LOCALES.items()
        if language != DEFAULT_LANGUAGE
        for locale in locales
    }
    return {
        field: words_in(DEFAULT_LANGUAGE)(key, **values),
        f"{field}_localizations": translations,
    }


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


def _numbers(label: str, variable: str, values: Iterable[int]) -> list[Json]:
    return [_localised("name", label, **{variable: value}) | {"value": value} for value in values]


def _rule_argument(option: Option, values: Iterable[int]) -> Json:
    about = f"option-{option.key}-about"
    if option.per_seat:
        return _argument(option.key, _NUMBER, about, min_value=0, max_value=_MOST_DEALS)
    if option.numeric:
        choices = _numbers(f"option-{option.key}", "value", values)
        return _argument(option.key, _NUMBER, about, choices=choices)
    return _argument(option.key, _SWITCH, about)


def _game_arguments(styles: Sequence[AnyGame]) -> Iterable[Json]:
    """Whatever any of the styles offers."""
    counts = sorted({count for style in styles for count in style.seat_counts})
    if len(styles) > 1:
        yield _choice("style", "game", (style.key for style in styles))
    if len(counts) > 1:
        yield _argument("seats", _NUMBER, choices=_numbers("seats", "count", counts))
    declared = [option for style in styles for option in style.options]
    for key, option in {option.key: option for option in declared}.items():
        values = {value for each in declared if each.key == key for value in each.values}
        yield _rule_argument(option, sorted(values))
    yield _choice("pace", "pace", Pace)


def definitions() -> list[Json]:
    managers = discord.Permissions(manage_guild=True).value
    named = (_argument(name, _PERSON) for name in ("against", "and_against", "partner"))
    return [
        _command("play", _choice("game", "game", GAMES), *named),
        {**_IN_SERVERS, "type": _ON_A_MEMBER, **_localised("name", "menu-challenge")},
        *(_command(family, *_game_arguments(styles)) for family, styles in FAMILIES.items()),
        *map(
            _command, ("hand", "tables", "call-me", "tournament", "help", "settings", "forget-me")
        ),
        _command("daily", _choice("level", "level", LEVELS)),
        _command("learn", _choice("game", "game", GAMES)),
        _command("rules", _choice("game", "game", GAMES)),
        _command(
            "standings", _choice("game", "game", BOARD_GAMES), _choice("period", "period", PERIODS)
        ),
        _command("stats", _argument("player", _PERSON)),
        _command("setup", default_member_permissions=managers),
    ]


async def register(client: discord.Client, database: Storage) -> None:
    await _registration.register(client, database, definitions())
