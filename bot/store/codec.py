"""Tables and log entries as they are stored. Fields that a stored value lacks take defaults."""

import json
from collections.abc import Iterable
from typing import Any

from bot.tables.model import (
    Away,
    Cut,
    Ending,
    Mode,
    Notice,
    Pace,
    Phase,
    Place,
    RatingChange,
    Seat,
    Series,
    Table,
)
from bot.tables.schedule import next_due
from bot.tables.service import CorruptTable
from engine.game import AnyGame, Deal, Options
from engine.match import Entry, Match, Moved, Noted, Reshuffled, Signalled
from engine.records.notation import read_seat_move


def encode_table(table: Table) -> str:
    document = table._asdict()
    del document["started"]
    if not table.afar:
        del document["afar"]
    document["place"] = table.place._asdict()
    document["seats"] = [
        {key: value for key, value in seat._asdict().items() if value} for seat in table.seats
    ]
    return json.dumps(document, separators=(",", ":"))


def decode_table(document: str, entries: Iterable[str]) -> Table:
    try:
        table = _table(json.loads(document))
        log = [decode_entry(table.game, entry, table.options) for entry in entries]
        if log:
            table = table._replace(started=Match.start(table.game, table.setup, log))
            if table.phase is Phase.PLAYING and table.match.over:
                raise ValueError
        next_due(table)
    except Exception as error:
        # Only its type: the message could quote a card.
        raise CorruptTable(type(error).__name__) from None
    return table


def _table(fields: dict[str, Any]) -> Table:
    stored = Table(**fields)
    place = Place(**fields["place"])
    series = Series(*stored.series)
    seats = (Seat(**seat) for seat in fields["seats"])
    return stored._replace(
        seats=tuple(seat._replace(away=seat.away and Away(seat.away)) for seat in seats),
        place=place._replace(notices=tuple(Notice(*notice) for notice in place.notices)),
        pace=Pace(stored.pace),
        mode=Mode(stored.mode),
        phase=Phase(stored.phase),
        cuts=tuple(Cut(*cut) for cut in stored.cuts),
        proposed_pace=stored.proposed_pace and Pace(stored.proposed_pace),
        pace_votes=tuple(stored.pace_votes),
        stand_in_votes=tuple(stored.stand_in_votes),
        ending=stored.ending and Ending(stored.ending),
        ranks=tuple(stored.ranks),
        series=series._replace(wins=tuple(series.wins)),
        seated_before=tuple(stored.seated_before),
        dropped_rules=tuple((key, value) for key, value in stored.dropped_rules),
        ratings=tuple(RatingChange(*change) for change in stored.ratings),
    )


def encode_entry(entry: Entry) -> str:
    match entry:
        case Moved(seat, move):
            return f"move {seat} {move}"
        case Deal(hands, turn_up, stock):
            return "deal " + "|".join((*map(" ".join, hands), turn_up or "", " ".join(stock)))
        case Reshuffled(stock):
            return "reshuffle " + " ".join(stock)
        case Signalled(seat):
            return f"signal {seat}"
        case Noted(seat, what):
            return f"note {seat} {what}"


def decode_entry(game: AnyGame, text: str, options: Options | None = None) -> Entry:
    kind, rest = text.split(" ", 1)
    match kind:
        case "move":
            return Moved(*read_seat_move(rest, game.pack))
        case "deal":
            *hands, turned, stock = (tuple(part.split()) for part in rest.split("|"))
            cards = sum(hands, turned + stock)
            sound = len(set(cards) & set(game.pack_for(options or {}).cards)) == len(cards)
            if not sound or {len(hand) for hand in hands} != {game.hand_size_for(len(hands))}:
                raise ValueError
            return Deal(tuple(hands), turned[0] if game.turns_up else None, stock)
        case "reshuffle":
            return Reshuffled(tuple(rest.split()))
        case "signal":
            return Signalled(int(rest))
        case "note":
            seat, what = rest.split()
            return Noted(int(seat), what)
    raise ValueError
