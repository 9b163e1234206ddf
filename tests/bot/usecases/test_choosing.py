"""Choosing a table: by command, by preset, by habit, and with the guests' consent."""

import pytest

from bot.tables import consent, presets
from bot.tables.model import Denied, Pace, Phase, Place
from bot.tables.terms import RulesClash, Terms
from bot.usecases import leaving, lobbies, opening, usual_tables
from bot.usecases.house import Asker
from bot.usecases.rematch import rematch
from engine.games import FAMILIES, GAMES
from tests.bot.usecases.room import ANA, BRUNO, CARLA, CHANNEL, DINU, GUILD, PEOPLE, forget

SIX = [*PEOPLE, *(Asker(ANA.person._replace(id=8000 + n), GUILD) for n in range(2))]


async def opened(room, game, asker=ANA, **asked):
    return str(Terms.of(await opening.plan_lobby(room.house, asker, Place(CHANNEL), game, **asked)))


async def refusal(request):
    with pytest.raises(Denied) as caught:
        await request
    return caught.value.key


def speaking(language):
    return Asker(ANA.person._replace(language=language), GUILD)


def teams(table):
    return {frozenset(s.user for s in table.seats[side::2] if s.user) for side in (0, 1)}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "paulista 4 signals=1"),
        ("pt-BR", "paulista 4 signals=1"),
        ("es", "argentino 4 no_flor=1 signals=1 target=30"),
    ],
)
async def test_a_new_host_gets_the_style_of_their_language(room, language, expected):
    assert await opened(room, "truco", speaking(language)) == expected


async def test_the_server_comes_before_the_host_and_a_command_before_both(room):
    await room.start([ANA], "mineiro", seats=6, options={"clean_pack": 1})
    await room.start([ANA], "cruce", seats=3)
    await room.restart()
    assert await opened(room, "truco") == "mineiro 6 clean_pack=1 signals=1"
    assert await opened(room, "cruce") == "cruce 3"
    assert await opened(room, "truco", BRUNO) == "paulista 4 signals=1"
    await usual_tables.choose_for_server(room.house, BRUNO, "truco", "preset", ["argentino-15"])
    assert await opened(room, "truco") == "argentino 4 no_flor=1 signals=1 target=15"
    assert await opened(room, "cruce") == "cruce 3"
    asked = {"seats": 2, "options": {"no_flor": 0}}
    assert await opened(room, "truco", **asked) == "argentino 2 signals=1 target=15"
    assert await opened(room, "argentino") == "argentino 4 signals=1"
    assert await opened(room, "truco", ANA._replace(server=2)) == "mineiro 6 clean_pack=1 signals=1"
    await usual_tables.set_for_server(room.house, GUILD, "truco", None)
    assert await opened(room, "truco") == "mineiro 6 clean_pack=1 signals=1"
    await forget(room.house, ANA.id)
    assert await opened(room, "truco") == "paulista 4 signals=1"


@pytest.mark.parametrize(
    "stored", ["", ";", "paulista", "whist 4", "paulista 5", "mineiro 4 a=b=c"]
)
async def test_a_damaged_habit_is_ignored(room, stored):
    await room.house.settings.change_person(ANA.id, last_tables=stored)
    await room.house.settings.change_server(GUILD, usual_tables=stored)
    assert await opened(room, "truco") == "paulista 4 signals=1"


async def test_what_a_command_leaves_open_gives_way_to_what_it_names(room):
    assert await opened(room, "truco", options={"pica_pica": 1, "signals": 0}) == (
        "argentino 6 pica_pica=1"
    )
    assert await opened(room, "paulista", options={"no_flor": 0}) == "paulista 4 signals=1"
    assert await opened(room, "toruro", seats=3, options={"deal_limit": 7}) == (
        "toruro 3 all_play_first=1 deal_limit=7"
    )


@pytest.mark.parametrize(
    ("game", "seats", "options", "rule"),
    [
        ("paulista", None, {"signals": 1, "target": 30}, "target"),
        ("truco", 4, {"any_answers": 1, "pica_pica": 1}, "pica_pica"),
        ("truco", None, {"clean_pack": 1, "no_flor": 1}, "no_flor"),
    ],
)
async def test_a_command_that_contradicts_itself_is_refused_by_name(
    room, game, seats, options, rule
):
    with pytest.raises(RulesClash) as caught:
        await opened(room, game, seats=seats, options=options)
    assert caught.value.rule == rule


