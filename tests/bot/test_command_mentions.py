"""A command is named by a mention, which each member's Discord shows in its own language."""

import re

import pytest

from bot.edge import commands
from bot.edge._mentions import with_mentions
from bot.edge.payloads import payload_of
from bot.languages import LANGUAGES, sources
from bot.screens.message import TEXT_LIMIT
from bot.screens.names import text_name
from tests.bot.club import english


async def test_help_mentions_the_commands_whatever_the_language_chosen(club):
    await club.restart()
    await club.ana.prefer("language", "fr")
    said = (await club.ana.slash("help")).message.source
    ids = {command["name"]: command["id"] for command in club.commands()}
    assert "`/" not in said
    assert f"</hand:{ids['hand']}>" in said


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_that_a_message_names_has_a_mention(club, language):
    named = set(re.findall(r"`/([^`]+)`", "".join(sources(language))))
    assert named
    assert named <= club.bot.core.rest.commands.keys()


def test_no_name_means_two_commands():
    names = [
        name
        for command in commands.definitions()
        for name in {command["name"], *command["name_localizations"].values()}
    ]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("text", [text_name("`/hand`", english), "`/hand`".ljust(TEXT_LIMIT, "x")])
def test_a_persons_name_and_a_full_message_are_left_alone(text):
    payload = payload_of([text])
    assert with_mentions(payload, {"hand": "</hand:123>"}) == payload
