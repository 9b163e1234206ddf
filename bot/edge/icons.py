"""The suits as application emojis, uploaded once."""

import asyncio

import discord

from bot.edge.rest import attempt
from bot.screens.games.base import icon_name
from cards_art import suit_icon
from cards_art.hungarian import HUNGARIAN
from engine.games import GAMES

SUITS = {
    icon_name(game.pack.style, suit): (game.pack.style, suit)
    for game in GAMES.values()
    for suit in game.pack.suits
}
SUITS.update(
    (icon_name(HUNGARIAN.style, suit), (HUNGARIAN.style, suit)) for suit in HUNGARIAN.suits
)


async def upload_icons(client: discord.Client) -> dict[str, int]:
    """Their ids, by name. Raises Failed, and until it has worked the buttons use words."""
    found = {emoji.name: emoji.id for emoji in await attempt(client.fetch_application_emojis())}
    for name, (pack, suit) in SUITS.items():
        if name not in found:
            image = await asyncio.to_thread(suit_icon, pack, suit)
            found[name] = (
                await attempt(client.create_application_emoji(name=name, image=image))
            ).id
    return found
