"""From a list of entries to a seeded bracket."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from bot.standings.rating import Rating
from bot.tables.model import Denied, Pace
from bot.tournaments import brackets
from bot.tournaments.brackets import Format
from bot.tournaments.entering import admitted
from bot.tournaments.model import Entry, Event, Member, Now, Plan, Status

CHECK_IN = 15 * 60
_SHORTEST_CHECK_IN = 2 * 60
_MENTIONS_A_MESSAGE = 60


def next_at(event: Event, now: Now) -> float:
    """The wall time at which check-in opens, or else the event starts."""
    if event.status is Status.CHECK_IN:
        return now.on_wall(event.begins_at)
    return event.plan.starts_at - CHECK_IN * (event.plan.pace is Pace.LIVE)


def due_to_start(event: Event, now: Now) -> bool:
    checks_in_first = event.status is Status.ENTRY and event.plan.pace is Pace.LIVE
    waiting = event.entering and not event.paused and not checks_in_first
    return waiting and next_at(event, now) <= now.wall


def open_check_in(event: Event, now: Now) -> Event:
    """It runs on the table clock, so that nobody misses it because the bot was down."""
    if event.status is not Status.ENTRY or event.plan.pace is not Pace.LIVE:
        return event
    if event.paused or next_at(event, now) > now.wall:
        return event
    left = event.plan.starts_at - now.wall
    begins_at = now.clock + (max(left, _SHORTEST_CHECK_IN) if left > 0 else CHECK_IN)
    event = event._replace(status=Status.CHECK_IN, begins_at=begins_at)
    users = event.users_of(tuple(range(len(event.entries))))
    for first in range(0, len(users), _MENTIONS_A_MESSAGE):
        event = event.saying("check-in", mentions=users[first : first + _MENTIONS_A_MESSAGE])
    return event


def start(event: Event, now: Now, ratings: Mapping[int, float]) -> Event:
    """With too few for a bracket the event is called off."""
    event.require_entering()
    ratings = defaultdict(lambda: Rating().mu, ratings)
    plan, random = event.plan, Random(event.seed)
    teams, left_out = _teams(plan, _present(event), ratings, random)
    if len(teams) < (1 if plan.computers else 2):
        return event._replace(status=Status.CANCELLED, ended_at=now.wall).saying("too-few")
    random.shuffle(teams)
    teams.sort(key=lambda team: -sum(ratings[member.user] for member in team) / len(team))
    entries = [Entry(tuple(team)) for team in teams]
    entries += [Entry(())] * (_filled(plan, len(teams)) - len(teams))
    event = event._replace(
        status=Status.RUNNING,
        entries=tuple(entries),
        asks=(),
        begins_at=now.clock,
        paused_at=now.clock if event.lost else None,
        held=False,
        drawn=brackets.start(plan.format, len(entries), plan.sides),
    )
    event = event.saying("begun")
    return event.saying("left-out", people=tuple(left_out)) if left_out else event


def start_early(event: Event, now: Now, by: Member, ratings: Mapping[int, float]) -> Event:
    started = start(event.saying("started", people=(by,)), now, ratings)
    if not started.live:
        raise Denied("cup-too-few")
    return started


def _present(event: Event) -> list[list[Member]]:
    """The waiting list moves up into the places of those who didn't check in."""
    if event.status is Status.CHECK_IN:
        checked = (tuple(m for m in entry.members if m.checked_in) for entry in event.entries)
        event = event._replace(entries=tuple(Entry(members) for members in checked if members))
    return [list(event.entries[number].members) for number in sorted(admitted(event))]


def _teams(
    plan: Plan, groups: list[list[Member]], ratings: Mapping[int, float], random: Random
) -> tuple[list[list[Member]], list[Member]]:
    """The sides, and those for whom there is none: the last to have entered."""
    size = plan.team_size
    teams = [group for group in groups if len(group) > 1 or size == 1]
    alone = [group[0] for group in groups if len(group) == 1 < size]
    spare = len(alone)
    for team in list(teams):
        gaps = size - len(team)
        if gaps > spare and not plan.computers:
            teams.remove(team)
        else:
            spare -= min(gaps, spare)
    teams += [[] for _ in range(-(-spare // size) if plan.computers else spare // size)]
    teams = teams[: plan.places]
    alone = alone[: sum(size - len(team) for team in teams)]
    random.shuffle(alone)
    if plan.by_rating:
        alone.sort(key=lambda member: -ratings[member.user])
    for member in alone:
        # The strongest left joins the weakest of the emptiest, which evens the sides out.
        team = min(teams, key=lambda t: (len(t), plan.by_rating * sum(ratings[m.user] for m in t)))
        team.append(member)
    seated = {member.user for team in teams for member in team}
    return teams, [member for group in groups for member in group if member.user not in seated]


def _filled(plan: Plan, sides: int) -> int:
    """With computers, enough sides for nobody to sit out the first round."""
    if not plan.computers:
        return sides
    if plan.format in (Format.SINGLE, Format.DOUBLE):
        return min(plan.places, max(2, 1 << (sides - 1).bit_length()))
    return min(plan.places, sides + -sides % plan.sides)
