"""A table before its first deal."""

import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from bot.tables import _seating, consent, presets
from bot.tables.model import Cut, Denied, Ending, Person, Phase, Place, Seat, Series, Table
from bot.tables.terms import Terms
from engine.seats import put

LONGEST_CUT = 32
DEALS_EACH = presets.DEALS_EACH


def new_seed() -> str:
    return secrets.token_hex(32)


def open_lobby(game_key: str, host: Person, guild: int, place: Place, now: float) -> Table:
    return open_lobby_on(Terms.usual(game_key), host, guild, place, now)


def open_lobby_on(terms: Terms, host: Person, guild: int, place: Place, now: float) -> Table:
    return Table(
        secrets.token_hex(6),
        guild,
        terms.game_key,
        host.id,
        (Seat.of(host), *[Seat()] * (terms.seats - 1)),
        terms.options,
        new_seed(),
        place,
        revision=1,
        changed_at=now,
    )


def rematch_of(old: Table, fresh: Table, *, new_teams: bool) -> Table:
    """`fresh`, a lobby that holds only its host, with the settings and the players of `old`."""

    def again(seat: Seat) -> Seat:
        if seat.user == fresh.host:
            return fresh.seats[0]
        if seat.user is not None and seat.user > 0:
            return Seat(seat.user, seat.name, held=True, invited=True)
        return Seat(computer=seat.computer)

    seats = tuple(map(again, old.seats))
    if new_teams and old.allies(0):
        seats = _seating.in_new_teams(seats)
    return fresh._replace(
        seats=seats,
        options=old.options,
        pace=old.pace,
        level=old.level,
        open_record=old.open_record,
        series=Series(old.series.best_of, new_seed() if old.series.secret else ""),
        seated_before=tuple(max(seat.user or 0, 0) for seat in old.seats),
    )


def link_rematch(table: Table, _now: float, lobby_id: str) -> Table:
    return table._replace(rematch=lobby_id)


def require_host(table: Table, user: int) -> None:
    table.require(Phase.LOBBY)
    if user != table.host:
        raise Denied("host-only")


def _changed(table: Table, now: float, **changes: Any) -> Table:
    return table.revised(changed_at=now, **changes)


def _first(table: Table, *seats: Seat) -> int:
    """The first seat equal to one of these, trying them in order."""
    for seat in seats:
        if seat in table.seats:
            return table.seats.index(seat)
    raise Denied("table-full")


def _place_of(table: Table, user: int) -> int | None:
    return next((number for number, seat in enumerate(table.seats) if seat.user == user), None)


def has_room_for(table: Table, user: int) -> bool:
    room = Seat() in table.seats or _place_of(table, user) is not None
    return room and table.seat_of(user) is None


def join(table: Table, now: float, person: Person) -> Table:
    table.require(Phase.LOBBY)
    if table.seat_of(person.id) is not None:
        raise Denied("already-seated")
    number = _place_of(table, person.id)
    if number is None:
        number = _first(table, Seat())
    return _changed(table, now, seats=put(table.seats, number, Seat.of(person)))


def leave(table: Table, now: float, user: int) -> Table:
    """Also gives up a held seat."""
    table.require(Phase.LOBBY)
    number = _place_of(table, user)
    if number is None:
        raise Denied("not-seated")
    return _vacate(table, now, number)


def _vacate(table: Table, now: float, number: int) -> Table:
    user = table.seats[number].user
    cuts = tuple(cut for cut in table.cuts if cut.user != user)
    table = _changed(table, now, seats=put(table.seats, number, Seat()), cuts=cuts)
    if not table.people:
        return table._replace(host=0, phase=Phase.CLOSED, ending=Ending.CANCELLED)
    if user != table.host:
        return table
    following = next((seat for seat in table.people if seat > number), table.people[0])
    return table._replace(host=table.seats[following].user or 0)


def occupant(table: Table, number: int) -> str:
    """Names a seat and who is in it, so that a menu drawn earlier can't hit someone else."""
    seat = table.seats[number]
    return f"{number}-{'computer' if seat.computer else seat.user or 'empty'}"


def _find_occupant(table: Table, wanted: str) -> int:
    for number, seat in enumerate(table.seats):
        if occupant(table, number) == wanted and seat.user != table.host:
            return number
    raise Denied("seats-changed")


def remove(table: Table, now: float, host: int, wanted: str) -> Table:
    require_host(table, host)
    return _vacate(table, now, _find_occupant(table, wanted))


