"""What the bot needs of discord.py, documented or not. An upgrade that moves it fails here."""

import ast
import io
from pathlib import Path

import aiohttp
import pytest

import bot
from bot.edge import _unlisted
from bot.edge._views import modal_of, view_of
from bot.edge.payloads import Payload, alert_of, form_payload, payload_of
from bot.edge.rest import ORIGINAL, Callback, Rest, Token
from bot.screens.message import Button, Choice, Download, Field, Form, Row, Select, Source

BUTTON = Button("Play", "tb1:a", icon=("cups", 5))
TEXT = {"type": 10, "content": "João"}
OPTIONS = [{"label": "One", "value": "1", "default": True}, {"label": "Two", "value": "2"}]


def holds(sent, wanted):
    """The library may add its defaults."""
    if isinstance(wanted, dict):
        return all(key in sent and holds(sent[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(sent) == len(wanted) and all(map(holds, sent, wanted))
    return str(sent) == str(wanted)


async def test_a_view_says_what_its_payload_does():
    payload = payload_of(
        [
            "João",
            Download("a.json", b""),
            Row([BUTTON, Button("No", "tb1:b", enabled=False)]),
            Select("Pick", "tb1:c", [Choice("One", "1", True, "About", ("cups", 5))]),
            Select("Who", "tb1:d", least=0, most=3, source=Source.PEOPLE),
            Select("Where", "tb1:e", source=Source.CHANNELS),
        ]
    )
    thumbnail = {"type": 11, "media": {"url": "attachment://a.png"}, "description": "A card"}
    inside = [
        {"type": 9, "components": [TEXT], "accessory": thumbnail},
        {"type": 14, "divider": False, "spacing": 2},
        {"type": 12, "items": [{"media": {"url": "attachment://a.png"}, "description": "Alt"}]},
    ]
    payload.components.append({"type": 17, "accent_color": 255, "components": inside})
    view = view_of(payload)
    assert holds(view.to_components(), payload.components)
    assert view.is_finished()
    assert view.has_components_v2()


async def test_an_alert_is_a_classic_message():
    payload = alert_of(["Your turn", Row([BUTTON]), Row([BUTTON._replace(id="tb1:b")])], [7])
    view = view_of(payload)
    assert (payload.content, payload.mentions) == ("Your turn", (7,))
    assert holds(view.to_components(), payload.components)
    assert not view.has_components_v2()


async def test_a_modal_says_what_its_form_does():
    form = form_payload(Form("Split", "tb1:f", [Field("Ana", 3, "12")]))
    form["components"] += [
        {"type": 18, "label": "Pace", "component": {"custom_id": f"k{kind}", "type": kind} | more}
        for kind, more in ((3, {"options": OPTIONS}), (21, {"options": OPTIONS}), (23, {}))
    ]
    assert holds(modal_of(form).to_dict(), form)


def test_a_form_of_aiohttp_can_be_read_back():
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("payload_json", "{}")
    form.add_field("files[0]", io.BytesIO(b"x"), filename="a.png", content_type="image/png")
    assert _unlisted.form_parts(form) == [
        {"name": "payload_json", "value": "{}"},
        {"name": "files[0]", "value": b"x", "filename": "a.png", "content_type": "image/png"},
    ]


async def test_no_view_is_stored(club):
    await club.move(await club.start())
    assert not club.bot.persistent_views


@pytest.mark.parametrize("promised", [True, False])
async def test_an_interaction_can_be_answered_by_its_id_and_its_reply_edited(club, promised):
    rest = Rest(club.bot)

    async def on_interaction(interaction):
        token = Token(interaction.token, 0)
        if promised:
            await rest.acknowledge(interaction.id, token, Callback.MESSAGE_LATER)
        else:
            await rest.answer(interaction.id, token, payload_of(["first"]))
        await rest.edit_reply(token, ORIGINAL, Payload([TEXT], []))

    club.bot.on_interaction = on_interaction
    assert (await club.ana.slash("help")).text == "João"
    await rest.close()


async def test_commands_can_be_listed_and_replaced(club):
    put = await _unlisted.put_commands(club.bot, [{"name": "one", "description": "One"}])
    assert await _unlisted.fetch_commands(club.bot) == put
    assert put[0]["id"]


def test_the_http_layer_is_reached_from_one_file():
    private = {"http", "_connection", "_state", "async_context"}
    reaching = {
        file.name
        for file in Path(bot.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if (isinstance(node, ast.Attribute) and node.attr in private)
        or (isinstance(node, ast.ImportFrom) and (node.module or "").startswith("discord.http"))
    }
    assert reaching == {"_unlisted.py"}
