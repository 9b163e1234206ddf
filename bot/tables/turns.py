"""Who a table is waiting for, and what each of them may do."""

from dataclasses import replace

from bot.recent import remembered
from bot.tables.model import Phase, Seat, Table
from engine.game import View
from engine.moves import Moves


@remembered
def awaited(table: Table) -> tuple[int, ...]:
    """The seats of the people whose move is needed. Empty when a computer or nobody is next."""
    if table.phase is not Phase.PLAYING:
        return ()
    match = table.match
    if not match.waiting or table.game.forced(match.state):
        return ()
    people = tuple(seat for seat in match.waiting if table.seats[seat].present)
    if people or not table.game.partner_answers(match.state):
        return people
    allies = (a for a in table.allies(match.waiting[0]) if table.game.in_the_hand(match.state, a))
    return tuple(ally for ally in allies if _leads(table.seats[ally]))


def _leads(sitter: Seat) -> bool:
    # `answers_calls` is off in everything stored before it became the default.
    return sitter.present and (sitter.answers_calls or not sitter.partner_decides)


def with_wait_counted(table: Table, before: Table, now: float) -> Table:
    """As the turn of `before` ends. A tournament must know who used up a tie's time."""
    seats = awaited(before) if before.event and before.place.lost_at is None else ()
    if not seats:
        return table
    waited = table.seats[seats[0]].waited_for + round(max(0, now - before.waiting_since))
    return table.with_seat(seats[0], waited_for=waited)


def answers_for_partner(table: Table, seat: int) -> Moves:
    if seat in table.match.waiting or seat not in awaited(table):
        return ()
    return table.game.partner_answers(table.match.state)


def player_view(table: Table, seat: int) -> View:
    """The seat's view, with just the moves that its person can make now."""
    view = table.match.view(seat)
    if table.phase is not Phase.PLAYING or not table.seats[seat].present:
        return replace(view, legal=())
    extra = answers_for_partner(table, seat)
    return replace(view, legal=extra + view.legal) if extra else view


def computer_view(table: Table, seat: int) -> View:
    """Neither a stand-in nor a person's partner at Truco starts a bet that decides the match."""
    match = table.match
    view = match.view(seat)
    # In Touti that would forbid every bid near the end, and a bid can't be left to a partner.
    led = table.game.family == "truco" and any(table.seats[a].person for a in table.allies(seat))
    if table.seats[seat].computer and not led:
        return view
    calm = (move for move in view.legal if not table.game.decides_match(match.state, seat, move))
    return replace(view, legal=tuple(calm))


def level_of(table: Table, seat: int) -> str:
    if any(table.seats[ally].person for ally in table.allies(seat)):
        return "hard"
    return table.level if table.seats[seat].computer else "medium"
