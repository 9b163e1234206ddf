"""`/tournament`, its form, and an event's settings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.edge.handlers._places import place_here
from bot.edge.handlers.tournaments._rights import organiser, require_givable, require_permission
from bot.edge.request import Request, one_of, whole_number
from bot.edge.routes import Ack, Routes
from bot.screens.tournaments import creating
from bot.screens.tournaments.board import board_screen
from bot.screens.tournaments.honours import hall_screen
from bot.tables.model import Denied, Pace
from bot.tables.terms import Terms
from bot.tournaments import planning
from bot.tournaments.brackets import Format
from bot.tournaments.model import Plan
from bot.tournaments.start_times import read_start
from bot.usecases import settings, usual_tables
from bot.usecases.tournaments import finding, organising, showing
from engine.games import GAMES

routes = Routes()


@routes.on("/tournament")
async def hub(request: Request) -> None:
    events = await finding.newest(request.house, request.asker)
    roles = (await settings.of_server(request.house, request.guild)).organisers
    manager, organises = request.interaction.permissions.manage_guild, True
    try:
        await organiser(request)
    except Denied:
        organises = False
        events = [e for e in events if request.sees(e.channel) or request.user in e.named]
    await request.show(partial(creating.hub_screen, events, organises, roles if manager else None))


@routes.on("cup-organisers")
async def name_organisers(request: Request) -> None:
    if not request.interaction.permissions.manage_guild:
        raise Denied("managers-only")
    roles = tuple(map(whole_number, request.values))
    await settings.change_server(request.house, request.guild, organisers=roles)
    await hub(request)


@routes.on("cup-open", ack=Ack.REPLY)
async def open_event(request: Request) -> None:
    event = await finding.event(request.house, request.asker, request.value)
    await request.say(partial(board_screen, event, showing.now(request.house, request.guild)))


@routes.on("cup-hall", ack=Ack.REPLY)
async def hall(request: Request, _event_id: str = "") -> None:
    await request.say(partial(hall_screen, await finding.titles(request.house, request.guild)))


def _usual(game_key: str, seats: str) -> Plan:
    game = GAMES[one_of(game_key, GAMES)]
    return planning.usual_plan(Terms.usual(game.key, one_of(whole_number(seats), game.seat_counts)))


def _filled_in(plan: Plan, rules: Sequence[str], kind: str, length: str, pace: str) -> Plan:
    offered = creating.rule_choices(plan)
    ticked = [offered[one_of(whole_number(number), range(len(offered)))] for number in rules]
    return plan._replace(
        options=dict(ticked),
        format=one_of(kind, list(Format)),
        best_of=one_of(whole_number(length), planning.LENGTHS),
        pace=one_of(pace, list(Pace)),
    )


async def _open_form(request: Request, plan: Plan) -> None:
    await organiser(request)
    await place_here(request)
    await request.open_form(creating.plan_form(plan, request.words))


@routes.on("cup-new", ack=Ack.OWN)
async def new(request: Request) -> None:
    game_key, _, seats = request.value.partition(" ")
    plan = _usual(game_key, seats)
    house_rules = (await usual_tables.of_server(request.house, request.guild)).get(plan.game.family)
    if house_rules and house_rules.game_key == plan.game_key:
        plan = planning.usual_plan(house_rules.refitted(seats=plan.seats))
    await _open_form(request, plan)


@routes.on("cup-again", ack=Ack.OWN)
async def again(
    request: Request, game_key: str, seats: str, rules: str, kind: str, length: str, pace: str
) -> None:
    ticked = rules.split(".") if rules else []
    await _open_form(request, _filled_in(_usual(game_key, seats), ticked, kind, length, pace))


def _answers(request: Request) -> dict[str, list[str]]:
    """What was typed or picked in the form, by each field's name."""
    fields = (labelled.get("component", {}) for labelled in request.data.get("components", ()))
    return {f.get("custom_id"): f.get("values", [f.get("value") or ""]) for f in fields}


@routes.on("cup-create")
async def create(request: Request, game_key: str, seats: str) -> None:
    by, place, answers = await organiser(request), await place_here(request), _answers(request)
    kind, length, pace, start = (
        " ".join(answers.get(name, ())) for name in ("format", "length", "pace", "start")
    )
    rules = answers.get("rules", [])
    plan = _filled_in(_usual(game_key, seats), rules, kind, length, pace)
    try:
        if len(plan.options) < len(rules):
            raise Denied("cup-two-values")
        starts_at, zone = read_start(start, showing.now(request.house, request.guild).wall)
    except Denied as denied:
        why = request.words(denied.key, **denied.details)
        await request.show(partial(creating.retry_screen, plan, why))
        return
    plan = plan._replace(starts_at=starts_at, zone=zone)
    event = await organising.create(request.house, by, place.channel or 0, plan)
    await request.show(partial(creating.settings_screen, event, True))


@routes.on("cup-settings")
async def show_settings(request: Request, event_id: str) -> None:
    await organiser(request)
    event = await finding.event(request.house, request.asker, event_id)
    event.require_entering()
    await request.show(partial(creating.settings_screen, event, False))


@routes.on("cup-name", ack=Ack.OWN)
async def ask_for_name(request: Request, event_id: str) -> None:
    await organiser(request)
    await request.open_form(creating.name_form(event_id, request.words))


async def _changes(request: Request, setting: str) -> dict[str, Any]:
    match setting:
        case "name":
            return {"name": " ".join(request.fields).strip()}
        case "places":
            return {"places": whole_number(request.value)}
        case "switches":
            chosen = [one_of(value, creating.SWITCHES) for value in request.values]
            if "listed" in chosen:
                require_permission(request, "create_events")
            return {switch: switch in chosen for switch in creating.SWITCHES}
        case "role":
            role = whole_number(request.value) if request.values else None
            if role:
                await require_givable(request, role)
            return {"role": role}
    raise Denied("unknown-button")


@routes.on("cup-set")
async def change(request: Request, event_id: str, setting: str) -> None:
    by = await organiser(request)
    try:
        await organising.replan(request.house, by, event_id, **await _changes(request, setting))
    finally:
        # Also after a refusal, or the menu would go on showing what was refused.
        await show_settings(request, event_id)
