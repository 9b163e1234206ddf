"""What the reckonings of all games share."""

from collections.abc import Sequence

from engine.events import Event, Events, Kind

_MINUS = "\u2212"
_STARTS = (Kind.DEALT, Kind.DUEL)


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", _MINUS) if amount else "0"


def addition(parts: Sequence[int]) -> str:
    """Such as "2 + 2 = 4". A lone number stands by itself."""
    terms = "".join(f" {signed(part)[0] if part else '+'} {abs(part)}" for part in parts[1:])
    text = f"{parts[0]}{terms} = {sum(parts)}" if terms else str(parts[0])
    return text.replace("-", _MINUS)


def this_hand(events: Events) -> Events:
    """From the last deal on, or in pica-pica from the last duel."""
    starts = (at for at in reversed(range(len(events))) if events[at].kind in _STARTS)
    return events[next(starts, 0) :]


def of_kind(events: Events, kind: Kind) -> list[Event]:
    return [event for event in events if event.kind is kind]
