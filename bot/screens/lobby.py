"""The lobby, and the host's private options."""

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import (
    Block,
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
from bot.tables import lobby, schedule
from bot.tables.model import Pace, Table
from engine.dealing import seed_hash
from engine.games import FAMILIES
from engine.players import LEVELS


def _seat_label(table: Table, number: int, names: tuple[str, ...], words: Words) -> str:
    seat = table.seats[number]
    if seat.empty:
        return words("seat-empty")
    if seat.held:
        return words("seat-held", name=names[number])
    return words("seat-host", name=names[number]) if seat.user == table.host else names[number]


def _seating(table: Table, names: Names, words: Words) -> list[str]:
    labels = [_seat_label(table, seat, names.text, words) for seat in range(len(table.seats))]
    if not table.game.in_teams_for(len(labels)):
        return [f"{number}. {label}" for number, label in enumerate(labels, 1)]
    sides = table.game.sides(len(labels))
    return [
        words("lobby-team", number=side + 1, names=" & ".join(labels[side::sides]))
        for side in range(sides)
    ]


def _settings(table: Table, words: Words) -> str:
    found = [
        words("lobby-pace", pace=words(f"pace-{table.pace}")),
        words("lobby-level", level=words(f"level-{table.level}")),
    ]
    for option in table.game.options:
        value = option.value_in(table.options)
        if option.per_seat:
            found.append(words("deal-limit", count=value))
        elif value != option.default and option.offered_at(len(table.seats)):
            found.append(words(f"option-{option.key}", value=value))
    return " · ".join(found)


def _fair_deal(table: Table, names: Names, words: Words) -> list[str]:
    if not table.open_record:
        return []
    cuts = (
        words("lobby-cut", name=names.text[table.own_seat(cut.user)], word=f"`{cut.word}`")
        for cut in table.cuts
    )
    return [words("lobby-open-record", hash=f"`{seed_hash(table.seed)}`"), *cuts]


def lobby_screen(table: Table, reader: Reader, lag: float) -> Screen:
    words, game, names = reader.words, table.game, names_at(table, reader.words)
    closes = moment(table.changed_at + schedule.LOBBY_LIFE + lag)
    blocks: list[Block] = [
        # A block of its own, or what follows would read as part of the last seat in a list.
        lines(heading(title_of(table, reader)), *_seating(table, names, words)),
        lines(
            small(_settings(table, words)),
            *_fair_deal(table, names, words),
            small(words("lobby-about", time=closes)),
        ),
    ]

    def button(name: str, colour: Colour = Colour.GREY) -> Button:
        return Button(words(f"button-{name}"), make_id(name, table.id), colour)

    blocks += rows([button("join", Colour.GREEN), button("leave"), button("start", Colour.BLUE)])
    styles = [style.key for style in FAMILIES[game.family]]
    if len(styles) > 1:
        choices = [Choice(words(f"game-{key}"), key, key == game.key) for key in styles]
        blocks.append(Select(words("select-style"), make_id("set", table.id, "style"), choices))
    if len(game.seat_counts) > 1:
        choices = [
            Choice(words("seats", count=count), str(count), count == len(table.seats))
            for count in game.seat_counts
        ]
        blocks.append(Select(words("select-seats"), make_id("set", table.id, "seats"), choices))
    blocks += rows([button("computer"), button("options"), button("cancel", Colour.RED)])
    extras = [
        Button(words("button-deck"), make_id("deck")),
        Button(words("button-rules"), make_id("rules", game.key)),
    ]
    if table.open_record:
        extras.insert(0, button("cut", Colour.BLUE))
    if len(table.people) == 1:
        extras.append(button("practice"))
    return blocks + rows(extras)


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

    def select(setting: str, choices: list[Choice], least: int = 1, most: int = 1) -> Select:
        select_id = make_id("set", table.id, setting)
        return Select(words(f"select-{setting}"), select_id, choices, least, most)

    levels = [
        Choice(words("lobby-level", level=words(f"level-{level}")), level, level == table.level)
        for level in LEVELS
    ]
    offered = (o for o in table.game.options if o.offered_at(len(table.seats)))
    turned_on = {o.key: o.value_in(table.options) for o in offered if not o.numeric}
    switches = [
        Choice(words(f"option-{key}"), key, bool(on), words(f"option-{key}-about"))
        for key, on in (turned_on | {"open_record": table.open_record}).items()
    ]
    blocks: list[Block] = [
        lines(heading(title_of(table, reader)), words("options-about")),
        pace_select(table, reader, make_id("set", table.id, "pace")),
        select("level", levels),
        select("switches", switches, 0, len(switches)),
    ]
    for option in table.game.options:
        if option.per_seat:
            # For each player, because the seats may change while this menu is open.
            now = table.options[option.key] // len(table.seats)
            limits = [
                Choice(
                    words("deals-each" if each else "deal-limit", count=each),
                    f"{option.key} {each}",
                    each == now,
                )
                for each in lobby.DEALS_EACH
            ]
            blocks.append(select("deals", limits))
    names = names_at(table, words).plain
    others = [
        Choice(_seat_label(table, number, names, words), lobby.occupant(table, number))
        for number, seat in enumerate(table.seats)
        if not seat.empty and seat.user != table.host
    ]
    if others and table.allies(0):
        blocks.append(select("partner", others))
    if others:
        blocks.append(select("remove", others))
    blocks.append(select("invite", [], 1, len(table.seats) - 1)._replace(source=Source.PEOPLE))
    return [*blocks, *rows([Button(words("button-refresh"), make_id("options", table.id))])]


def cut_form(table_id: str, words: Words) -> Form:
    field = Field(words("form-cut-word"), lobby.LONGEST_CUT)
    return Form(words("form-cut"), make_id("cut-word", table_id), [field])
