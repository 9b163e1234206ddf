"""The lobby, and the host's private options."""

from collections.abc import Iterator
from functools import partial

from bot.languages import Words
from bot.screens._gathering_buttons import call_buttons, challenge_buttons
from bot.screens._rematch import teams_buttons, teams_line
from bot.screens.ids import make_id
from bot.screens.message import (
    Button,
    Choice,
    Colour,
    Field,
    Form,
    Reader,
    Screen,
    Select,
    Source,
    heading,
    lines,
    moment,
    rows,
    small,
)
from bot.screens.names import Names, names_at
from bot.screens.position import title_of
from bot.screens.series import length_name, length_select
from bot.screens.terms import differences, dropped_line, first_select, other_selects
from bot.tables import consent, lobby, schedule
from bot.tables.model import Pace, Seat, Table
from bot.tables.terms import Terms
from engine.dealing import seed_hash
from engine.players import LEVELS
from engine.seats import TEAMS

NEWCOMER = "newcomer"


def _seat_label(table: Table, number: int, names: tuple[str, ...], words: Words) -> str:
    seat = table.seats[number]
    if seat.empty:
        return words("seat-empty")
    if seat.held:
        return words("seat-held", name=names[number])
    return words("seat-host", name=names[number]) if seat.user == table.host else names[number]


def _seating(table: Table, names: Names, words: Words) -> list[str]:
    labels = [_seat_label(table, seat, names.text, words) for seat in range(len(table.seats))]
    if not table.allies(0):
        return [f"{number}. {label}" for number, label in enumerate(labels, 1)]
    key = "lobby-team" if len(table.allies(0)) == 1 else "lobby-trio"
    return [
        words(key, number=side + 1, names=" & ".join(labels[side::TEAMS])) for side in range(TEAMS)
    ]


def _rules(table: Table, words: Words) -> str:
    found = differences(Terms.of(table), words)
    if table.series.best_of > 1:
        found = [length_name(table.series.best_of, words), *found]
    return f"**{' · '.join(found)}**" if found else ""


def _settings(table: Table, words: Words) -> str:
    pace = words("lobby-pace", pace=words(f"pace-{table.pace}"))
    return f"{pace} · {words('lobby-level', level=words(f'level-{table.level}'))}"


def _yet_to_agree(table: Table, names: Names, words: Words) -> str:
    awaited = ", ".join(names.text[seat] for seat in consent.awaited(table))
    return words("lobby-changed", names=awaited) if awaited else ""


def _fair_deal(table: Table, names: Names, words: Words) -> list[str]:
    if not table.open_record:
        return []
    cuts = (
        words("lobby-cut", name=names.text[table.own_seat(cut.user)], word=f"`{cut.word}`")
        for cut in table.cuts
    )
    return [words("lobby-open-record", hash=f"`{seed_hash(table.seed)}`"), *cuts]


def lobby_screen(table: Table, reader: Reader, lag: float) -> Screen:
    """Whatever a newcomer doesn't need is under Options, or appears when it has a use."""
    words, names = reader.words, names_at(table, reader.words)
    closes = moment(table.changed_at + schedule.LOBBY_LIFE + lag)

    def button(name: str, colour: Colour = Colour.GREY, *more: str) -> Button:
        return Button(words(f"button-{name}"), make_id(name, table.id, *more), colour)

    first = [button("join", Colour.GREEN), button("start", Colour.BLUE)]
    about = words("lobby-about", time=closes)
    if table.challenge:
        first, about = challenge_buttons(table, words), words("lobby-challenge", time=closes)
    elif table.starts_itself:
        about = f"{words('lobby-starts-itself')} {about}"
    if consent.awaited(table):
        first.insert(0, button("agree", Colour.GREEN, consent.mark_of(table)))
    if not table.challenge and any(seat.user not in (None, table.host) for seat in table.seats):
        first.append(button("leave"))
    rules = Button(words("button-rules"), make_id("rules", table.game_key, table.id))
    cut = [button("cut", Colour.BLUE)] if table.open_record else []
    return [
        # A block of its own, or what follows would read as part of the last seat in a list.
        lines(heading(title_of(table, reader)), *_seating(table, names, words)),
        lines(
            teams_line(table, words),
            _rules(table, words),
            dropped_line(table.dropped_rules, words),
            small(_settings(table, words)),
            *_fair_deal(table, names, words),
            _yet_to_agree(table, names, words),
            small(words("lesson-offer")),
            small(about),
        ),
        *rows(first),
        *first_select(Terms.of(table), words, partial(make_id, "set", table.id)),
        *rows([*cut, *teams_buttons(table, words), button("options"), rules]),
    ]


