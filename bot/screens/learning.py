"""Help and the rules."""

from functools import partial

from bot.screens._rule_pages import Page, game_pages, page_keys, table_pages
from bot.screens.games import SCREENS
from bot.screens.ids import make_id
from bot.screens.message import (
    Block,
    Button,
    Choice,
    Colour,
    Picture,
    Reader,
    Screen,
    Select,
    heading,
    lines,
    rows,
    sentences,
    small,
)
from bot.screens.packs import pack_style
from bot.screens.telling import Telling
from bot.tables.model import Table
from bot.tables.terms import Terms
from cards_art.scene import CardsScene
from engine.games import GAMES


def _game_select(reader: Reader, chosen: str = "") -> Select:
    choices = [Choice(reader.words(f"game-{key}"), key, key == chosen) for key in GAMES]
    return Select(reader.words("select-game"), make_id("rules-of"), choices)


def help_screen(reader: Reader) -> Screen:
    words = reader.words
    buttons = [
        Button(words("button-learn"), make_id("learn"), Colour.GREEN),
        Button(words("button-rules"), make_id("rules")),
        Button(words("button-settings"), make_id("settings")),
        Button(words("button-privacy"), make_id("privacy")),
    ]
    return [words("help"), *rows(buttons)]


def which_rules_screen(reader: Reader) -> Screen:
    return [reader.words("rules-which"), _game_select(reader)]


def rule_pages(game_key: str, reader: Reader) -> list[str]:
    return page_keys(game_key, reader.words)


def card_order(terms: Terms, reader: Reader) -> Block:
    words, game = reader.words, terms.game
    left_out = game.pack_for(terms.options).left_out
    order = [
        (label, tuple(shown for shown in cards if shown.card not in left_out))
        for label, cards in SCREENS[game.key].card_order(words)
    ]
    telling = Telling(words, game, (), in_full=True)
    told = [
        words.labelled(label, telling.cards(shown.card for shown in cards))
        for label, cards in order
    ]
    if reader.text_only:
        return lines(*told)
    drawn = tuple((label, pack_style(words, game.pack), cards) for label, cards in order)
    return Picture(CardsScene(reader.deck, words("rules-order"), drawn), sentences(*told))


def rules_screen(game_key: str, page: int, reader: Reader) -> Screen:
    pages = game_pages(GAMES[game_key], reader.words)
    return _book(Terms.usual(game_key), pages, page, reader)


def table_rules_screen(table: Table, page: int, reader: Reader) -> Screen:
    terms = Terms.of(table)
    return _book(terms, table_pages(terms, reader.words), page, reader, table.id)


def _book(terms: Terms, pages: list[Page], page: int, reader: Reader, *table_id: str) -> Screen:
    words, game_key, page = reader.words, terms.game_key, min(page, len(pages) - 1)
    title = f"{words(f'game-{game_key}')} · {pages[page].title}"
    number = small(words("rules-page", page=page + 1, pages=len(pages)))
    turn_to = partial(make_id, "rules-page", game_key)
    turns = (
        Button(words(label), turn_to(to, *table_id), enabled=0 <= to < len(pages))
        for label, to in (("button-previous", page - 1), ("button-next", page + 1))
    )
    return [
        lines(heading(title), pages[page].text, number),
        *([card_order(terms, reader)] if pages[page].shows_order else []),
        *rows(turns),
        _game_select(reader, "" if table_id else game_key),
    ]
