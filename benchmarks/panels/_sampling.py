"""Panels from seeded matches, at every seat count and in every language."""

from collections.abc import Iterator, Mapping
from itertools import islice, product
from random import Random
from typing import NamedTuple

from bot.languages import LANGUAGES, words_in
from bot.screens._height import estimated_height
from bot.screens.games import SCREENS
from bot.screens.message import Reader, Screen
from bot.screens.panel import panel_screen
from bot.tables import endings
from bot.tables.model import (
    Away,
    Ending,
    Mode,
    Pace,
    Phase,
    Place,
    RatingChange,
    Seat,
    Series,
    Table,
)
from bot.tables.turns import awaited, player_view
from engine.coach import Hint, Reason, Why
from engine.game import AnyGame, Options, Setup
from engine.moves import Moves
from engine.options import usual_options
from engine.selfplay import positions
from engine.tricks.toruro import SPLIT

_NAMES = (
    "Maria da Conceição Albuquerque J",
    *("João", "Lucía", "Ștefan cel Mare", "Amina", "Mateo", "Ioana", "Yassine", "Bia", "Tomás"),
)
_LONGEST_MATCH = 400  # moves: random bidders may never finish


class Panel(NamedTuple):
    about: str
    screen: Screen
    estimate: float


def panels(game: AnyGame, seed: int, icons: Mapping[str, int]) -> Iterator[Panel]:
    """At each position, the panel of an awaited player and of one other, as they might meet it."""
    random = Random(seed)
    for seats, every_rule in product(game.seat_counts, (False, True)):
        for table in _tables(game, seats, every_rule, random):
            for seat in {*awaited(table)[:1], random.choice(table.people)}:
                language = random.choice(LANGUAGES)
                legal = player_view(table, seat).legal
                armed = [move for move in legal if SCREENS[game.key].asks_twice(move)]
                screen = panel_screen(
                    table,
                    seat,
                    Reader(words_in(language), icons=icons),
                    0,
                    recap=random.random() < 0.3,
                    armed=random.choice([None, None, *armed]),
                    hint=_any_hint(table, legal, random),
                )
                yield Panel(
                    f"{game.key}, {seats} seats, {language}", screen, estimated_height(screen)
                )


def _any_hint(table: Table, legal: Moves, random: Random) -> Hint | None:
    """Real hints would take minutes to work out, and only their length matters here."""
    if table.mode is not Mode.PRACTICE or not legal or SPLIT in legal or random.random() < 0.3:
        return None
    game, other = table.game, random.choice(legal)
    reason = Reason(random.choice(list(Why)), 33, game.pack.cards[-1], game.pack.suits[2], 85, 12)
    return Hint(random.choice(legal), reason, other if game.family == "truco" else None, 3)


def _tables(game: AnyGame, seats: int, every_rule: bool, random: Random) -> Iterator[Table]:
    options = _every_rule(game, seats) if every_rule else usual_options(game, seats)
    # Players who move at random make the rare calls that careful ones never do.
    levels = [random.choice(("random", "easy", "easy")) for _ in range(seats)]
    played = positions(game, Setup(seats, options), levels, random.getrandbits(32))
    people = tuple(Seat(user, name) for user, name in enumerate(_NAMES[:seats], 1))
    table = Table("0" * 12, 1, game.key, 1, people, options, "", Place(1), 1234)
    for match in islice(played, _LONGEST_MATCH):
        sitting = _seated(table._replace(phase=Phase.PLAYING, started=match), random)
        if match.over:
            changes = tuple(RatingChange(seat, 1000, 1034) for seat in sitting.people)
            sitting = endings.finish(sitting, Ending.PLAYED)._replace(ratings=changes)
        yield sitting


def _every_rule(game: AnyGame, seats: int) -> Options:
    offered = (option for option in game.options if option.offered_at(seats))
    return {o.key: 3 if o.per_seat else max(o.values or (1,)) for o in offered}


def _seated(table: Table, random: Random) -> Table:
    """Among people, or alone in practice, or with somebody away and a vote under way.

    A third are in a series.
    """
    seen = random.randrange(len(table.match.history) + 1)
    table = table._replace(seats=tuple(seat._replace(seen=seen) for seat in table.seats))
    if seen % 3 == 0:
        wins = (2, 1, *[0] * (table.game.sides(len(table.seats)) - 2))
        table = table._replace(series=Series(5, number=4, wins=wins))
    lot, seat = random.random(), random.randrange(len(table.seats))
    if lot < 0.4:
        alone = (s if n == seat else Seat(computer=True) for n, s in enumerate(table.seats))
        return table._replace(seats=tuple(alone), mode=Mode.PRACTICE)
    if lot < 0.5:
        voting = table._replace(proposed_pace=Pace.CASUAL, pace_votes=(0,))
        return voting.with_seat(seat, away=Away.TIMED_OUT)
    return table
