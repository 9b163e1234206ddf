"""What the table shouts. It follows from public events alone, so it can't give a card away."""

from typing import NamedTuple
from zlib import crc32

from bot.recent import remembered
from bot.regions import region_of, sayings
from bot.screens.ids import make_id
from bot.screens.message import Block, Choice, Reader, Select
from bot.screens.reckoning import this_hand
from bot.screens.telling import Telling, answer_to_flor, last_call, since_last_card
from bot.tables.model import Table
from bot.tables.shouting import SHOUTS, shouter
from engine.events import Event, Events, Kind
from engine.game import View

_BY_KIND = {
    Kind.ACCEPTED: "accept",
    Kind.DECLINED: "decline",
    Kind.DROPPED: "drop",
    Kind.COUNTED: "won-count",
}
_BY_DETAIL = (Kind.CALLED, Kind.CONTRACT, Kind.WON_POT)
_WON_BY_CARDS = ("rounds", "all-tied", "caller-tied")


class Shout(NamedTuple):
    seat: int
    text: str


def shout_at(table: Table, view: View, reader: Reader) -> Shout | None:
    """The latest shout, which is the same however often the position is drawn."""
    return _latest(table, view, reader.words.language) if reader.shouts else None


@remembered
def _latest(table: Table, view: View, language: str) -> Shout | None:
    said = sayings(region_of(table.game, language))
    for seat, moment in (*_sent(table, view), *_moments(table, view)):
        if moment in said:
            seed = f"{table.id} {view.score} {view.dealer} {seat} {moment}"
            return Shout(seat, said[moment][crc32(seed.encode()) % len(said[moment])])
    return None


def shout_line(telling: Telling, shout: Shout) -> str:
    return telling.words("shout-line", name=telling.names[shout.seat], shout=shout.text)


def shout_controls(table: Table, reader: Reader) -> list[Block]:
    """Each shout is in the region's words, over its meaning in the reader's."""
    words = reader.words
    said = sayings(region_of(table.game, words.language)) if reader.shouts else {}
    choices = [
        Choice(said[f"send-{key}"][0], key, about=words(f"shout-{key}"))
        for key in SHOUTS
        if f"send-{key}" in said
    ]
    return [Select(words("select-shout"), make_id("shout", table.id), choices)] if choices else []


def _sent(table: Table, view: View) -> list[tuple[int, str]]:
    """A person's own shout belongs to the present, not to a look back."""
    seat = shouter(table)
    present = view.events is table.match.state.events
    return [(seat, f"send-{table.seats[seat].shout}")] if seat is not None and present else []


def _moments(table: Table, view: View) -> list[tuple[int, str]]:
    """Who has cause to shout, and about what: the most pressing first."""
    if view.winners:
        return [(_last_to_act(view, view.winners), "won-match")]
    found = []
    question = getattr(view, "question", None)
    call = last_call(view.events, question.calls[-1]) if question and question.calls else None
    if call:
        found.append((call.speaker, call.detail))
    for back, event in enumerate(since_last_card(view.events), 1):
        at = len(view.events) - back
        if event.kind is Kind.SCORED and event.detail in _WON_BY_CARDS:
            side = tuple(s for s in range(view.seats) if table.side_of(s) == event.team)
            found.append((_last_to_act(view, side), "won-hand"))
        elif event.seat >= 0:
            found.append((event.speaker, _moment(view.events[:at], event)))
    # A verse takes a while to read, so it stays until its round is over.
    for event in reversed(this_hand(view.events)):
        if event.kind in (Kind.WON_ROUND, Kind.TIED):
            break
        if event.kind is Kind.FLOR:
            found.append((event.seat, str(event.kind)))
    return found


def _moment(before: Events, event: Event) -> str:
    if answer := answer_to_flor(before, event):
        return answer
    return str(event.detail) if event.kind in _BY_DETAIL else _BY_KIND.get(event.kind, event.kind)


def _last_to_act(view: View, seats: tuple[int, ...]) -> int:
    acted = (e.seat for e in reversed(view.events) if e.kind is not Kind.CONCEDED)
    return next((seat for seat in acted if seat in seats), seats[0])
