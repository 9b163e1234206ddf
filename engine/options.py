"""Checking, completing and refitting a table's rules, from the game's declarations."""

from enum import StrEnum

from engine.game import AnyGame, Options


class Misfit(StrEnum):
    UNKNOWN = "unknown"  # the game has no such rule
    VALUE = "value"
    SEATS = "seats"


class BadOption(ValueError):
    def __init__(self, misfit: Misfit, key: str) -> None:
        super().__init__(f"{key}: {misfit}")
        self.misfit = misfit
        self.key = key


def completed(game: AnyGame, seats: int, options: Options) -> dict[str, int]:
    """A value for every rule of the game, or BadOption for the first that can't be played."""
    declared = {option.key: option for option in game.options}
    for key, value in options.items():
        if key not in declared:
            raise BadOption(Misfit.UNKNOWN, key)
        if not declared[key].allows(value):
            raise BadOption(Misfit.VALUE, key)
        if value != declared[key].default and not declared[key].fits(seats):
            raise BadOption(Misfit.SEATS, key)
    return {key: option.value_in(options) for key, option in declared.items()}


def usual_options(game: AnyGame, seats: int) -> dict[str, int]:
    """What a new table starts with."""
    return {option.key: option.usual_at(seats) for option in game.options}


def refitted(
    options: Options, old: AnyGame, old_seats: int, game: AnyGame, seats: int
) -> tuple[dict[str, int], tuple[str, ...]]:
    """The rules after a change of style or size, and the keys of the choices that were lost."""
    kept, lost = usual_options(game, seats), []
    fitting = {option.key: option for option in game.options if option.fits(seats)}
    for option in old.options:
        value = option.value_in(options)
        if value == option.usual_at(old_seats):
            continue
        if option.per_seat and value:
            value = max(1, value * seats // old_seats)
        if option.key in fitting and fitting[option.key].allows(value):
            kept[option.key] = value
        elif value:
            lost.append(option.key)
    return kept, tuple(lost)
