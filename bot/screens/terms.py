"""A table's game, size and rules: in a line, and as the selects that change them."""

from collections.abc import Callable

from bot.languages import Words
from bot.screens.message import Block, Choice, Select
from bot.tables import presets
from bot.tables.terms import Terms
from engine.game import Option

# From a setting, as `presets.chosen` takes it, to its select's id.
_IdFor = Callable[[str], str]


def rule_label(option: Option, value: int, words: Words) -> str:
    if option.per_seat:
        return words("deal-limit", count=value)
    return words(f"option-{option.key}" if value else f"option-{option.key}-off", value=value)


def differences(terms: Terms, words: Words) -> list[str]:
    """What isn't as usual. A number of deals follows the seats, so it is always told."""
    found = [] if terms.seats == terms.game.usual_seats else [words("seats", count=terms.seats)]
    options, unusual = terms.options, terms.unusual
    told = (option for option in terms.offered if option in unusual or option.per_seat)
    return found + [rule_label(option, options[option.key], words) for option in told]


def terms_line(terms: Terms, words: Words) -> str:
    return " · ".join((words(f"game-{terms.game_key}"), *differences(terms, words)))


def dropped_line(lost: tuple[tuple[str, int], ...], words: Words) -> str:
    labels = (words(f"option-{key}", value=value) for key, value in lost)
    return words("rules-dropped", rules=", ".join(labels)) if lost else ""


def _preset_select(terms: Terms, words: Words, id_for: _IdFor) -> list[Block]:
    name = presets.name_of(terms)
    choices = [
        Choice(words(f"preset-{key}"), key, key == name, words(f"preset-{key}-about"))
        for key in presets.offered(terms)
    ]
    return [Select(words("select-style"), id_for("preset"), choices)] if choices else []


def _seats_select(terms: Terms, words: Words, id_for: _IdFor) -> list[Block]:
    choices = [
        Choice(words("seats", count=count), str(count), count == terms.seats)
        for count in terms.game.seat_counts
    ]
    return [Select(words("select-seats"), id_for("seats"), choices)] if len(choices) > 1 else []


def first_select(terms: Terms, words: Words, id_for: _IdFor) -> list[Block]:
    """The one choice worth putting before everybody: the named tables, or else the size."""
    return _preset_select(terms, words, id_for) or _seats_select(terms, words, id_for)


def other_selects(terms: Terms, words: Words, id_for: _IdFor, *also: Choice) -> list[Block]:
    """All that `first_select` leaves. `also` are further switches, to go beside the rules'."""
    blocks = _seats_select(terms, words, id_for) if presets.offered(terms) else []
    options, switches = terms.options, []
    for option in terms.offered:
        key, value = option.key, options[option.key]
        if option.per_seat:
            blocks.append(_deals_select(key, value / terms.seats, words, id_for))
        elif option.numeric:
            labels = ((rule_label(option, number, words), number) for number in option.values)
            choices = [Choice(label, f"{key} {n}", n == value) for label, n in labels]
            blocks.append(Select(words(f"option-{key}-about"), id_for(key), choices))
        else:
            about = words(f"option-{key}-about")
            switches.append(Choice(words(f"option-{key}"), key, bool(value), about))
    if switches := [*switches, *also]:
        select_id = id_for("switches")
        blocks.append(Select(words("select-switches"), select_id, switches, 0, len(switches)))
    return blocks


def _deals_select(key: str, now: float, words: Words, id_for: _IdFor) -> Select:
    # For each player, because the seats may change while this menu is open.
    choices = [
        Choice(words("deals-each" if n else "deal-limit", count=n), f"{key} {n}", n == now)
        for n in presets.DEALS_EACH
    ]
    return Select(words("select-deals"), id_for("deals"), choices)
