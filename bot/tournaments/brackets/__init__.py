"""A bracket knows entrants and results, and nothing of tables, people or time."""

from bot.tournaments.brackets._model import NOBODY, Bracket, Format, How, Result, Stage, Tie
from bot.tournaments.brackets._placings import Standing, placings
from bot.tournaments.brackets._rounds import draw, may_be_drawn, needs_draw, planned_rounds
from bot.tournaments.brackets._steps import decide, over, ready, reopen, start, with_draw, withdraw

__all__ = [
    "NOBODY",
    "Bracket",
    "Format",
    "How",
    "Result",
    "Stage",
    "Standing",
    "Tie",
    "decide",
    "draw",
    "may_be_drawn",
    "needs_draw",
    "over",
    "placings",
    "planned_rounds",
    "ready",
    "reopen",
    "start",
    "with_draw",
    "withdraw",
]
