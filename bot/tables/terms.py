"""What is played at a table: the game, the seats and the table rules, as one small value."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.tables.model import Denied, Table
from engine.game import AnyGame, Option, Options
from engine.games import FAMILIES, GAMES
from engine.options import BadOption, completed, refitted, usual_options


class RulesClash(Denied):
    """`rule` is the key of an option that can't be played with the rest of what was asked for."""

    def __init__(self, rule: str) -> None:
        super().__init__("rules-clash", rule=rule)
        self.rule = rule


class Terms(NamedTuple):
    """Make one with `usual`, `checked` or `read`. `str(terms)` is how it is stored."""

    game_key: str
    seats: int
    rules: tuple[tuple[str, int], ...] = ()  # those that aren't at their default

    @classmethod
    def usual(cls, game_key: str, seats: int | None = None) -> "Terms":
        game = GAMES[game_key]
        seats = game.usual_seats if seats is None else seats
        return cls.checked(game_key, seats, usual_options(game, seats))

    @classmethod
    def checked(cls, game_key: str, seats: int, options: Options) -> "Terms":
        if game_key not in GAMES or seats not in GAMES[game_key].seat_counts:
            raise Denied("bad-choice")
        try:
            return _terms(GAMES[game_key], seats, completed(GAMES[game_key], seats, options))
        except BadOption:
            raise Denied("bad-choice") from None

    @classmethod
    def of(cls, table: Table) -> "Terms":
        return _terms(table.game, len(table.seats), table.options)

    @classmethod
    def read(cls, text: str) -> "Terms | None":
        """None for a text that is damaged, or that names what can't be played."""
        try:
            game_key, seats, *rules = text.split()
            options = {key: int(value) for key, value in (rule.split("=") for rule in rules)}
            return cls.checked(game_key, int(seats), options)
        except (ValueError, Denied):
            return None

    def __str__(self) -> str:
        rules = (f"{key}={value}" for key, value in self.rules)
        return " ".join((self.game_key, str(self.seats), *rules))

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def options(self) -> dict[str, int]:
        """A value for each of the game's rules."""
        return {option.key: option.value_in(dict(self.rules)) for option in self.game.options}

    @property
    def offered(self) -> tuple[Option, ...]:
        return tuple(option for option in self.game.options if option.offered_at(self.seats))

    @property
    def unusual(self) -> tuple[Option, ...]:
        """The rules that make a difference here, and aren't as a new table has them."""
        options = self.options
        return tuple(o for o in self.offered if options[o.key] != o.usual_at(self.seats))

    def with_rules(self, changes: Options) -> "Terms":
        return self.checked(self.game_key, self.seats, {**self.options, **changes})

    def with_switches(self, chosen: Iterable[str]) -> "Terms":
        """The chosen switches on, and the others that are offered off."""
        off = {option.key: 0 for option in self.offered if not option.numeric}
        on = dict.fromkeys(chosen, 1)
        if any(option.numeric and option.key in on for option in self.game.options):
            raise Denied("bad-choice")
        return self.with_rules(off | on)

    def refitted(self, game_key: str = "", seats: int | None = None) -> "Terms":
        """In another style or size, with the rules that still fit."""
        game_key, seats = game_key or self.game_key, self.seats if seats is None else seats
        if game_key not in GAMES or GAMES[game_key].family != self.game.family:
            raise Denied("bad-choice")
        options, _ = refitted(self.options, self.game, self.seats, GAMES[game_key], seats)
        return self.checked(game_key, seats, options)

    def lost_in(self, other: "Terms") -> tuple[tuple[str, int], ...]:
        """The rules chosen here that have no place in the other's style or size."""
        _, lost = refitted(self.options, self.game, self.seats, other.game, other.seats)
        return tuple((key, self.options[key]) for key in lost)


def _terms(game: AnyGame, seats: int, options: Options) -> Terms:
    rules = ((o.key, o.value_in(options)) for o in game.options if o.value_in(options) != o.default)
    return Terms(game.key, seats, tuple(sorted(rules)))


def as_asked(
    usual: Terms, style: str = "", seats: int | None = None, options: Options | None = None
) -> Terms:
    """What a command names, with the rest from `usual`, or from the plain style if it names one.

    A style or a size that it leaves open gives way to the rules that it names.
    """
    named, family = options or {}, usual.game.family
    if style:
        usual = Terms.usual(usual.refitted(style).game_key)
    styles = [usual.game, *(() if style else FAMILIES[family])]
    counts = [usual.seats, *usual.game.seat_counts] if seats is None else [seats]
    if counts[0] not in usual.game.seat_counts:
        raise Denied("bad-seats", counts=", ".join(map(str, usual.game.seat_counts)))
    for game in styles:
        for count in counts:
            fitting = {option.key for option in game.options if option.fits(count)}
            if all(key in fitting for key, value in named.items() if value):
                wanted = {key: value for key, value in named.items() if key in fitting}
                return usual.refitted(game.key, count).with_rules(wanted)
    raise RulesClash(_least_offered(named, styles, counts))


def _least_offered(named: Options, styles: Sequence[AnyGame], counts: Sequence[int]) -> str:
    offers = [o.key for game in styles for o in game.options for count in counts if o.fits(count)]
    return min((key for key, value in named.items() if value), key=offers.count)


def by_family(stored: str) -> dict[str, Terms]:
    """Reads what `with_family` wrote: at most one table for each family of games."""
    return {terms.game.family: terms for terms in map(Terms.read, stored.split(";")) if terms}


def with_family(stored: str, family: str, terms: Terms | None) -> str:
    kept: Sequence[Terms | None] = list({**by_family(stored), family: terms}.values())
    return ";".join(str(each) for each in kept if each)
