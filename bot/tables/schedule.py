"""What happens to a table next if nobody does anything, and when."""

from enum import Enum, auto
from typing import NamedTuple

from bot.recent import remembered
from bot.tables import gathering, series
from bot.tables.latecomers import kept_seat
from bot.tables.model import Away, Pace, Phase, Table
from bot.tables.play import move_seed
from bot.tables.turns import awaited
from engine.events import Kind
from engine.moves import Move

MINUTE, DAY = 60, 24 * 60 * 60

TURN = {Pace.LIVE: 90, Pace.CASUAL: 10 * MINUTE, Pace.RELAXED: DAY}
SHORT_TURN = {Pace.LIVE: MINUTE, Pace.CASUAL: 3 * MINUTE, Pace.RELAXED: DAY // 6}
ALERT_AFTER = {Pace.LIVE: 40, Pace.CASUAL: MINUTE, Pace.RELAXED: 2 * MINUTE}
COMPUTER_PAUSE = 1.5
LONG_PAUSE = 3
AUTOPLAY_PAUSE = (2, 6)
NEXT_DEAL_AFTER = 30
NEXT_MATCH_AFTER = 30
LOBBY_LIFE = DAY
PAUSE_LIFE = DAY
UNREACHABLE_LIFE = 30 * DAY

# The next move would clear these from view.
_WORTH_A_LOOK = frozenset(
    (
        Kind.WON_ROUND,
        Kind.TIED,
        Kind.TOOK,
        Kind.WON_POT,
        Kind.MELDED,
        Kind.SCORED,
        Kind.FLOR,
        Kind.DUEL,
    )
)
LAST_CALL_BEFORE = DAY // 4
# The causes of the notices to someone who is away. A turn alert's is the start of the turn.
STOOD_IN, LAST_CALL = -1, -2


class Chore(Enum):
    EXPIRE = auto()
    ABANDON = auto()
    FORFEIT = auto()
    DEAL = auto()
    MOVE = auto()
    ALERT = auto()
    TIME_OUT = auto()
    RUN_OUT = auto()  # the own clock of someone on whom the stand-in was called early
    START = auto()
    NEXT_MATCH = auto()


class Due(NamedTuple):
    at: float
    chore: Chore


@remembered
def next_due(table: Table) -> Due | None:
    due = _next_in_play(table)
    called = [runs_out_at(table, s) for s in table.people if table.seats[s].away is Away.CALLED]
    if due and called and table.place.lost_at is None and min(called) <= due.at:
        return Due(min(called), Chore.RUN_OUT)
    return due


def runs_out_at(table: Table, seat: int) -> float:
    """For a seat on which the stand-in was called. Released tables didn't store it."""
    sitter = table.seats[seat]
    return sitter.runs_out_at or sitter.away_since + TURN[table.pace]


def _turn_ends(table: Table) -> float:
    lapsed = all(table.seats[seat].lapsed for seat in awaited(table))
    return table.waiting_since + (SHORT_TURN if lapsed else TURN)[table.pace]


def _next_in_play(table: Table) -> Due | None:
    if table.phase is Phase.LOBBY:
        if gathering.is_ready(table):
            return Due(table.changed_at, Chore.START)
        life = LOBBY_LIFE if table.place.lost_at is None else UNREACHABLE_LIFE
        return Due(table.changed_at + life, Chore.EXPIRE)
    if series.next_is_owed(table):
        return Due(table.changed_at + NEXT_MATCH_AFTER, Chore.NEXT_MATCH)
    if table.phase is not Phase.PLAYING:
        return None
    due = None if table.paused else _by_itself(table)
    if due:
        return due
    if table.private:
        return Due(table.changed_at + UNREACHABLE_LIFE, Chore.ABANDON)
    if table.place.lost_at is not None:
        return Due(max(table.place.lost_at, table.changed_at) + UNREACHABLE_LIFE, Chore.ABANDON)
    if table.paused and not table.alerted:
        return Due(table.changed_at + PAUSE_LIFE - LAST_CALL_BEFORE, Chore.ALERT)
    if table.paused:
        return Due(table.changed_at + PAUSE_LIFE, Chore.FORFEIT)
    if not table.alerted:
        return Due(table.waiting_since + ALERT_AFTER[table.pace], Chore.ALERT)
    return Due(_turn_ends(table), Chore.TIME_OUT)


def _by_itself(table: Table) -> Due | None:
    if table.match.needs_deal:
        if table.private:
            return None
        return Due(table.changed_at + NEXT_DEAL_AFTER, Chore.DEAL)
    if not awaited(table):
        return Due(table.changed_at + _pause(table), Chore.MOVE)
    if only_move(table):
        shortest, longest = AUTOPLAY_PAUSE
        share = move_seed(table) % 1000 / 1000
        return Due(table.changed_at + shortest + share * (longest - shortest), Chore.MOVE)
    return None


def _pause(table: Table) -> float:
    """Before a move that nobody taps. It depends on nothing hidden."""
    if all(seat.instant for seat in table.seats if seat.present):
        return 0
    return LONG_PAUSE if table.match.state.events[-1].kind in _WORTH_A_LOOK else COMPUTER_PAUSE


def moves_on_at_once(table: Table) -> bool:
    due = next_due(table)
    return due is not None and due.chore is Chore.MOVE and due.at <= table.changed_at


def only_move(table: Table) -> Move | None:
    """The awaited seat's move, if it needs no thought and may be made for them."""
    match = table.match
    seat = match.waiting[0]
    forced = table.game.forced(match.state)
    if forced or not (table.seats[seat].present and table.seats[seat].autoplay):
        return forced
    legal = table.game.legal(match.state, seat)
    # A move listed without its details, like a split, is still a choice.
    complete = len(legal) == 1 and table.game.refusal(match.state, seat, legal[0]) is None
    return legal[0] if complete else None


@remembered
def deadline(table: Table) -> float | None:
    """When the people being waited for run out of time."""
    if table.private or table.place.lost_at is not None or not awaited(table):
        return None
    return _turn_ends(table)


def forfeit_at(table: Table) -> float | None:
    """When a table that everybody has left will close."""
    if table.private or table.place.lost_at is not None or not table.paused:
        return None
    return table.changed_at + PAUSE_LIFE


def alert(table: Table, now: float) -> Table:
    """However late a last call comes, there is time to answer it."""
    if table.paused:
        called_at = now + LAST_CALL_BEFORE - PAUSE_LIFE
        table = table._replace(changed_at=max(table.changed_at, called_at))
    return table._replace(alerted=True)


def _owed_to_the_absent(table: Table) -> set[tuple[int, float]]:
    if table.phase is not Phase.PLAYING:
        return set()
    absent = [s.user for s in table.seats if s.away in (Away.TIMED_OUT, Away.CALLED)]
    causes = (STOOD_IN, LAST_CALL) if table.paused and table.alerted else (STOOD_IN,)
    return {(user, cause) for user in absent if user and user > 0 for cause in causes}


def wanted_notices(table: Table) -> set[tuple[int, float]]:
    """Who should have a mention up now, each with a cause that tells it from their last."""
    if table.place.channel is None or table.place.lost_at is not None:
        return set()
    if table.phase is Phase.LOBBY:
        return {(seat.user, 0) for seat in table.seats if seat.invited and seat.user}
    users = (table.seats[seat].user for seat in awaited(table) if table.alerted)
    expected = (seat.kept_for for seat in table.seats if seat.invited and seat.kept_for)
    return (
        {(user, table.waiting_since) for user in users if user}
        | {(user, 0) for user in expected if kept_seat(table, user) is not None}
        | _owed_to_the_absent(table)
    )


def untidy(table: Table) -> bool:
    """Where a table is out of reach, its notices are left as they are until it is back."""
    if table.place.lost_at is not None:
        return False
    return wanted_notices(table) != {(n.user, n.cause) for n in table.place.notices}
