"""Help and the rules."""

from itertools import count, takewhile

from bot.screens.games import SCREENS
from bot.screens.ids import make_id
from bot.screens.message import (
    Block,
    Button,
    Choice,
    Picture,
    Reader,
    Screen,
    Select,
    heading,
    lines,
    rows,
    small,
)
from bot.screens.packs import pack_style
from bot.screens.telling import Telling
from cards_art.scene import CardsScene
from engine.games import GAMES


def _game_select(reader: Reader, chosen: str = "") -> Select:
    choices = [Choice(reader.words(f"game-{key}"), key, key == chosen) for key in GAMES]
    return Select(reader.words("select-game"), make_id("rules-of"), choices)


def help_screen(reader: Reader) -> Screen:
    words = reader.words
    buttons = [
        Button(words("button-rules"), make_id("rules")),
        Button(words("button-settings"), make_id("settings")),
        Button(words("button-privacy"), make_id("privacy")),
    ]
    return [words("help"), *rows(buttons)]


def which_rules_screen(reader: Reader) -> Screen:
    return [reader.words("rules-which"), _game_select(reader)]


def rule_pages(game_key: str, reader: Reader) -> list[str]:
    return list(takewhile(reader.words.has, (f"rules-{game_key}-{n}" for n in count(1))))


def _card_order(game_key: str, reader: Reader) -> Block:
    words, game = reader.words, GAMES[game_key]
    order = SCREENS[game_key].card_order(words)
    telling = Telling(words, game, (), in_full=True)
    told = [
        words.labelled(label, telling.cards(shown.card for shown in cards))
        for label, cards in order
    ]
    if reader.text_only:
        return lines(*told)
    drawn = tuple((label, pack_style(words, game.pack), cards) for label, cards in order)
    return Picture(CardsScene(reader.deck, words("rules-order"), drawn), ". ".join(told))


def rules_screen(game_key: str, page: int, reader: Reader) -> Screen:
    words, pages = reader.words, rule_pages(game_key, reader)
    page = min(page, len(pages) - 1)
    title = f"{words(f'game-{game_key}')} · {words(f'{pages[page]}-title')}"
    number = small(words("rules-page", page=page + 1, pages=len(pages)))
    turns = (
        Button(words(label), make_id("rules-page", game_key, to), enabled=0 <= to < len(pages))
        for label, to in (("button-previous", page - 1), ("button-next", page + 1))
    )
    return [
        lines(heading(title), words(pages[page]), number),
        *([_card_order(game_key, reader)] if page == 0 else []),
        *rows(turns),
        _game_select(reader, game_key),
    ]
