"""Setting an event up, and the next one if it is weekly."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.tables.model import Denied, Pace
from bot.tables.terms import Terms
from bot.tournaments.brackets import Format
from bot.tournaments.model import Event, Now, Plan, Status

LENGTHS = (1, 3, 5)
LONGEST_NAME = 40
_MOST_PLACES, _MOST_IN_A_ROUND_ROBIN = 256, 64
_EMPTY_WEEKS = 3


def most_places(kind: Format) -> int:
    return _MOST_IN_A_ROUND_ROBIN if kind is Format.ROUND_ROBIN else _MOST_PLACES


def usual_plan(terms: Terms) -> Plan:
    """What the form opens with. It has no start yet."""
    kind = Format.HEATS if terms.game.sides(terms.seats) > 2 else Format.SINGLE
    return Plan(terms.game_key, terms.seats, terms.options, kind, Pace.LIVE, 1, 0)


def _checked(plan: Plan) -> Plan:
    plan = plan._replace(options=Terms.checked(plan.game_key, plan.seats, plan.options).options)
    if plan.best_of not in LENGTHS or len(plan.name) > LONGEST_NAME:
        raise Denied("bad-choice")
    if plan.sides > 2:
        plan = plan._replace(format=Format.HEATS)
    elif plan.format is Format.HEATS:
        raise Denied("cup-no-heats")
    if not 2 <= plan.places <= most_places(plan.format):
        raise Denied("cup-bad-places", limit=most_places(plan.format))
    return plan


def create(plan: Plan, guild: int, channel: int, organiser: int, language: str) -> Event:
    event_id, seed = secrets.token_hex(6), secrets.token_hex(16)
    return Event(event_id, guild, channel, organiser, language, _checked(plan), seed)


def replan(event: Event, _now: Now, /, **changes: Any) -> Event:
    event.require_entering()
    return event._replace(plan=_checked(event.plan._replace(**changes)))


def derived_id(event: Event, purpose: object) -> str:
    """The same after a crash, so that the database can refuse a second of the same thing."""
    return hashlib.sha256(f"{event.seed} {purpose}".encode()).hexdigest()[:12]


def next_week(event: Event, now: Now) -> Event | None:
    """None when so many have gone unplayed that nobody can want another."""
    empty_weeks = 0 if event.status is Status.FINISHED else event.empty_weeks + 1
    if empty_weeks >= _EMPTY_WEEKS or event.lost:
        return None
    plan = event.plan
    zone = ZoneInfo(plan.zone) if plan.zone else UTC
    start = datetime.fromtimestamp(plan.starts_at - event.postponed, zone)
    start += timedelta(weeks=1)
    while start.timestamp() < now.wall + timedelta(days=1).total_seconds():
        start += timedelta(weeks=1)
    return Event(
        derived_id(event, "next"),
        event.guild,
        event.channel,
        event.organiser,
        event.language,
        plan._replace(starts_at=start.timestamp()),
        derived_id(event, "seed"),
        empty_weeks=empty_weeks,
    )
