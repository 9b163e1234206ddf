"""What discord.py and aiohttp don't document, but for `_reconnecting.py`'s part.

`test_library.py` holds each to its shape.
"""

from collections import UserString
from typing import Any

import aiohttp
import discord

from bot.edge.payloads import Json

# `Webhook.edit_message` and `delete_message` are documented for ids, and escape a `str`. The other
# way to this message is to keep each panel's whole Interaction, with the message that was clicked.
ORIGINAL_REPLY: Any = UserString("@original")


async def fetch_commands(client: discord.Client) -> Any:
    """The public way is a CommandTree, which would also claim every command that is used."""
    return await client.http.get_global_commands(client.application_id or 0)


async def put_commands(client: discord.Client, commands: list[Any]) -> Any:
    """A CommandTree can't send an Entry Point command either."""
    return await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


async def respond_by_id(hook: discord.Webhook, interaction: int, body: Json) -> None:
    """For callers of `Rest` that hold no Interaction, which the bot itself always does."""
    await discord.webhook.async_.async_context.get().create_interaction_response(
        interaction,
        hook.token or "",
        session=hook.session,
        params=discord.http.MultipartParameters(body, None, None),
    )


def form_parts(form: aiohttp.FormData) -> list[Json]:
    """The public way to read a form is to have it written, which is the cost to be avoided."""
    return [
        {**about, "value": value.getvalue(), "content_type": headers["Content-Type"]}
        if "filename" in about
        else {**about, "value": value}
        for about, headers, value in form._fields
    ]
