"""`/tournament`, the form that creates one, and the settings that can follow."""

from collections.abc import Sequence

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import (
    CHOICES_A_SELECT,
    Block,
    Button,
    Choice,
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
from bot.screens.names import escaped
from bot.screens.terms import rule_label
from bot.screens.tournaments.naming import Cast, length_name, table_name
from bot.tables.lobby import DEALS_EACH
from bot.tables.model import Pace
from bot.tournaments import planning
from bot.tournaments.brackets import Format
from bot.tournaments.model import Event, Plan
from engine.games import GAMES

SWITCHES = ("by_rating", "computers", "weekly", "listed")
_PLACES = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256)
_LARGEST_TABLE, _LONGEST_START = 6, 60


def _state(event: Event, words: Words) -> str:
    return words(f"cup-status-{'paused' if event.paused else event.status}")


def hub_screen(
    events: Sequence[Event], organiser: bool, roles: Sequence[int] | None, reader: Reader
) -> Screen:
    """`roles` are the organisers', for someone who may name them."""
    words = reader.words
    casts = [Cast(event, words) for event in events]
    live = [
        " · ".join((cast.link(), words(f"game-{event.plan.game_key}"), _state(event, words)))
        + (f" · {moment(event.plan.starts_at)}" if event.entering else "")
        for cast in casts
        if (event := cast.event).live
    ]
    idle = words("cup-none" if organiser else "cup-none-ask")
    blocks: list[Block] = [lines(heading(words("cup-hub")), lines(*live[:12]) or idle)]
    if casts:
        choices = [Choice(c.title, c.event.id, about=_state(c.event, words)) for c in casts]
        blocks.append(Select(words("select-cup-open"), make_id("cup-open"), choices))
    if organiser:
        tables = [
            Choice(table_name(key, seats, words), f"{key} {seats}")
            for key, game in GAMES.items()
            for seats in game.seat_counts
            if seats <= _LARGEST_TABLE
        ]
        blocks.append(
            Select(words("select-cup-new"), make_id("cup-new"), tables[:CHOICES_A_SELECT])
        )
    if roles is not None:
        named = ", ".join(f"<@&{role}>" for role in roles)
        blocks.append(
            small(words("cup-organisers", roles=named) if named else words("cup-managers"))
        )
        select_id = make_id("cup-organisers")
        blocks.append(Select(words("select-cup-organisers"), select_id, (), 0, 5, Source.ROLES))
    return [*blocks, *rows([Button(words("button-cup-hall"), make_id("cup-hall"))])]


def rule_choices(plan: Plan) -> list[tuple[str, int]]:
    """Every table rule that can be ticked, each value of a number apart."""
    return [
        (option.key, value)
        for option in plan.game.options
        if option.offered_at(plan.seats)
        for value in (
            [each * plan.seats for each in DEALS_EACH if each]
            if option.per_seat
            else option.values or (1,)
        )
    ]


def plan_form(plan: Plan, words: Words) -> Form:
    """Its fields are named by their ids."""
    options, fields = {option.key: option for option in plan.game.options}, []

    def select(name: str, choices: list[Choice], least: int = 1, most: int = 1) -> None:
        field = Field(words(f"form-cup-{name}"), 0, choices=choices, least=least, most=most)
        fields.append(field._replace(name=name))

    rules = [
        Choice(
            rule_label(options[key], value, words),
            str(number),
            options[key].value_in(plan.options) == value,
            "" if options[key].numeric else words(f"option-{key}-about"),
        )
        for number, (key, value) in enumerate(rule_choices(plan))
    ]
    if rules:
        select("rules", rules, 0, len(rules))
    kinds = [kind for kind in Format if (kind is Format.HEATS) == (plan.sides > 2)]
    formats = [
        Choice(words(f"cup-format-{k}"), k, k is plan.format, words(f"cup-format-{k}-about"))
        for k in kinds
    ]
    select("format", formats)
    lengths = [(length_name(plan._replace(best_of=n), words), n) for n in planning.LENGTHS]
    select("length", [Choice(name, str(n), n == plan.best_of) for name, n in lengths])
    paces = [
        Choice(words(f"pace-{pace}"), pace, pace is plan.pace, words(f"cup-pace-{pace}"))
        for pace in Pace
    ]
    select("pace", paces)
    start = Field(words("form-cup-start"), _LONGEST_START, name="start")
    fields.append(start._replace(about=words("cup-start-about")))
    title = table_name(plan.game_key, plan.seats, words)
    return Form(title, make_id("cup-create", plan.game_key, plan.seats), fields)


def retry_screen(plan: Plan, why: str, reader: Reader) -> Screen:
    """Its button opens the form again as it was filled in."""
    ticked = [n for n, (k, v) in enumerate(rule_choices(plan)) if plan.options.get(k) == v]
    kept = (".".join(map(str, ticked)), plan.format, plan.best_of, plan.pace)
    again = make_id("cup-again", plan.game_key, plan.seats, *kept)
    return [why, *rows([Button(reader.words("button-cup-again"), again)])]


def settings_screen(event: Event, fresh: bool, reader: Reader) -> Screen:
    cast, words, plan = Cast(event, reader.words), reader.words, event.plan

    def select(setting: str, choices: Sequence[Choice], least: int = 1, most: int = 1) -> Select:
        select_id = make_id("cup-set", event.id, setting)
        return Select(words(f"select-cup-{setting}"), select_id, choices, least, most)

    key = "cup-places" if plan.team_size == 1 else "cup-places-teams"
    places = [
        Choice(words(key, count=count), str(count), count == plan.places)
        for count in _PLACES
        if count <= planning.most_places(plan.format)
    ]
    switches = [
        Choice(words(f"switch-cup-{s}"), s, getattr(plan, s), words(f"switch-cup-{s}-about"))
        for s in SWITCHES
        if s != "by_rating" or plan.team_size > 1
    ]
    about = words("cup-created" if fresh else "cup-settings-about")
    role = small(words("cup-role", role=f"<@&{plan.role}>")) if plan.role else ""
    return [
        lines(heading(escaped(cast.title)), about, role),
        select("places", places),
        select("switches", switches, 0, len(switches)),
        select("role", (), 0)._replace(source=Source.ROLES),
        *rows([cast.button("name"), cast.button("menu", label="organise")]),
    ]


def name_form(event_id: str, words: Words) -> Form:
    field = Field(words("form-cup-name"), planning.LONGEST_NAME)
    return Form(words("form-cup-name"), make_id("cup-set", event_id, "name"), [field])
