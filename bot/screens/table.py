"""The public table, and the lines about the state of play that panels share with it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.recent import remembered
from bot.screens._gathering_buttons import seat_buttons
from bot.screens.finding import link_to
from bot.screens.gathering import challenge_screen
from bot.screens.ids import make_id
from bot.screens.lobby import lobby_screen
from bot.screens.message import (
    TEXT_LIMIT,
    Block,
    Button,
    Colour,
    Reader,
    Screen,
    heading,
    last_within,
    lines,
    moment,
    rows,
    small,
    text_length,
)
from bot.screens.news import news_lines as news_lines
from bot.screens.position import Position, title_of
from bot.screens.result import closed_screen, result_screen
from bot.screens.series import standing_line
from bot.screens.telling import Telling
from bot.tables import absence, schedule
from bot.tables.model import Away, Phase, Table
from bot.tables.turns import awaited
from engine.events import Kind
from engine.game import View
from engine.moves import PASS

_RECENT = 3
_MARGIN = 100
_DEALING = (Kind.DEALT, Kind.TURNED)


def table_screen(table: Table, reader: Reader, lag: float) -> Screen:
    """`lag` turns a time on the table clock into wall time."""
    if table.phase is Phase.LOBBY:
        return lobby_screen(table, reader, lag)
    if table.phase is Phase.CLOSED:
        return closed_screen(table, reader)
    if table.phase is Phase.FINISHED:
        return result_screen(table, reader)
    words, match = reader.words, table.match
    position = position_of(table, _spectators_view(table), reader)
    if len(table.people) == 1 and not table.watched:
        return _unwatched_screen(position, lag)
    top = position.blocks()
    status = [*status_lines(position, lag), standing_line(table, None, words)]
    buttons = [Button(words("button-my-hand"), make_id("hand", table.id), Colour.BLUE)]
    if match.needs_deal:
        buttons.append(next_hand_button(table, reader))
    elif match.previous:
        buttons.append(Button(words("button-last-hand"), make_id("summary", table.id)))
    if any(seat.away not in (None, Away.RESIGNED) for seat in table.seats):
        buttons.append(back_button(table, reader))
    buttons += [rules_button(table, reader), *seat_buttons(table, words)]
    news = fitted(news_before_the_call(position), top, status)
    return [*top, lines(*news, *status), *rows(buttons)]


def _unwatched_screen(position: Position, lag: float) -> Screen:
    """Someone who plays alone has the table in their panel, and needs no second one."""
    table, reader, words = position.table, position.reader, position.reader.words
    playing = words("alone-playing", name=position.telling.people(table.people))
    told = turn_line(position, lag) if table.paused else playing
    buttons = [
        Button(words("button-my-hand"), make_id("hand", table.id), Colour.BLUE),
        back_button(table, reader)
        if table.paused
        else Button(words("button-watch"), make_id("watch", table.id)),
        *seat_buttons(table, words),
    ]
    return [lines(f"**{title_of(table, reader)}**", told), *rows(buttons)]


@remembered
def _spectators_view(table: Table) -> View:
    return table.match.view(None)


def position_of(table: Table, view: View, reader: Reader) -> Position:
    """`view` is of the table as it is now."""
    banner = reader.words("banner-paused") if table.paused else ""
    return Position(table, view, reader, banner=banner, public=_spectators_view(table))


def next_hand_button(table: Table, reader: Reader) -> Button:
    button_id = make_id("next", table.id, table.match.deals)
    return Button(reader.words("button-next-hand"), button_id, Colour.GREEN)


def back_button(table: Table, reader: Reader) -> Button:
    return Button(reader.words("button-back"), make_id("back", table.id), Colour.GREEN)


def rules_button(table: Table, reader: Reader) -> Button:
    return Button(reader.words("button-rules"), make_id("rules", table.game_key, table.id))


def fitted(news: Sequence[str], top: Sequence[Block], rest: Sequence[str]) -> Sequence[str]:
    """The latest news that leaves room for everything else in the message."""
    used = sum(text_length(part) + 1 for part in (*top, *rest) if isinstance(part, str))
    return last_within(TEXT_LIMIT - _MARGIN - used, news)


@remembered
def _news(view: View, telling: Telling, text_only: bool) -> Sequence[str]:
    if view.events[-1].kind is Kind.CALLED:
        view = replace(view, events=view.events[:-1])
    news = news_lines(view, telling)
    if not text_only and any(e.kind is Kind.PLAYED for e in view.events):
        dealt = [small(telling.event(e)) for e in view.events if e.kind in _DEALING]
        news = [line for line in news if line not in dealt]
    return news


def news_before_the_call(position: Position) -> list[str]:
    """The question tells of an open call, and the picture of the deal once play has begun."""
    view, shout = position.public or position.view, position.shout_in_text()
    news = _news(view, position.telling, position.reader.text_only)
    # The oldest line is the first to go, and a deal's arithmetic matters more than a shout.
    return [*shout, *news] if view.deal_over else [*news, *shout]


def status_lines(position: Position, lag: float) -> list[str]:
    question = position.screen.status(position.view, position.telling)
    return [*question, turn_line(position, lag), *notice_lines(position)]


def notice_lines(position: Position) -> list[str]:
    """Who is away, and what is being voted on."""
    table, telling, words = position.table, position.telling, position.reader.words
    found = []
    absent = [s for s in table.people if table.seats[s].away in (Away.TIMED_OUT, Away.CALLED)]
    if absent and not table.paused:
        # With many away, the names are on the table.
        names = telling.people(absent) if len(absent) < _RECENT else str(len(absent))
        found.append(words("status-stand-ins", names=names, count=len(absent)))
    if table.proposed_pace:
        voters = absence.pace_voters(table)
        found.append(
            words(
                "status-pace-vote",
                pace=words(f"pace-{table.proposed_pace}"),
                votes=len(set(table.pace_votes) & set(voters)),
                needed=len(voters),
            )
        )
    if table.stand_in_votes:
        votes, needed = len(table.stand_in_votes), len(absence.stand_in_voters(table))
        found.append(words("status-stand-in-vote", votes=votes, needed=needed))
    return found


def turn_line(position: Position, lag: float) -> str:
    table, view, words = position.table, position.view, position.reader.words
    due = schedule.next_due(table)
    if table.paused:
        if closes := schedule.forfeit_at(table):
            return words("status-paused", time=moment(closes + lag))
        return words("banner-paused")
    if view.deal_over:
        dealing = due and due.chore is schedule.Chore.DEAL
        return words("status-next-deal", time=moment(due.at + lag)) if due and dealing else ""
    if forced := table.game.forced(table.match.state):
        own = "own-" if view.seat in view.waiting else ""
        what = "pass" if forced == PASS else "card"
        return words(f"status-{own}forced-{what}", name=position.telling.people(view.waiting))
    people = awaited(table)
    turn = words("status-turn", names=position.telling.people(people or view.waiting))
    if view.seat in people:
        if due and due.chore is schedule.Chore.MOVE:
            return words("status-own-only-move")
        asked = position.screen.status(view, position.telling)
        turn = words("status-your-answer" if asked else "status-your-turn")
    deadline = schedule.deadline(table)
    if deadline is None:
        return turn
    return words("status-deadline", turn=turn, time=moment(deadline + lag))


def summary_screen(table: Table, reader: Reader) -> Screen:
    """How the last finished deal ended, as a spectator saw it."""
    match = table.match
    state = match.state if match.state.deal_over else match.previous
    if state is None:
        return [reader.words("no-summary")]
    position = Position(table, table.game.view(state, None), reader)
    top = position.blocks()
    return [*top, lines(*fitted(news_lines(position.view, position.telling), top, ()))]


def signpost_screen(table: Table, reader: Reader, thread: int) -> Screen:
    """Left in the channel when a table moves into its own thread."""
    text = lines(heading(title_of(table, reader)), reader.words("in-thread", thread=f"<#{thread}>"))
    button = Button(reader.words("button-my-hand"), make_id("hand", table.id), Colour.BLUE)
    return [text, *rows([button])]


def notice_screen(table: Table, user: int, reader: Reader, lag: float) -> Screen:
    """An invitation to a lobby, or a turn alert."""
    words, title = reader.words, title_of(table, reader)
    if table.challenge and table.phase is Phase.LOBBY:
        return challenge_screen(table, user, reader)
    if table.seat_of(user) is None:
        text = words("notice-invited", mention=f"<@{user}>", table=title)
        button = Button(words("button-join"), make_id("join", table.id), Colour.GREEN)
    else:
        time = moment((schedule.deadline(table) or 0) + lag)
        text = words("notice-turn", mention=f"<@{user}>", table=link_to(table, reader), time=time)
        button = Button(words("button-my-hand"), make_id("hand", table.id), Colour.BLUE)
    return [text, *rows([button])]
