"""What discord.py and aiohttp don't document, but for `_reconnecting.py`'s part.

`test_library.py` holds each to its shape.
"""

from collections import UserString
from collections.abc import Awaitable, Sequence
from typing import Any

import aiohttp
import discord

from bot.edge.payloads import Json

# `Webhook.delete_message` is documented for ids, and escapes a `str`. The other way to this
# message is to keep each panel's whole Interaction, with the message that was clicked.
ORIGINAL_REPLY: Any = UserString("@original")


async def fetch_commands(client: discord.Client) -> Any:
    """The public way is a CommandTree, which would also claim every command that is used."""
    return await client.http.get_global_commands(client.application_id or 0)


async def put_commands(client: discord.Client, commands: list[Any]) -> Any:
    """A CommandTree can't send an Entry Point command either."""
    return await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


def respond_by_id(
    session: Any, interaction: int, token: str, body: Json, files: Sequence[discord.File] = ()
) -> Awaitable[Any]:
    """An Interaction's own response can't be given a session, and so can't use an `Uploader`."""
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = discord.http.Route("POST", path, webhook_id=interaction, webhook_token=token)
    return _request(route, session, body, files)


def edit_by_token(
    session: Any,
    application: int,
    token: str,
    message: int | str,
    body: Json,
    files: Sequence[discord.File],
) -> Awaitable[Any]:
    """`Webhook.edit_message` can't name the original reply, and is a third dearer in CPU."""
    path = f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{message}"
    route = discord.http.Route("PATCH", path, webhook_id=application, webhook_token=token)
    return _request(route, session, body, files)


def _request(
    route: discord.http.Route, session: Any, body: Json, files: Sequence[discord.File]
) -> Awaitable[Any]:
    """With the library's retries and limits. With `files`, the session must send the form."""
    adapter = discord.webhook.async_.async_context.get()
    return adapter.request(route, session, payload=body, files=files)


def form_parts(form: aiohttp.FormData) -> list[Json]:
    """The public way to read a form is to have it written, which is the cost to be avoided."""
    return [
        {**about, "value": value.getvalue(), "content_type": headers["Content-Type"]}
        if "filename" in about
        else {**about, "value": value}
        for about, headers, value in form._fields
    ]
