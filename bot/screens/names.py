"""People's names, made harmless: visible, distinct, and never markup."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.languages import Words
from bot.recent import remembered
from bot.regions import characters
from bot.tables.model import Table
from cards_art import drawable

LONGEST_NAME = 32

# Letters and signs, as far as Unicode is concerned, that draw nothing.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\U0001d159")
_JOINERS = "\u200c\u200d"
_MOST_MARKS = 2
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:/@]|^[-+]|(?<=\d)\.|\.(?=\w)")
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN"))


@lru_cache(maxsize=4096)
def visible(name: str) -> str:
    """Without controls, direction overrides or towers of accents. Empty if nothing would show."""
    kept, marks = [], 0
    for letter in unicodedata.normalize("NFC", name):
        category = unicodedata.category(letter)
        marks = marks + 1 if category[0] == "M" else 0
        if letter.isspace() or letter in _BLANKS:
            kept.append(" ")
        elif (category[0] != "C" or letter in _JOINERS) and marks <= _MOST_MARKS:
            kept.append(letter)
    text = " ".join("".join(kept).split()).strip(_JOINERS + " ")[:LONGEST_NAME].strip()
    return text if any(unicodedata.category(letter)[0] in "LNPS" for letter in text) else ""


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """Safe inside Discord's markdown, where it can't ping, link or turn its neighbours round."""
    safe = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        return f"\u2068{safe}\u2069"
    return safe


def plain_name(name: str, words: Words) -> str:
    return visible(name) or words("nameless")


def text_name(name: str, words: Words) -> str:
    return escaped(plain_name(name, words))


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    taken: set[str] = set()
    found = []
    for name in names:
        unique, copy = name, 1
        while unique.casefold() in taken:
            copy += 1
            unique = f"{name} ({copy})"
        taken.add(unique.casefold())
        found.append(unique)
    return tuple(found)


class Names(NamedTuple):
    """By seat: for labels, for markdown, and for pictures."""

    plain: tuple[str, ...]
    text: tuple[str, ...]
    drawn: tuple[str, ...]


@remembered
def names_at(table: Table, words: Words) -> Names:
    given = tuple(None if seat.computer else seat.name for seat in table.seats)
    return seat_names(given, words, tuple(name for _, name in characters(table.game)))


def emblem_at(table: Table, seat: int) -> str:
    """A computer's emblem. A person has none."""
    known = characters(table.game)
    return known[seat][0] if table.seats[seat].computer and seat < len(known) else ""


@lru_cache(maxsize=2048)
def seat_names(
    given: tuple[str | None, ...], words: Words, nicknames: tuple[str, ...] = ()
) -> Names:
    """None stands for a computer, which has its seat's nickname or else a number."""
    plain, drawn = [], []
    for seat, name in enumerate(given):
        if name is None and seat < len(nicknames):
            name = words("computer-nickname", name=nicknames[seat])
        elif name is None:
            name = words("computer-name", number=given[: seat + 1].count(None))
        unnamed = words("player-name", number=seat + 1)
        plain.append(visible(name) or unnamed)
        drawn.append(drawable(plain[-1]) or unnamed)
    labels = distinct(plain)
    return Names(labels, tuple(map(escaped, labels)), distinct(drawn))
