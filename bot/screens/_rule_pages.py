"""The pages of a game's rules, and of the rules of one table."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from bot.languages import Words
from bot.screens.message import lines, within
from bot.screens.terms import rule_label
from bot.tables.terms import Terms
from engine.game import AnyGame, Option

_PHONE_PAGE = 800


class Page(NamedTuple):
    title: str
    text: str
    shows_order: bool = False


def page_keys(game_key: str, words: Words) -> list[str]:
    return list(takewhile(words.has, (f"rules-{game_key}-{n}" for n in count(1))))


def _own_pages(game: AnyGame, words: Words) -> list[Page]:
    keys = page_keys(game.key, words)
    return [Page(words(f"{key}-title"), words(key), key == keys[0]) for key in keys]


def _spread(title: str, entries: Sequence[str]) -> Iterator[Page]:
    while entries:
        fitting = within(_PHONE_PAGE, entries) or entries[:1]
        yield Page(title, lines(*fitting))
        entries = entries[len(fitting) :]


def _size(game: AnyGame, seats: int, words: Words) -> list[str]:
    keys = (f"rules-{owner}-for-{seats}" for owner in (game.family, game.key))
    told = " ".join(words(key) for key in keys if words.has(key))
    return [_entry(words("seats", count=seats), told, words)] if told else []


def _entry(label: str, text: str, words: Words) -> str:
    return f"- **{label}{words('colon')}** {text}"


def _explained(option: Option, label: str, words: Words) -> str:
    longer = f"rules-option-{option.key}"
    told = words(longer if words.has(longer) else f"option-{option.key}-about")
    return _entry(label, told, words)


def game_pages(game: AnyGame, words: Words) -> list[Page]:
    """The usual table, the other sizes, what a host may choose, and last the house rulings."""
    sizes = [entry for seats in game.seat_counts for entry in _size(game, seats, words)]
    rules = [
        _explained(option, _any_of(option, words), words)
        for option in game.options
        if words.has(f"rules-option-{option.key}")
    ]
    own = _own_pages(game, words)
    house = [page for page in own if page.text.startswith(words("rules-house-intro"))]
    return [
        *(page for page in own if page not in house),
        *_spread(words("rules-title-sizes"), sizes),
        *_spread(words("rules-title-table-rules"), rules),
        *house,
    ]


def _any_of(option: Option, words: Words) -> str:
    return words(f"option-{option.key}", value=" / ".join(map(str, option.values)))


def table_pages(terms: Terms, words: Words) -> list[Page]:
    """What this table chose, then the game's pages that apply to it."""
    options, chosen = terms.options, _size(terms.game, terms.seats, words)
    for option in terms.offered:
        value = options[option.key]
        if option.per_seat or (option in terms.unusual and not value):
            chosen.append(f"- **{rule_label(option, value, words)}**")
        elif value != option.default and (option.recorded or option in terms.unusual):
            chosen.append(_explained(option, rule_label(option, value, words), words))
    if chosen:
        chosen.insert(0, words("rules-table-intro"))
    moot = _moot_titles(terms, words)
    rest = (page for page in _own_pages(terms.game, words) if page.title not in moot)
    return [*_spread(words("rules-title-this-table"), chosen), *rest]


def _moot_titles(terms: Terms, words: Words) -> set[str]:
    in_play = {option.key for option in terms.offered if terms.options[option.key]}
    moot = {
        "rules-paulista-5-title": "signals" not in in_play,
        "rules-argentino-4-title": "no_flor" in in_play,
    }
    return {words(key) for key, is_moot in moot.items() if is_moot}