async def test_a_size_or_a_target_that_isnt_listed_is_refused(room):
    assert await refusal(opened(room, "truco", seats=3)) == "bad-seats"
    assert await refusal(opened(room, "cruce", options={"target": 12})) == "bad-choice"
    table_id = await room.lobby([ANA], "argentino")
    for setting, values in [
        ("seats", ["5"]),
        ("seats", ["x"]),
        ("target", ["target 12"]),
        ("deals", ["signals 1"]),
        ("switches", ["target"]),
        ("switches", ["pica_pica"]),
        ("style", ["cruce"]),
        ("preset", []),
    ]:
        choice = lobbies.choose(room.house, ANA, table_id, setting, values)
        assert await refusal(choice) == "bad-choice"


def test_every_preset_is_known_by_its_name_and_every_style_has_one():
    for seats in (2, 4, 6):
        plain = Terms.usual("paulista", seats)
        made = {key: presets.applied(plain, key) for key in presets.offered(plain)}
        styled = {key: terms for key, terms in made.items() if terms.seats == seats}
        assert all(presets.name_of(terms) == key for key, terms in styled.items())
        assert {terms.game for terms in styled.values()} == set(FAMILIES["truco"])


def test_gauderio_is_shorter_for_two():
    for_two = presets.applied(Terms.usual("argentino"), "mano-a-mano")
    assert (for_two.seats, for_two.options["target"]) == (2, 18)
    assert presets.applied(for_two, "pairs") == Terms.usual("argentino")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_any_table_can_be_stored_as_text(game):
    for seats in game.seat_counts:
        plain = Terms.usual(game.key, seats)
        terms = plain.with_rules({o.key: max(o.values or (1,)) for o in plain.offered})
        assert Terms.read(str(terms)) == terms != plain


async def test_a_rule_that_stops_fitting_is_dropped_and_named(room):
    options = {"pica_pica": 1, "no_flor": 1, "any_answers": 1, "signals": 0, "target": 40}
    table_id = await room.lobby([ANA], "argentino", seats=6, options=options)
    for setting, value, dropped, left in [
        ("seats", "2", ["pica_pica"], "argentino 2 any_answers=1 no_flor=1 target=40"),
        ("seats", "4", [], "argentino 4 any_answers=1 no_flor=1 target=40"),
        ("preset", "mineiro", ["target", "no_flor"], "mineiro 4 any_answers=1"),
    ]:
        await lobbies.choose(room.house, ANA, table_id, setting, [value])
        await room.restart()
        table = await room.table(table_id)
        assert (list(dict(table.dropped_rules)), str(Terms.of(table))) == (dropped, left)


async def test_a_lobby_stored_without_the_newer_rules_can_be_changed_and_started(room):
    table_id = await room.lobby([ANA, BRUNO], "argentino")
    await room.house.tables.change(table_id, lambda t, _: t._replace(options={"signals": 1}))
    await lobbies.set_switches(room.house, ANA, table_id, ["signals"])
    table = await lobbies.start(room.house, ANA, table_id)
    assert table.match.view(0).target == 24


async def test_partners_stay_partners_when_the_table_changes_size(room):
    table_id = await room.lobby([ANA, BRUNO, CARLA], seats=6)
    table = await lobbies.pick_partners(room.house, ANA, table_id, [f"1-{BRUNO.id}"])
    assert teams(table) == {frozenset((ANA.id, BRUNO.id, CARLA.id)), frozenset()}
    await lobbies.leave(room.house, CARLA, table_id)
    table = await lobbies.choose(room.house, ANA, table_id, "seats", ["4"])
    assert [seat.user for seat in table.seats] == [ANA.id, None, BRUNO.id, None]
    await lobbies.join(room.house, CARLA, table_id)
    shrink = lobbies.choose(room.house, ANA, table_id, "seats", ["2"])
    assert await refusal(shrink) == "too-few-seats"


