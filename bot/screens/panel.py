"""A player's private panel, and the menus that open from it."""

from dataclasses import replace

from bot.screens._beside import fitted_result, panel_text
from bot.screens._coaching import hint_lines, marked
from bot.screens._height import estimated_height, packed
from bot.screens._leaving import claim_button
from bot.screens.games import SCREENS
from bot.screens.games.base import Controls
from bot.screens.ids import make_id
from bot.screens.message import Block, Button, Colour, Reader, Screen, heading, lines, rows
from bot.screens.more import more_screen as more_screen
from bot.screens.position import Position, title_of
from bot.screens.result import closed_screen, result_screen
from bot.screens.table import back_button, next_hand_button, position_of
from bot.tables import absence
from bot.tables.model import Away, Mode, Phase, Table
from bot.tables.turns import awaited, player_view
from engine.coach import Hint, Reason, Why
from engine.moves import Move
from engine.players.decision import Decision

_MOST_ROWS_WITH_A_CLAIM = 2


def panel_screen(
    table: Table,
    seat: int,
    reader: Reader,
    lag: float,
    *,
    recap: bool = False,
    armed: Move | None = None,
    hint: Hint | None = None,
) -> Screen:
    if table.phase is Phase.CLOSED:
        return closed_screen(table, reader)
    if table.phase is Phase.FINISHED:
        return fitted_result(result_screen(table, reader), SCREENS[table.game_key].tallest)
    view = player_view(table, seat)
    if table.game.forced(table.match.state):
        view = replace(view, legal=())
    position = position_of(table, view, reader)
    top, screen = position.blocks(), position.screen
    controls = Controls(table.id, table.match.version, reader, position.telling, view.legal, armed)
    moves = [] if view.deal_over or table.seats[seat].away else screen.controls(view, controls)
    hint = hint if view.legal and not armed else None
    if hint:
        moves = marked(moves, hint.move, controls)
    buttons = [*moves, *_other_buttons(position, seat, len(moves))]
    room = screen.tallest - estimated_height([*top, *buttons])
    text = panel_text(position, top, room, lag, recap=recap, armed=armed, hint=hint)
    return [*top, text, *buttons]


def _other_buttons(position: Position, seat: int, move_rows: int) -> list[Block]:
    table, reader, words = position.table, position.reader, position.reader.words
    match, sitter = table.match, table.seats[seat]
    main = []
    if sitter.away not in (None, Away.RESIGNED):
        main.append(back_button(table, reader))
    if table.place.lost_at is not None:
        main.append(Button(words("button-move-here"), make_id("here", table.id), Colour.GREEN))
    # More has it too, for when the moves leave it no row.
    if absence.may_claim(table, seat) and move_rows <= _MOST_ROWS_WITH_A_CLAIM:
        main.append(claim_button(table, words))
    if sitter.present and match.needs_deal:
        main.append(next_hand_button(table, reader))
    # Refresh comes first, across the panel from the move that gives up a hand.
    always = [refresh_button(table.id, reader)]
    if sitter.present and position.screen.may_signal(position.view):
        always.append(Button(words("button-signal"), make_id("signal", table.id, match.deals)))
    if table.mode is Mode.PRACTICE:
        your_turn = seat in awaited(table)
        always.append(Button(words("button-hint"), make_id("hint", table.id), enabled=your_turn))
    always.append(Button(words("button-more"), make_id("more", table.id)))
    return [*packed(main), *rows(always)]


def refresh_button(table_id: str, reader: Reader) -> Button:
    return Button(reader.words("button-refresh"), make_id("refresh", table_id))


def asleep_screen(table: Table, reader: Reader) -> Screen:
    """The last edit before a panel's token expires. It holds nothing that could go stale."""
    button = refresh_button(table.id, reader)._replace(colour=Colour.BLUE)
    return [lines(heading(title_of(table, reader)), reader.words("panel-asleep")), *rows([button])]


def confirm_screen(question: str, yes: str, yes_id: str, reader: Reader) -> Screen:
    no = Button(reader.words("button-never-mind"), make_id("dismiss"))
    return [question, *rows([Button(yes, yes_id, Colour.RED), no])]


def hint_screen(table: Table, seat: int, decision: Decision, reader: Reader) -> Screen:
    """A released name. The bot shows its hints in the panel."""
    position = Position(table, player_view(table, seat), reader)
    return hint_lines(position, Hint(decision.move, Reason(Why.TRIED_BEST)))
