"""Where a manager sets the tables that a server's commands open."""

from collections.abc import Mapping
from functools import partial

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import Button, Choice, Colour, Reader, Screen, Select, heading, lines, rows
from bot.screens.terms import dropped_line, first_select, other_selects, terms_line
from bot.tables.terms import Terms
from engine.games import FAMILIES


def _command(family: str, words: Words) -> str:
    return "/" + words(f"command-{family}")


def usual_lines(usual: Mapping[str, Terms], words: Words) -> list[str]:
    return [
        words("usual-is", command=f"`{_command(family, words)}`", table=terms_line(terms, words))
        for family, terms in usual.items()
    ]


def usual_screen(
    shown: Terms, is_set: bool, lost: tuple[tuple[str, int], ...], reader: Reader
) -> Screen:
    """`shown` is the server's usual table, or if none is set the one offered to be it."""
    words, family = reader.words, shown.game.family
    id_for = partial(make_id, "usual", family)
    unset = words("usual-unset", command=f"`{_command(family, words)}`")
    state = lines(unset, f"**{terms_line(shown, words)}**")
    action = Button(words("button-usual-keep"), id_for("keep"), Colour.GREEN)
    if is_set:
        [state] = usual_lines({family: shown}, words)
        action = Button(words("button-usual-clear"), id_for("clear"))
    commands = [Choice(_command(key, words), key, key == family) for key in FAMILIES]
    return [
        lines(heading(words("button-usual")), state, dropped_line(lost, words)),
        Select(words("select-game"), make_id("usual-of"), commands),
        *first_select(shown, words, id_for),
        *other_selects(shown, words, id_for),
        *rows([action, Button(words("button-to-setup"), make_id("setup-menu"))]),
    ]
