"""`/daily`, its leaderboards, and sharing a score."""

from functools import partial

from bot.edge.handlers.seating import open_panel
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.daily import DAYS, begun_screen, daily_screen, leaderboard_screen, shared_screen
from bot.usecases import daily as dailies
from engine.players import LEVELS

routes = Routes()


@routes.on("/daily", "daily")
async def daily(request: Request, level: str = "") -> None:
    level = level or request.options.get("level", "")
    visit = await dailies.visit(request.house, request.asker, level and one_of(level, LEVELS))
    attempt = visit.attempt
    if attempt and visit.begun_before and (not attempt.live or level not in ("", attempt.level)):
        await request.say(partial(begun_screen, attempt))
    elif attempt:
        open_panel(request, attempt)
    else:
        await request.say(partial(daily_screen, visit.today, visit.unfinished))


async def _show(request: Request, board: dailies.Leaderboard) -> None:
    ago = board.today - board.day
    when = DAYS[ago] if ago < len(DAYS) else str(board.day)
    await request.show(partial(leaderboard_screen, board.today, when, board.level, board.lines))


@routes.on("daily-level", "daily-day")
async def leaderboard(request: Request, when: str, level: str) -> None:
    day = -DAYS.index(when) if when in DAYS else whole_number(when)
    level = one_of(level, LEVELS)
    await _show(request, await dailies.leaderboard(request.house, request.asker, day, level))


@routes.on("daily-board", ack=Ack.REPLY)
async def own_leaderboard(request: Request, table_id: str = "") -> None:
    await _show(request, await dailies.own_leaderboard(request.house, request.asker, table_id))


@routes.on("share")
async def share(request: Request, table_id: str) -> None:
    house, channel = request.house, request.channel or 0
    table, streak = await dailies.share(house, request.asker, table_id, channel)
    try:
        await request.announce(partial(shared_screen, table, request.person.name, streak))
    except Exception:
        await dailies.unshare(house, table.id, channel)
        raise
