"""Each region's shouts and nicknames, from `shouts/`. Like the calls, they aren't translated."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

from engine.game import AnyGame

_TRUCO_BY_PACK = {"french": "brazil", "spanish": "plate"}
_IN_A_LANGUAGE = {("argentino", "pt-BR"): "gauderio"}
_NICKNAME = "nickname-"


def region_of(game: AnyGame, language: str = "") -> str:
    usual = _TRUCO_BY_PACK[game.pack.style] if game.family == "truco" else game.family
    return _IN_A_LANGUAGE.get((game.key, language), usual)


@cache
def sayings(region: str) -> Mapping[str, tuple[str, ...]]:
    """The lines of each message. A game with no file of its own says nothing."""
    file = files("bot") / "shouts" / f"{region}.ftl"
    resource = FluentResource(file.read_text("utf-8") if file.is_file() else "")
    bundle = FluentBundle(["en"])
    bundle.add_resource(resource)
    found = {}
    for key in (entry.id.name for entry in resource.body if isinstance(entry, Message)):
        pattern = bundle.get_message(key).value
        assert pattern is not None
        found[key] = tuple(str(bundle.format_pattern(pattern)[0]).splitlines())
    return found


@cache
def characters(game: AnyGame) -> tuple[tuple[str, str], ...]:
    """Each seat's emblem and nickname, for when a computer has it. The same for every reader."""
    return tuple(
        (key.removeprefix(_NICKNAME), lines[0])
        for key, lines in sayings(region_of(game)).items()
        if key.startswith(_NICKNAME)
    )
