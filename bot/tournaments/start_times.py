"""Reading when an event starts. Discord doesn't tell a bot anyone's time zone."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii

from bot.tables.model import Denied

_FURTHEST_DAYS = 60
_SOONEST_MINUTES = 2
# By first letter, which serves all five languages: day, día, dia, jour, zi; hour, oră; minute.
_UNITS = {"d": 86400, "j": 86400, "z": 86400, "h": 3600, "o": 3600, "m": 60}
_PART = (
    r"(\d{1,5}) ?(d|days?|dias?|j|jours?|zi|zile|h|hrs?|hours?|horas?|heures?|or[ae]|m|min[a-z]*)"
)
_DELAY = re.compile(rf"(?:(?:in|en|em|dans|peste) )?(?:{_PART}[ ,]*)+")
# "1h30" is a wait, but "20h30" is how much of the world writes half past eight.
_HOURS_AND_MINUTES = re.compile(r"([0-5])h([0-5]\d)")
_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_CLOCK = re.compile(
    r"(?:(\d{4}-\d\d-\d\d)[ t,]+)?(\d\d?)(?:[:h.](\d\d)|h\b|(?= ?[ap]m\b)) ?([ap]m\b)?[ ,]*(.*)"
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?(?:([+-]) ?(\d\d?)(?::?([0-5]\d))?)?")


def read_start(typed: str, wall: float) -> tuple[float, str]:
    """The wall time, and the name of its zone if it has one."""
    text = " ".join(anyascii(typed).lower().split())
    if short := _HOURS_AND_MINUTES.fullmatch(text):
        text = f"{short[1]}h {short[2]}m"
    zone = ""
    if stamp := _STAMP.fullmatch(text):
        start = float(stamp[1])
    elif _DELAY.fullmatch(text):
        start = wall + sum(int(n) * _UNITS[unit[0]] for n, unit in re.findall(_PART, text))
    elif clock := _CLOCK.fullmatch(text):
        start, zone = _on_the_clock(clock, wall)
    else:
        raise Denied("cup-bad-start")
    if not wall + 60 * _SOONEST_MINUTES <= start <= wall + 86400 * _FURTHEST_DAYS:
        raise Denied("cup-start-range", minutes=_SOONEST_MINUTES, days=_FURTHEST_DAYS)
    return start, zone


def _on_the_clock(found: re.Match[str], wall: float) -> tuple[float, str]:
    day, hour, minute, half, place = found.groups()
    try:
        zone = _zone(place)
        hours = int(hour) % 12 + 12 * (half == "pm") if half and int(hour) <= 12 else int(hour)
        on = date.fromisoformat(day) if day else datetime.fromtimestamp(wall, zone).date()
        start = datetime.combine(on, time(hours, int(minute or 0)), zone)
    except ValueError:
        raise Denied("cup-bad-start") from None
    if not day and start.timestamp() <= wall:
        start += timedelta(days=1)
    return start.timestamp(), zone.key if isinstance(zone, ZoneInfo) else ""


def _zone(place: str) -> tzinfo:
    if place and (offset := _OFFSET.fullmatch(place)):
        ahead = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        return timezone(-ahead if offset[1] == "-" else ahead) if ahead else UTC
    key = _cities().get(place.rsplit("/", 1)[-1].replace(" ", "_"))
    if key is None:
        raise Denied("cup-no-zone")
    return ZoneInfo(key)


@cache
def _cities() -> dict[str, str]:
    named = (key for key in sorted(available_timezones()) if "/" in key and key[:4] != "Etc/")
    found = {key.rsplit("/", 1)[1].lower(): key for key in named}
    local = {"brasilia": "sao_paulo", "bucuresti": "bucharest", "lisboa": "lisbon"}
    return found | {name: found[city] for name, city in local.items()}
