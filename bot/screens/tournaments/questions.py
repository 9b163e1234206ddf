"""What an organiser is asked before each act: what it will do, and what it will undo."""

from bot.screens.ids import make_id
from bot.screens.message import Button, Colour, Reader, Screen, lines, rows, within
from bot.screens.names import text_name
from bot.screens.tournaments.naming import Cast, span_name
from bot.tables.model import Denied, Person
from bot.tournaments import organising
from bot.tournaments.model import Event, Status

_UNDONE_ROOM = 2500


def never_mind(cast: Cast) -> Button:
    return Button(cast.words("button-never-mind"), make_id("cup-menu", cast.event.id))


def _asking(cast: Cast, question: str, act: str, *arguments: object) -> Screen:
    yes = cast.button("do", act, *arguments, colour=Colour.RED, label=act)
    return [question, *rows([yes, never_mind(cast)])]


def plain(event: Event, act: str, reader: Reader) -> Screen:
    checking_in = act == "start" and event.status is Status.CHECK_IN
    question = reader.words("cup-ask-start-checked-in" if checking_in else f"cup-ask-{act}")
    return _asking(Cast(event, reader.words), question, act)


def extension(event: Event, minutes: int, reader: Reader) -> Screen:
    words, key = reader.words, "cup-ask-postpone" if event.entering else "cup-ask-extend"
    question = words(key, span=span_name(minutes, words))
    return _asking(Cast(event, words), question, "extend", minutes, event.extended)


def disqualification(event: Event, user: int, reader: Reader) -> Screen:
    cast, words = Cast(event, reader.words), reader.words
    side, member = organising.entrant(event, user)
    key = "cup-ask-remove" if event.entering else "cup-ask-disqualify"
    question = words(key, name=text_name(member.name, words), sides=cast.text([side]))
    return _asking(cast, question, "disqualify", user)


def replacement(event: Event, user: int, new: Person, reader: Reader) -> Screen:
    words, (_, old) = reader.words, organising.replaceable(event, user)
    if event.entry_of(new.id) is not None:
        raise Denied("cup-already-in")
    question = words(
        "cup-ask-replace", name=text_name(old.name, words), new=text_name(new.name, words)
    )
    return _asking(Cast(event, words), question, "replace", user, new.id)


def correction(event: Event, index: int, winners: tuple[int, ...], reader: Reader) -> Screen:
    cast, words, ties = Cast(event, reader.words), reader.words, event.bracket.ties
    undone = organising.undone_by(event, index, winners)
    told = [
        f"- {words.labelled(cast.tie(n), cast.text(ties[n].entrants, ' – ', 40))}" for n in undone
    ]
    question = lines(
        words("cup-ask-correct", tie=cast.tie(index), sides=cast.text(winners)),
        words("cup-closes-table") if any(b.tie == index and b.table for b in event.bouts) else "",
        words("cup-undoes", count=len(undone)) if undone else words("cup-undoes-nothing"),
        *within(_UNDONE_ROOM, told),
    )
    return _asking(cast, question, "correct", index, ".".join(map(str, winners)), len(undone))
