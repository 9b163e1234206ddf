"""Best of three or five: the score so far, and the match that comes next."""

import hashlib
from itertools import count

from bot.tables import lobby, play
from bot.tables.model import Away, Denied, Phase, Place, Seat, Series, Table
from engine.dealing import first_dealer

LENGTHS = (1, 3, 5)


def set_length(table: Table, now: float, host: int, best_of: int) -> Table:
    if best_of not in LENGTHS:
        raise Denied("bad-choice")
    return lobby.configure(table, now, host, series=Series(best_of, lobby.new_seed()))


def played_again(table: Table) -> bool:
    """Whether a stand-in called early has lost it, with no partner there to answer for that."""
    seats = table.seats
    return table.phase is Phase.FINISHED and any(
        seats[seat].away is Away.CALLED
        and not table.won(seat)
        and not any(seats[ally].present for ally in table.allies(seat))
        for seat in table.people
    )


def _winning_sides(table: Table) -> set[int]:
    """A computer wins nothing for partners who gave up."""
    if table.phase is not Phase.FINISHED or table.voided or played_again(table):
        return set()
    with_people = set(map(table.side_of, table.people))
    return {
        table.side_of(seat)
        for seat, sitter in enumerate(table.seats)
        if table.won(seat) and (sitter.person or table.side_of(seat) not in with_people)
    }


def score(table: Table) -> tuple[int, ...]:
    """Each side's wins, with this match's once it has finished."""
    won = _winning_sides(table)
    before = table.series.wins or (0,) * table.game.sides(len(table.seats))
    return tuple(wins + (side in won) for side, wins in enumerate(before))


def played_out(table: Table) -> bool:
    """With more than two sides, the last match can come before anyone has a majority."""
    series = table.series
    return _next_number(table) > series.best_of or max(score(table)) > series.best_of // 2


def _next_number(table: Table) -> int:
    return table.series.number + (table.series.best_of == 1 or not played_again(table))


def _has_left(seat: Seat) -> bool:
    return seat.gone or (seat.user or 0) < 0


def leavers(table: Table) -> tuple[int, ...]:
    return tuple(seat for seat in table.people if _has_left(table.seats[seat]))


def _staying_sides(table: Table) -> set[int]:
    return set(map(table.side_of, set(table.people) - set(leavers(table))))


def won_by_staying(table: Table) -> int | None:
    """The side that takes a series which has stopped. Computers must still be behind it."""
    wins, sides = score(table), set(map(table.side_of, table.people))
    computers = max((won for side, won in enumerate(wins) if side not in sides), default=0)
    stayed_and_won = _staying_sides(table) & _winning_sides(table)
    return next((side for side in stayed_and_won if wins[side] > computers), None)


def goes_on(table: Table) -> bool:
    """After a finished match. Nobody is left to play on alone against a rival's stand-in."""
    if table.phase is not Phase.FINISHED or table.voided or played_out(table):
        return False
    sides = set(map(table.side_of, table.people))
    return len(_staying_sides(table)) >= min(len(sides), 2)


def next_is_owed(table: Table) -> bool:
    return not table.series.followed and goes_on(table)


def _derived(table: Table, *parts: object) -> str:
    text = " ".join(map(str, (table.series.secret, table.id, *parts)))
    return hashlib.sha256(text.encode()).hexdigest()


def next_id(table: Table) -> str:
    """The same whoever asks, and after a crash, so that the primary key lets it open once."""
    return _derived(table, "id")[:12]


def _next_dealer(table: Table) -> int:
    return (table.dealer + 1) % len(table.seats)


def next_seed(table: Table) -> str:
    """An open record's first dealer follows from its seed, so this is one that passes the lead."""
    seeds = (_derived(table, "seed", attempt) for attempt in count())

    def fits(seed: str) -> bool:
        shuffle = play.shuffle_of(table._replace(seed=seed, cuts=()))
        return first_dealer(len(table.seats), shuffle) == _next_dealer(table)

    return next(filter(fits, seeds) if table.open_record else seeds)


def _again(seat: Seat) -> Seat:
    if seat.person and not _has_left(seat):
        return Seat.of(seat.sitter)
    return Seat(computer=True)


def next_match(table: Table, now: float) -> Table:
    """Already dealt, in the same place. A computer has the seat of anyone who has left."""
    seats, place = tuple(map(_again, table.seats)), table.place
    users = [seat.user for seat in seats if seat.user]
    host = table.host if table.host in users else users[0]
    series = table.series._replace(
        number=_next_number(table), wins=score(table), follows=table.id, followed=False
    )
    seated = Table(
        next_id(table),
        table.guild,
        table.game_key,
        host,
        seats,
        table.options,
        next_seed(table),
        Place(place.channel, parent=place.parent),
        pace=table.pace,
        level=table.level,
        open_record=table.open_record,
        dealer=_next_dealer(table),
        series=series,
        afar=table.afar,
    )
    return play.start(seated, now, host, table.mode)


def mark_followed(table: Table, _now: float) -> Table:
    if table.series.followed:
        return table
    return table.revised(series=table.series._replace(followed=True), amended=True)
