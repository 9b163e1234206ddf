"""What happens at a table when nobody does anything: computers' moves, deals and deadlines."""

from bot.tables import absence, endings, play
from bot.tables.model import Ending, Mode, Table
from bot.tables.schedule import Chore, alert, next_due, only_move
from bot.tables.service import Tables
from bot.tables.turns import computer_view, level_of
from bot.thinking.thinker import Thinker
from bot.usecases import series
from engine.moves import Move


async def do_what_is_due(tables: Tables, thinker: Thinker, table_id: str) -> Table:
    """One chore, if one is due. It takes no `House`, since the timekeeper is built without one."""
    table = await tables.get(table_id)
    due, chosen = next_due(table), None
    if due and due.chore is Chore.NEXT_MATCH and due.at <= tables.clocks.now(table.guild):
        return await series.follow(tables, table)
    if due and due.chore is Chore.MOVE and due.at <= tables.clocks.now(table.guild):
        chosen = only_move(table) or await _think(thinker, table)
    return await tables.change(table.id, _chore_done, table.revision, chosen)


async def _think(thinker: Thinker, table: Table) -> Move:
    seat = table.match.waiting[0]
    decision = await thinker.decide(
        table.game_key,
        level_of(table, seat),
        computer_view(table, seat),
        play.move_seed(table),
        exact=table.mode is Mode.DAILY,
    )
    return decision.move


def _chore_done(table: Table, now: float, revision: int, chosen: Move | None) -> Table:
    """Does nothing if the table has moved on since `revision`, for which `chosen` was picked."""
    due = next_due(table)
    if due is None or due.at > now or table.revision != revision:
        return table
    match due.chore:
        case Chore.MOVE:
            return play.move_for(table, now, table.match.waiting[0], chosen) if chosen else table
        case Chore.START:
            return play.start(table, now, table.host)
        case Chore.NEXT_MATCH:
            return table
        case Chore.DEAL:
            return play.deal(table, now)
        case Chore.ALERT:
            return alert(table, now)
        case Chore.TIME_OUT:
            return absence.time_out(table, now)
        case Chore.RUN_OUT:
            return absence.run_out(table, now)
        case Chore.FORFEIT:
            return absence.forfeit(table, now)
        case Chore.EXPIRE:
            return endings.close(table, now, Ending.EXPIRED)
        case Chore.ABANDON:
            return endings.close(table, now, Ending.ABANDONED)
