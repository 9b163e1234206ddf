"""The organiser's menu, and the steps that lead to each act's confirmation."""

from bot.screens.ids import make_id
from bot.screens.message import (
    CHOICES_A_SELECT,
    Block,
    Button,
    Choice,
    Colour,
    Reader,
    Screen,
    Select,
    Source,
    heading,
    lines,
    rows,
    small,
)
from bot.screens.names import escaped, plain_name
from bot.screens.tournaments.naming import Cast, span_name
from bot.screens.tournaments.questions import never_mind
from bot.tables.model import Pace
from bot.tournaments import organising
from bot.tournaments.model import Event, Status

EXTENSIONS = (5, 15, 30, 60, 3 * 60, 12 * 60, 24 * 60, 2 * 24 * 60, 7 * 24 * 60)  # minutes


def menu_screen(event: Event, done: bool, reader: Reader) -> Screen:
    cast, words = Cast(event, reader.words), reader.words

    def asking(act: str, colour: Colour = Colour.GREY) -> Button:
        return cast.button("act", act, colour=colour, label=act)

    top = [heading(escaped(cast.title)), words("cup-done") if done else ""]
    top.append(words("cup-is-lost") if event.lost and event.live else "")
    top.append(small(words("cup-organise-about") if event.live else words("cup-over")))
    blocks: list[Block] = [lines(*top)]
    if event.entering:
        blocks += rows([cast.button("settings"), asking("start", Colour.BLUE)])
    if event.live:
        blocks += rows([asking("resume" if event.paused else "pause"), asking("extend")])
    if event.live and event.entries:
        blocks += rows(cast.button("whom", 0, act, label=act) for act in ("replace", "disqualify"))
    last = [asking("cancel", Colour.RED)] * event.live
    if event.status in (Status.RUNNING, Status.FINISHED):
        last.insert(0, cast.button("ties", 0, label="correct"))
    return blocks + rows(last)


def extend_screen(event: Event, reader: Reader) -> Screen:
    cast, words = Cast(event, reader.words), reader.words
    spans = EXTENSIONS[3:] if event.plan.pace is Pace.RELAXED else EXTENSIONS
    choices = [Choice(span_name(minutes, words), str(minutes)) for minutes in spans]
    select = Select(words("select-cup-extend"), make_id("cup-act", event.id, "extend"), choices)
    return [heading(escaped(cast.title)), select, *rows([never_mind(cast)])]


def _paged(cast: Cast, select: Select, action: str, page: int, *arguments: object) -> list[Block]:
    pages = max(1, -(-len(select.choices) // CHOICES_A_SELECT))
    page = min(page, pages - 1)
    shown = select.choices[page * CHOICES_A_SELECT : (page + 1) * CHOICES_A_SELECT]
    picker = select._replace(choices=shown) if shown else cast.words("cup-nothing-to-pick")
    buttons = [*cast.turning(action, page, pages, *arguments), never_mind(cast)]
    return [heading(escaped(cast.title)), picker, *rows(buttons)]


def whom_screen(event: Event, page: int, act: str, reader: Reader) -> Screen:
    """From the entrants rather than the server's members, since they may have left it."""
    cast, words = Cast(event, reader.words), reader.words
    drawn = event.drawn
    out = (drawn.gone if act == "replace" else drawn.barred) if drawn else ()
    choices = [
        Choice(plain_name(m.name, words), str(m.user), about=cast.sides[n] * (len(e.members) > 1))
        for n, e in enumerate(event.entries)
        for m in e.members
        if m.user and n not in out
    ]
    choices.sort(key=lambda choice: choice.label.casefold())
    select = Select(words(f"select-cup-{act}"), make_id("cup-act", event.id, act), choices)
    return _paged(cast, select, "whom", page, act)


def newcomer_screen(event: Event, user: int, reader: Reader) -> Screen:
    cast, words = Cast(event, reader.words), reader.words
    name = plain_name(organising.replaceable(event, user)[1].name, words)
    select_id = make_id("cup-act", event.id, "replace", user)
    select = Select(words("select-cup-newcomer", name=name), select_id, source=Source.PEOPLE)
    return [heading(escaped(cast.title)), select, *rows([never_mind(cast)])]


def ties_screen(event: Event, page: int, reader: Reader) -> Screen:
    cast, ties = Cast(event, reader.words), event.bracket.ties

    def choice(index: int) -> Choice:
        tie = ties[index]
        names = (cast.sides[side] + " ✓" * (side in tie.winners) for side in tie.entrants)
        return Choice(cast.tie(index), str(index), about=" – ".join(names))

    latest_first = sorted(organising.correctable(event), key=lambda index: -ties[index].step)
    select_id = make_id("cup-act", event.id, "correct")
    select = Select(reader.words("select-cup-tie"), select_id, list(map(choice, latest_first)))
    return _paged(cast, select, "ties", page)


def winners_screen(event: Event, index: int, reader: Reader) -> Screen:
    cast, words, tie = Cast(event, reader.words), reader.words, event.bracket.ties[index]
    choices = [Choice(cast.sides[side], str(side)) for side in tie.entrants]
    label = words(
        "select-cup-winner" if tie.places == 1 else "select-cup-through", count=tie.places
    )
    select_id = make_id("cup-act", event.id, "correct", index)
    select = Select(label, select_id, choices, tie.places, tie.places)
    return [heading(cast.tie(index)), select, *rows([never_mind(cast)])]
