"""An event's one public message, and the rules that it is run by."""

from bot.screens.message import (
    Colour,
    Picture,
    Reader,
    Screen,
    heading,
    lines,
    moment,
    rows,
    sentences,
    small,
)
from bot.screens.names import escaped, text_name
from bot.screens.tournaments.bracket import main_page
from bot.screens.tournaments.naming import Cast, listed, span_name
from bot.tables.model import Pace
from bot.tournaments import brackets, entering, starting
from bot.tournaments.brackets import Format
from bot.tournaments.model import Event, Now, Status
from cards_art.tournament.scenes import PodiumScene

_ENTRANTS_ROOM, _WAITING_ROOM, _DEADLINES = 2200, 500, 4
_MEDALS = "🥇🥈🥉"


def start_line(cast: Cast, now: Now) -> str:
    event = cast.event
    checking_in = event.status is Status.CHECK_IN
    at = round(starting.next_at(event, now) if checking_in else event.plan.starts_at)
    return cast.words("cup-starts", date=f"<t:{at}:F>", time=moment(at))


def _entries(cast: Cast) -> list[str]:
    event, words = cast.event, cast.words
    placed = entering.admitted(event)
    names: dict[bool, list[str]] = {True: [], False: []}
    for number, entry in enumerate(event.entries):
        people = (text_name(m.name, words) + " ✅" * m.checked_in for m in entry.members)
        names[number in placed].append(" & ".join(people))
    people_in, room = len(event.users_of(tuple(placed))), event.plan.places * event.plan.team_size
    found = [
        words("cup-entered", count=people_in, limit=room),
        listed(names[True], _ENTRANTS_ROOM, words),
    ]
    if names[False]:
        found.append(words("cup-waiting-list", names=listed(names[False], _WAITING_ROOM, words)))
    return found


def _held_up(cast: Cast) -> str:
    return cast.words("cup-is-paused") if cast.event.paused else ""


def _entry_board(cast: Cast, now: Now) -> Screen:
    event, words = cast.event, cast.words
    checking_in = event.status is Status.CHECK_IN
    notes = []
    if event.plan.pace is Pace.LIVE:
        key = "cup-check-in-open" if checking_in else "cup-check-in-later"
        notes.append(words(key, minutes=starting.CHECK_IN // 60))
    if event.plan.weekly:
        notes.append(small(words("cup-weekly")))
    enter = cast.button("enter", colour=Colour.GREEN, label="check-in" if checking_in else "")
    return [
        lines(_heading(cast), *cast.facts(), _held_up(cast) or start_line(cast, now), *notes),
        lines(*_entries(cast)),
        *rows([enter, cast.button("leave")]),
        *rows([cast.button("rules"), cast.button("organise")]),
    ]


def _heading(cast: Cast) -> str:
    return heading(f"🏆 {escaped(cast.title)}")


def _progress(cast: Cast, now: Now) -> list[str]:
    event, words = cast.event, cast.words
    bracket, found = event.bracket, [words("cup-under-way", count=len(event.bouts))]
    if bracket.format is Format.SWISS:
        rounds = brackets.planned_rounds(bracket)
        found = [f"{words('cup-round-of', number=bracket.last_step, count=rounds)} · {found[0]}"]
    if event.plan.pace is Pace.RELAXED:
        latest_last = sorted(event.bouts, key=lambda bout: bout.ends_at)
        ends = {cast.round(bracket.ties[bout.tie]): bout.ends_at for bout in latest_last[::-1]}
        soonest = sorted(ends.items(), key=lambda end: end[1])[:_DEADLINES]
        found += [words("cup-round-ends", round=r, time=moment(now.on_wall(t))) for r, t in soonest]
    return found


def _podium(event: Event) -> list[list[int]]:
    table = brackets.placings(event.bracket)
    fit = [row for row in table if row.entrant not in event.bracket.barred] or table
    return [[row.entrant for row in fit if row.place == place] for place in (1, 2, 3)]


def _medals(cast: Cast) -> list[str]:
    steps = zip(_MEDALS, _podium(cast.event), strict=True)
    return [f"{medal} {cast.text(sides[:4], longest=60)}" for medal, sides in steps if sides]


def board_screen(event: Event, now: Now, reader: Reader) -> Screen:
    cast, words = Cast(event, reader.words), reader.words
    if event.entering:
        return _entry_board(cast, now)
    top = (_heading(cast), small(" · ".join(cast.facts())))
    if event.status is Status.CANCELLED:
        return [lines(*top, words("cup-was-cancelled"))]
    if event.status is Status.FINISHED:
        buttons = [cast.button("bracket"), cast.button("export"), cast.button("organise")]
        return [lines(*top, *_medals(cast)), main_page(cast, reader), *rows(buttons)]
    own = cast.button("mine", colour=Colour.BLUE)
    return [
        lines(*top, *([_held_up(cast)] if event.paused else _progress(cast, now))),
        main_page(cast, reader),
        *rows([own, cast.button("watch"), cast.button("bracket")]),
        *rows([cast.button("rules"), cast.button("organise")]),
    ]


def podium_screen(event: Event, reader: Reader) -> Screen:
    cast, words, steps = Cast(event, reader.words), reader.words, _podium(event)
    text = lines(heading(words("cup-podium", title=escaped(cast.title))), *_medals(cast))
    buttons = rows([cast.button("bracket"), cast.button("hall")])
    if reader.text_only:
        return [text, *buttons]
    names = [cast.people(s[0]) if len(s) == 1 else [cast.sides[n] for n in s[:4]] for s in steps]
    subtitle = words(
        "cup-podium-about", game=words(f"game-{event.plan.game_key}"), count=event.bracket.size
    )
    drawn = tuple(tuple(map(cast.drawn, step)) for step in names)
    told = (f"{place}. {', '.join(step)}" for place, step in enumerate(names, 1) if step)
    scene = PodiumScene(cast.drawn(cast.title), subtitle, drawn)
    return [text, Picture(scene, sentences(cast.title, *told)), *buttons]


def rules_screen(event: Event, reader: Reader) -> Screen:
    cast, words, plan = Cast(event, reader.words), reader.words, event.plan
    found = [words(f"cup-how-{plan.format}")]
    if plan.format in (Format.SWISS, Format.ROUND_ROBIN):
        found.append(words("cup-how-tie-breaks"))
    found.append(words("cup-how-seeds"))
    if plan.team_size > 1:
        found.append(words("cup-how-by-rating" if plan.by_rating else "cup-how-at-random"))
    if plan.computers or plan.team_size > 1:
        found.append(words("cup-how-computers" if plan.computers else "cup-how-left-out"))
    found.append(words("cup-how-wait", wait=span_name(plan.wait // 60, words)))
    found.append(words("cup-how-neither"))
    key = "cup-how-rounds" if plan.pace is Pace.RELAXED else "cup-how-limit"
    found.append(f"{words(key, span=span_name(plan.span // 60, words))} {words('cup-how-late')}")
    return [lines(_heading(cast), small(" · ".join(cast.facts())), *(f"- {f}" for f in found))]
