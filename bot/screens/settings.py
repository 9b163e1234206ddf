"""A player's settings, with a preview of their deck."""

from bot.languages import LANGUAGES, Words, words_in
from bot.preferences import ALERTS, ALL_SWITCHES, Preferences
from bot.screens.ids import make_id
from bot.screens.message import Block, Choice, Picture, Reader, Screen, Select, heading, lines
from cards_art.scene import DECKS, CardsScene, Shown

AUTOMATIC = "auto"
CRUCE_PACKS = ("hungarian", "french")
_SAMPLES = {
    "french": ("As", "7d", "Jc", "Qh", "Ks", None),
    "spanish": ("1e", "7o", "10c", "11b", "12o", None),
    "hungarian": ("Ah", "Td", "Ks", "Qc", "Jh", "9s"),
}


def language_choices(words: Words, automatic: str, chosen: str) -> list[Choice]:
    named = (
        Choice(
            words("language-chosen", language=words_in(key)("language-name")), key, key == chosen
        )
        for key in LANGUAGES
    )
    return [Choice(automatic, AUTOMATIC, not chosen), *named]


def _deck_blocks(reader: Reader, select_id: str) -> list[Block]:
    words = reader.words
    choices = [
        Choice(
            words("deck-chosen", deck=words(f"deck-{deck}")),
            deck,
            deck == reader.deck,
            words(f"deck-{deck}-about"),
        )
        for deck in DECKS
    ]
    select = Select(words("select-deck"), select_id, choices)
    if reader.text_only:
        return [select]
    name = words(f"deck-{reader.deck}")
    samples = tuple(
        (words(f"pack-{pack}"), pack, tuple(map(Shown, cards))) for pack, cards in _SAMPLES.items()
    )
    alt = f"{name}. {words(f'deck-{reader.deck}-about')}"
    return [Picture(CardsScene(reader.deck, name, samples), alt), select]


def _pack_select(words: Words, select_id: str) -> Select:
    chosen = CRUCE_PACKS[words.french_suits]
    choices = [
        Choice(words(f"cruce-pack-{pack}"), pack, pack == chosen, words(f"cruce-pack-{pack}-about"))
        for pack in CRUCE_PACKS
    ]
    return Select(words("select-pack"), select_id, choices)


def deck_screen(reader: Reader) -> Screen:
    return [
        reader.words("deck-about"),
        *_deck_blocks(reader, make_id("choose-deck")),
        _pack_select(reader.words, make_id("choose-pack")),
    ]


def settings_screen(chosen: Preferences, reader: Reader) -> Screen:
    words = reader.words

    def choice(key: str, value: str, on: bool) -> Choice:
        about = f"{key}-about"
        return Choice(words(key), value, on, words(about) if words.has(about) else "")

    languages = language_choices(words, words("language-automatic"), chosen.language)
    alerts = [choice(f"alerts-{kind}", kind, kind == chosen.alerts) for kind in ALERTS]
    switches = [choice(f"switch-{key}", key, key in chosen.switched_on) for key in ALL_SWITCHES]
    return [
        lines(heading(words("settings-title")), words("settings-about")),
        *_deck_blocks(reader, make_id("prefer", "deck")),
        _pack_select(words, make_id("prefer", "pack")),
        Select(words("select-language"), make_id("prefer", "language"), languages),
        Select(words("select-alerts"), make_id("prefer", "alerts"), alerts),
        Select(
            words("select-preferences"), make_id("prefer", "switches"), switches, 0, len(switches)
        ),
    ]
