"""What has just happened at a table, oldest first."""

from bot.screens.message import small
from bot.screens.reckoning import verdict
from bot.screens.telling import CARD_EVENTS, Telling, since_last_card
from engine.events import Kind
from engine.game import View

_RECENT = 3


def news_lines(view: View, telling: Telling) -> list[str]:
    """A finished deal's summary, or the last few things said: a whole turn of the table's talk."""
    events = view.events
    if view.deal_over:
        return [f"- {line}" for line in (*telling.summary(events), *verdict(telling, view))]
    spoken = [at for at, event in enumerate(events) if event.kind not in CARD_EVENTS]
    count = max(min(len(since_last_card(events)), view.seats + 2), _RECENT)
    # The score that follows a contest says how it went, and a phone has room for little else.
    shown = (at for at in spoken[-count:] if events[at].kind is not Kind.CONCEDED)
    return [small(telling.line(events, at)) for at in shown]
