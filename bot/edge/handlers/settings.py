"""`/settings`, the deck chooser and `/forget-me`."""

from functools import partial
from typing import Any

from bot.edge.request import Request, one_of
from bot.edge.routes import Ack, Routes
from bot.languages import LANGUAGES
from bot.preferences import ALERTS, ALL_SWITCHES
from bot.screens.ids import make_id
from bot.screens.panel import confirm_screen
from bot.screens.settings import AUTOMATIC, CRUCE_PACKS, deck_screen, settings_screen
from bot.tables.model import Denied
from bot.usecases import privacy
from bot.usecases import settings as chosen_settings
from cards_art.scene import DECKS

routes = Routes()


def chosen_language(request: Request) -> str:
    return "" if request.value == AUTOMATIC else one_of(request.value, LANGUAGES)


def _chose_french_suits(request: Request) -> bool:
    return one_of(request.value, CRUCE_PACKS) == "french"


async def _change(request: Request, **changes: Any) -> None:
    request.preferences, tables = await chosen_settings.prefer(
        request.house, request.user, request.language, **changes
    )
    for table_id in tables:
        request.panels.refresh(table_id, request.user)


@routes.on("/settings", "settings", ack=Ack.REPLY)
async def settings(request: Request) -> None:
    await request.say(partial(settings_screen, request.preferences))


@routes.on("prefer")
async def prefer(request: Request, setting: str) -> None:
    match setting:
        case "language":
            await _change(request, language=chosen_language(request))
        case "deck":
            await _change(request, deck=one_of(request.value, DECKS))
        case "pack":
            await _change(request, french_suits=_chose_french_suits(request))
        case "alerts":
            await _change(request, alerts=one_of(request.value, ALERTS))
        case "switches":
            on = request.changed_from(request.preferences.switched_on)
            chosen = {one_of(value, ALL_SWITCHES) for value in on}
            switches = {switch: switch in chosen for switch in ALL_SWITCHES}
            await _change(request, **switches, partner_decides="answers_calls" not in chosen)
        case _:
            raise Denied("unknown-button")
    await request.show(partial(settings_screen, request.preferences))


@routes.on("deck", ack=Ack.REPLY)
async def deck(request: Request) -> None:
    await request.say(deck_screen)


@routes.on("choose-deck")
async def choose_deck(request: Request) -> None:
    await _change(request, deck=one_of(request.value, DECKS))
    await request.show(deck_screen)


@routes.on("choose-pack")
async def choose_pack(request: Request) -> None:
    await _change(request, french_suits=_chose_french_suits(request))
    await request.show(deck_screen)


@routes.on("/forget-me")
async def ask_to_forget(request: Request) -> None:
    words = request.words
    yes = make_id("forget-yes")
    await request.say(
        partial(confirm_screen, words("forget-question"), words("button-forget"), yes)
    )


@routes.on("forget-yes")
async def forget(request: Request) -> None:
    await privacy.ask_to_be_forgotten(request.house, request.user)
    await request.conclude("forgetting")
    if await privacy.see_forgotten(request.house, request.user):
        await request.conclude("forgotten")