async def test_two_partners_are_picked_at_once_at_a_table_for_six(room):
    table_id = await room.lobby(SIX, seats=6)
    table = await lobbies.pick_partners(
        room.house, ANA, table_id, [f"1-{BRUNO.id}", f"3-{DINU.id}"]
    )
    assert frozenset((ANA.id, BRUNO.id, DINU.id)) in teams(table)
    assert len(table.players) == 6


@pytest.mark.parametrize(("game", "seats"), [("uruguayo", 2), ("cruce", 3), ("argentino", 6)])
@pytest.mark.parametrize("new_teams", [False, True])
async def test_a_rematch_keeps_the_table_at_any_size(room, game, seats, new_teams):
    old_id = await room.start(SIX[:seats], game, seats=seats, options={"target": 15})
    for person in SIX[:seats]:
        if (await room.table(old_id)).live:
            await leaving.resign(room.house, person, old_id)
    old = await room.table(old_id)
    new = await rematch(room.house, BRUNO, old_id, Place(CHANNEL), new_teams=new_teams)
    assert Terms.of(new) == Terms.of(old)
    assert {seat.user for seat in new.seats} == {seat.user for seat in old.seats}
    assert (teams(new) != teams(old)) == (new_teams and seats == 6)


CHANGES = {
    "pace": (lobbies.set_pace, [Pace.LIVE], [Pace.RELAXED]),
    "style": (lobbies.choose, ["preset", ["mineiro"]], ["preset", ["paulista"]]),
    "seats": (lobbies.choose, ["seats", ["6"]], ["seats", ["4"]]),
    "rule": (lobbies.set_switches, [[]], [["signals"]]),
    "open record": (lobbies.set_switches, [["signals", "open_record"]], [["signals"]]),
}


@pytest.mark.parametrize("what", CHANGES)
async def test_a_change_waits_for_the_guests_who_were_seated(room, what):
    change, to, _ = CHANGES[what]
    table_id = await room.lobby([ANA, BRUNO, CARLA])
    mark = consent.mark_of(await change(room.house, ANA, table_id, *to))
    await lobbies.join(room.house, DINU, table_id)
    await lobbies.agree(room.house, BRUNO, table_id, mark)
    await room.restart()
    assert consent.awaited(await room.table(table_id)) == (2,)
    assert await refusal(lobbies.start(room.house, ANA, table_id)) == "guests-must-agree"
    await lobbies.agree(room.house, CARLA, table_id, mark)
    assert (await lobbies.start(room.house, ANA, table_id)).phase is Phase.PLAYING


@pytest.mark.parametrize("what", CHANGES)
async def test_a_change_that_is_undone_needs_no_word_and_cant_be_agreed_to(room, what):
    change, to, back = CHANGES[what]
    table_id = await room.lobby()
    mark = consent.mark_of(await change(room.house, ANA, table_id, *to))
    await change(room.house, ANA, table_id, *back)
    await lobbies.set_level(room.house, ANA, table_id, "hard")
    assert await refusal(lobbies.agree(room.house, BRUNO, table_id, mark)) == "changed-again"
    assert (await lobbies.start(room.house, ANA, table_id)).phase is Phase.PLAYING


async def test_a_guest_who_becomes_host_isnt_waited_for_but_the_others_still_are(room):
    table_id = await room.lobby([ANA, BRUNO, CARLA])
    await lobbies.set_pace(room.house, ANA, table_id, Pace.LIVE)
    assert consent.awaited(await lobbies.leave(room.house, ANA, table_id)) == (2,)


async def test_one_against_one_is_for_just_two_people_at_a_table_for_four(room):
    table_id = await room.lobby([ANA, BRUNO, CARLA], "cruce")
    assert not await lobbies.could_start_for_two(room.house, ANA, table_id)
    assert await refusal(lobbies.start(room.house, ANA, table_id, for_two=True)) == "no-longer-two"
    await lobbies.leave(room.house, BRUNO, table_id)
    await lobbies.invite(room.house, ANA, table_id, [DINU.person])
    table = await lobbies.start(room.house, ANA, table_id, for_two=True)
    assert [seat.user for seat in table.seats] == [ANA.id, CARLA.id]
    assert not await lobbies.could_start_for_two(room.house, ANA, await room.lobby(game="touti"))