def how_to_start_screen(table_id: str, reader: Reader) -> Screen:
    words = reader.words
    two = Button(words("button-one-against-one"), make_id("begin", table_id, "two"), Colour.BLUE)
    four = Button(words("button-with-computers"), make_id("begin", table_id, "all"))
    return [words("start-how"), *rows([two, four])]


def pace_select(table: Table, reader: Reader, select_id: str) -> Select:
    """While a change is proposed nothing is ticked, so that it can be turned down."""
    words = reader.words
    choices = [
        Choice(words(f"pace-{pace}"), pace, pace is table.pace and not table.proposed_pace)
        for pace in Pace
    ]
    return Select(words("select-pace"), select_id, choices)


def options_screen(table: Table, reader: Reader) -> Screen:
    words = reader.words

    def id_for(setting: str) -> str:
        # This select sets every switch, so it must say which table it was drawn for.
        if setting == "switches":
            return make_id("switches", table.id, consent.mark_of(table))
        return make_id("set", table.id, setting)

    levels = [
        Choice(words("lobby-level", level=words(f"level-{level}")), level, level == table.level)
        for level in LEVELS
    ]
    about = words("option-open_record-about")
    open_record = Choice(words("option-open_record"), "open_record", table.open_record, about)

    def button(name: str) -> Button:
        return Button(words(f"button-{name}"), make_id(name, table.id))

    close = Button(words("button-cancel"), make_id("cancel", table.id), Colour.RED)
    seating = [button("computer")] if Seat() in table.seats else []
    seating += [button("practice")] if len(table.people) == 1 else []
    refresh = Button(words("button-refresh"), make_id("options", table.id))
    deck = Button(words("button-deck"), make_id("deck"))
    return [
        lines(
            heading(title_of(table, reader)),
            words("options-about"),
            dropped_line(table.dropped_rules, words),
            _yet_to_agree(table, names_at(table, words), words),
        ),
        *other_selects(Terms.of(table), words, id_for, open_record),
        length_select(table, words),
        pace_select(table, reader, id_for("pace")),
        Select(words("select-level"), id_for("level"), levels),
        *_people_selects(table, words),
        *rows([*call_buttons(table, words), *seating]),
        *rows([deck, refresh, close]),
    ]


def _people_selects(table: Table, words: Words) -> Iterator[Select]:
    def select(setting: str, choices: list[Choice], most: int = 1) -> Select:
        select_id = make_id("set", table.id, setting)
        return Select(words(f"select-{setting}"), select_id, choices, most=most)

    names = names_at(table, words).plain
    others = [
        Choice(_seat_label(table, number, names, words), lobby.occupant(table, number))
        for number, seat in enumerate(table.seats)
        if not seat.empty and seat.user != table.host
    ]
    if partners := len(table.allies(0)):
        # A private menu isn't redrawn when someone joins, so this choice does that.
        later = [Choice(words("partner-newcomer"), NEWCOMER)] if Seat() in table.seats else []
        yield select("partner", others + later, min(partners, len(others)) or 1)
    if others:
        yield select("remove", others)
    yield select("invite", [], len(table.seats) - 1)._replace(source=Source.PEOPLE)


def cut_form(table_id: str, words: Words) -> Form:
    field = Field(words("form-cut-word"), lobby.LONGEST_CUT)
    return Form(words("form-cut"), make_id("cut-word", table_id), [field])
