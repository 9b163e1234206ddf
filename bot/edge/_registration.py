"""Registering the slash commands, and turning their names into mentions."""

import hashlib
import json
import logging
from collections.abc import Iterator

import discord

from bot.edge import _unlisted
from bot.edge.payloads import Json
from bot.edge.rest import attempt
from bot.usecases import installation
from bot.usecases.house import Storage

log = logging.getLogger(__name__)

_SUBCOMMAND, _ENTRY_POINT = 1, 4
_SET_BY_DISCORD = ("application_id", "version", "name_localized", "description_localized")


async def register(client: discord.Client, database: Storage, wanted: list[Json]) -> dict[str, str]:
    """Discord allows 200 creations a day, so a bot that keeps restarting must not repeat them.

    Returns a mention for each name that a command has in any language.
    """
    digest = hashlib.sha256(json.dumps([client.application_id or 0, wanted]).encode()).hexdigest()
    present = await attempt(_unlisted.fetch_commands(client))
    unchanged = digest == await installation.commands_digest(database)
    if not unchanged or _ids(present).keys() != {command["name"] for command in wanted}:
        # An application with an Activity has one, and Discord refuses a list that leaves it out.
        kept = [
            {key: value for key, value in command.items() if key not in _SET_BY_DISCORD}
            for command in present
            if command.get("type") == _ENTRY_POINT
        ]
        present = await attempt(_unlisted.put_commands(client, wanted + kept))
        await installation.commands_registered(database, digest)
        log.info("Registered %d commands", len(wanted))
    ids = _ids(present)
    return {
        name: f"</{mentioned}:{ids[command['name']]}>"
        for command in wanted
        for name, mentioned in _names(command)
    }


def _ids(commands: list[Json]) -> dict[str, str]:
    return {each["name"]: each["id"] for each in commands if each.get("type") != _ENTRY_POINT}


def _names(command: Json) -> Iterator[tuple[str, str]]:
    """A command that has subcommands can be mentioned only with one of them."""
    inner = [option for option in command.get("options", ()) if option["type"] == _SUBCOMMAND]
    for name in {command["name"], *command.get("name_localizations", {}).values()}:
        if not inner:
            yield name, command["name"]
        for option in inner:
            for tail, mentioned in _names(option):
                yield f"{name} {tail}", f"{command['name']} {mentioned}"