def pick_partner(table: Table, now: float, host: int, wanted: str) -> Table:
    return pick_partners(table, now, host, [wanted])


def pick_partners(table: Table, now: float, host: int, wanted: Sequence[str]) -> Table:
    require_host(table, host)
    chosen = [_find_occupant(table, each) for each in wanted]
    allies = table.allies(table.own_seat(host))
    if not 0 < len(chosen) <= len(allies):
        raise Denied("bad-choice")
    return _changed(table, now, seats=_seating.with_partners(table.seats, allies, chosen))


def add_computer(table: Table, now: float, host: int) -> Table:
    require_host(table, host)
    return _changed(table, now, seats=put(table.seats, _first(table, Seat()), Seat(computer=True)))


def invite(table: Table, now: float, host: int, guests: Iterable[Person]) -> Table:
    require_host(table, host)
    newcomers = {guest.id: guest for guest in guests if _place_of(table, guest.id) is None}
    room = sum(seat.user is None for seat in table.seats)
    if 0 < room < len(newcomers):
        raise Denied("too-many-guests", count=room)
    for guest in newcomers.values():
        number = _first(table, Seat(), Seat(computer=True))
        held = Seat(guest.id, guest.name, held=True, invited=True)
        table = _changed(table, now, seats=put(table.seats, number, held))
    return table


def cancel(table: Table, now: float, host: int) -> Table:
    require_host(table, host)
    return _changed(table, now, phase=Phase.CLOSED, ending=Ending.CANCELLED)


def configure(table: Table, now: float, host: int, **settings: Any) -> Table:
    """Seated guests must then agree, if the game or the pace is no longer what they sat down to."""
    require_host(table, host)
    return _changed(consent.noted(table), now, **settings)


def _on_terms(table: Table, terms: Terms) -> Table:
    in_teams = all(map(table.game.in_teams_for, (len(table.seats), terms.seats)))
    return table._replace(
        game_key=terms.game_key,
        seats=_seating.resized(table.seats, terms.seats, in_teams=in_teams),
        options=terms.options,
        dropped_rules=Terms.of(table).lost_in(terms),
    )


def choose(table: Table, now: float, host: int, setting: str, values: Sequence[str]) -> Table:
    """Changes the game, the size or a rule. `presets.chosen` says what may be chosen."""
    table = configure(table, now, host)
    return _on_terms(table, presets.chosen(Terms.of(table), setting, values))


def set_style(table: Table, now: float, host: int, game_key: str) -> Table:
    return choose(table, now, host, "style", [game_key])


def set_switches(table: Table, now: float, host: int, chosen: Sequence[str]) -> Table:
    """Turns on the chosen options, `open_record` among them, and the other switches off."""
    table = choose(table, now, host, "switches", [key for key in chosen if key != "open_record"])
    if table.open_record == ("open_record" in chosen):
        return table
    return table._replace(open_record=not table.open_record, seed=new_seed(), cuts=())


def set_deals(table: Table, now: float, host: int, key: str, each: int) -> Table:
    return choose(table, now, host, "deals", [f"{key} {each}"])


def resize(table: Table, now: float, host: int, count: int) -> Table:
    return choose(table, now, host, "seats", [str(count)])


def could_be_for_two(table: Table) -> bool:
    """Whether two people sit at a table for four, with no computer seated on purpose."""
    two_of_four = (len(table.people), len(table.seats)) == (2, 4)
    by_default = not any(seat.computer for seat in table.seats)
    return two_of_four and by_default and 2 in table.game.seat_counts


def for_two(table: Table) -> Table:
    """The two people face each other, and seats that were held are given up."""
    if not could_be_for_two(table):
        raise Denied("no-longer-two")
    seated = tuple(seat if seat.person else Seat() for seat in table.seats)
    return _on_terms(table._replace(seats=seated), Terms.of(table).refitted(seats=2))


def cut(table: Table, now: float, user: int, typed: str) -> Table:
    table.require(Phase.LOBBY)
    table.own_seat(user)
    if not table.open_record:
        raise Denied("no-cutting")
    word = unicodedata.normalize("NFC", typed.strip())
    # Letters and digits only, so that the word that the lobby shows is the word that is used.
    if not (word.isalnum() and len(word) <= LONGEST_CUT):
        raise Denied("bad-cut", limit=LONGEST_CUT)
    others = tuple(cut for cut in table.cuts if cut.user != user)
    return _changed(table, now, cuts=(*others, Cut(user, word)))
