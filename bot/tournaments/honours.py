"""What is kept of a finished event: its champions' titles."""

from typing import NamedTuple

from bot.tournaments import brackets
from bot.tournaments.model import Event, Status


class Title(NamedTuple):
    event_id: str
    user: int
    guild: int
    name: str
    game_key: str
    event_name: str
    event_number: int
    won_at: int  # wall time
    role: int | None


def titles(event: Event) -> list[Title]:
    """One for each person of the winning side, unless they have asked to be forgotten."""
    if event.status is not Status.FINISHED:
        return []
    plan, champions = event.plan, event.entries[brackets.placings(event.bracket)[0].entrant]
    won = (plan.game_key, plan.name, event.number, round(event.ended_at), plan.role)
    return [Title(event.id, m.user, event.guild, m.name, *won) for m in champions.members if m.user]
