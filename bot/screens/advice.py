"""A computer partner's advice. It goes where signals go, and only where they are allowed."""

from bot.screens.telling import Telling
from bot.tables.model import Table
from bot.tables.turns import awaited
from engine.players.truco.advice import advise
from engine.truco.state import Topic
from engine.truco.view import TrucoView


def advice_lines(table: Table, seat: int, telling: Telling) -> list[str]:
    """For the panel of a person who must answer a call. Of two partners, the stronger speaks."""
    if seat not in awaited(table):
        return []
    given = []
    for partner in table.allies(seat):
        view = None if table.seats[partner].present else table.match.view(partner)
        if isinstance(view, TrucoView) and view.question and view.may_signal:
            topic = view.question.topic
            given.append((advise(view), partner, Topic.TRUCO if topic is Topic.ELEVEN else topic))
    if not given:
        return []
    (advice, partner, topic), words = max(given), telling.words
    said = words(f"advice-{topic}-{advice.help.name.lower()}")
    if any(other.envido_first for other, _, _ in given):
        said = words("advice-envido-first", advice=said)
    return [words("advice-line", name=telling.names[partner], advice=said)]
