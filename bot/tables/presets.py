"""The tables that players know by name."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from bot.tables.model import Denied
from bot.tables.terms import Terms
from engine.game import Options
from engine.games import FAMILIES
from engine.records.notation import read_number

DEALS_EACH = (1, 2, 3, 5, 10, 0)


class _Preset(NamedTuple):
    """A style with the rules that its name implies, or else only a size."""

    style: str = ""
    rules: Options = MappingProxyType({})
    rules_for_two: Options = MappingProxyType({})
    seats: int = 0

    def rules_at(self, seats: int) -> Options:
        return {**self.rules, **self.rules_for_two} if seats == 2 else self.rules


_PRESETS: Mapping[str, Mapping[str, _Preset]] = {
    "truco": {
        "paulista": _Preset("paulista"),
        "mineiro": _Preset("mineiro"),
        "mano-a-mano": _Preset(seats=2),
        "pairs": _Preset(seats=4),
        "argentino-30": _Preset("argentino", {"target": 30, "no_flor": 1}),
        "argentino-15": _Preset("argentino", {"target": 15, "no_flor": 1}),
        "uruguayo": _Preset("uruguayo", {"target": 30}),
        "gauderio": _Preset("argentino", {"target": 24, "no_flor": 0}, {"target": 18}),
    }
}
_BY_LANGUAGE = {("truco", "es"): "argentino-30"}


def _of_family(terms: Terms) -> Mapping[str, _Preset]:
    return _PRESETS.get(terms.game.family, {})


def offered(terms: Terms) -> list[str]:
    """A table for two is offered the way back to four, in the place of mano a mano."""
    needless = "mano-a-mano" if terms.seats == 2 else "pairs"
    return [key for key in _of_family(terms) if key != needless]


def name_of(terms: Terms) -> str:
    """The preset that has this style and the rules that define it. Empty if none has."""
    for key, preset in _of_family(terms).items():
        same_rules = preset.rules_at(terms.seats).items() <= terms.options.items()
        if preset.style == terms.game_key and same_rules:
            return key
    return ""


def applied(terms: Terms, key: str) -> Terms:
    """Whatever the preset leaves open stays as it was, if it still fits."""
    preset = _of_family(terms).get(key)
    if preset is None:
        raise Denied("bad-choice")
    if preset.style:
        return terms.refitted(preset.style).with_rules(preset.rules_at(terms.seats))
    resized, known_as = terms.refitted(seats=preset.seats), name_of(terms)
    return applied(resized, known_as) if known_as else resized


def for_language(family: str, language: str) -> Terms:
    """What someone who has never hosted is given."""
    plain, key = Terms.usual(FAMILIES[family][0].key), _BY_LANGUAGE.get((family, language))
    return applied(plain, key) if key else plain


def chosen(terms: Terms, setting: str, values: Sequence[str]) -> Terms:
    """The terms after a choice in one of the selects that describe a table."""
    if setting == "switches":
        return terms.with_switches(values)
    match setting, " ".join(values).split():
        case "preset", [key]:
            return applied(terms, key)
        case "style", [key]:
            return terms.refitted(key)
        case "seats", [count]:
            return terms.refitted(seats=read_number(count) or 0)
        case _, [key, value] if setting in (key, "deals"):
            return terms.with_rules({key: _number(terms, key, read_number(value))})
    raise Denied("bad-choice")


def _number(terms: Terms, key: str, picked: int | None) -> int:
    for option in terms.offered:
        listed = DEALS_EACH if option.per_seat else option.values
        if option.key == key and picked is not None and picked in listed:
            return picked * terms.seats if option.per_seat else picked
    raise Denied("bad-choice")
