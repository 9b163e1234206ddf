"""Keeps a panel within one phone screen, by estimating how its text and buttons will wrap.

The figures are those of the preview at 390 px, which `benchmarks.panels` measures.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.screens.message import BUTTONS_A_ROW, Block, Button, Picture, Row, Screen, Select
from cards_art.compose import shape_of

_WIDTH = 302
_HEADING = 88  # the lines that name the command and the author, and a little to spare
_TEXT, _SMALL_TEXT, _LABEL = 16, 14, 14
_LINE = 1.375
_BUTTON_LINE, _SELECT_LINE, _GAP, _PADDING, _ICON = 40, 46, 8, 24, 28
_MEDIUM, _BOLD = 1.03, 1.08
_EMS = {
    **dict.fromkeys(" \u00a0ijl.,:;'’!|·îí", 0.265),
    **dict.fromkeys("ftțIJ()-/“”", 0.355),
    "r": 0.415,
    **dict.fromkeys("cszșç?«»", 0.48),
    **dict.fromkeys("kvxyFL", 0.525),
    **dict.fromkeys("aáàâãăeéèê0123456789EST", 0.57),
    **dict.fromkeys("wmMW@%&", 0.92),
    **dict.fromkeys("\ufe0e\ufe0f\u200b\u2068\u2069", 0.0),
}
_MOMENT = re.compile(r"<t:-?\d+:R>")
_LONGEST_MOMENT = "dentro de 24 horas"
_ESCAPE = re.compile(r"\\(.)")


def estimated_height(screen: Screen) -> float:
    return _HEADING + sum(map(_height_of, screen))


def text_height(lines: Iterable[str]) -> float:
    return sum(_line_height(_MOMENT.sub(_LONGEST_MOMENT, line)) for line in lines if line)


def packed(buttons: Iterable[Button]) -> list[Block]:
    """In rows that don't wrap: as few as will do, and as even as they can be."""
    listed = list(buttons)
    if not listed:
        return []
    fewest = _wrapped(listed, BUTTONS_A_ROW)
    even = _wrapped(listed, -(-len(listed) // len(fewest))) if len(fewest) > 1 else fewest
    return [Row(row) for row in (even if len(even) == len(fewest) else fewest)]


def _height_of(block: Block) -> float:
    if isinstance(block, str):
        return text_height([block])
    if isinstance(block, Picture):
        return _WIDTH * shape_of(block.scene) + _GAP
    if isinstance(block, Row):
        return _BUTTON_LINE * len(_wrapped(block.buttons, BUTTONS_A_ROW)) - 2
    return _SELECT_LINE if isinstance(block, Select) else 0


def _wrapped(buttons: Sequence[Button], most: int) -> list[list[Button]]:
    found: list[list[Button]] = []
    used = float("inf")
    for button in buttons:
        width = _ems(button.label) * _LABEL * _MEDIUM + _PADDING + _ICON * bool(button.icon)
        used += _GAP + width
        if used > _WIDTH or len(found[-1]) == most:
            found.append([])
            used = width
        found[-1].append(button)
    return found


@lru_cache(maxsize=4096)
def _line_height(text: str) -> float:
    if "\n" in text:
        return text_height(text.splitlines())
    size = _SMALL_TEXT if text.startswith("-# ") else _TEXT
    room, count, used, bold = _WIDTH / size, 1, 0.0, False
    for word in _ESCAPE.sub(r"\1", text.removeprefix("-# ")).split(" "):
        width = _ems(word.replace("**", "")) * (_BOLD if bold or "**" in word else 1)
        bold ^= word.count("**") % 2 == 1
        if used and used + width > room:
            count, used = count + 1, 0
        broken, used = divmod(used + width, room)
        count, used = count + int(broken), used + _EMS[" "]
    return count * size * _LINE


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    def usual(letter: str) -> float:
        return 1.25 if letter >= "\u2100" else 0.7 if letter.isupper() else 0.618

    return sum(_EMS.get(letter, usual(letter)) for letter in text)
