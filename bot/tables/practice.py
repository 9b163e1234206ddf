"""Practice in private: it has a panel and no public table, and no clock runs against its player."""

from collections.abc import Sequence

from bot.tables import lobby, play
from bot.tables.model import Mode, Person, Phase, Place, Seat, Table
from engine.match import Entry, Match
from engine.seats import put


def open_practice(game_key: str, person: Person, guild: int, now: float) -> Table:
    """A first match, against the easy computers."""
    table = lobby.open_lobby(game_key, person, guild, Place(), now)._replace(level="easy")
    return play.start(table, now, person.id, Mode.PRACTICE)


def resumed(old: Table, person: Person, guild: int, log: Sequence[Entry], now: float) -> Table:
    """The person's seat at `old`, with computers in the others, where this log ends."""
    seat = old.own_seat(person.id)
    match = Match.start(old.game, old.setup, log)
    sitter = Seat.of(person)._replace(
        seen=len(match.history),
        moved_at=now,
        # The decision may have been an answer for a computer partner.
        answers_calls=person.answers_calls or seat not in match.waiting,
    )
    return lobby.open_lobby(old.game_key, person, guild, Place(), now)._replace(
        seats=put((Seat(computer=True),) * len(old.seats), seat, sitter),
        options=old.options,
        level=old.level,
        dealer=old.dealer,
        mode=Mode.PRACTICE,
        phase=Phase.PLAYING,
        waiting_since=now,
        started=match,
    )
