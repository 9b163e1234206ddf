"""Choosing a table, and reading its rules, through the real client."""

import pytest

from bot.tables.model import Phase
from bot.tables.terms import Terms
from tests.bot.club import english


def id_of(lobby):
    return lobby.find("join").split(":")[2]


async def test_a_newcomer_sees_join_start_and_little_else(club):
    lobby = (await club.ana.slash("truco")).message
    assert lobby.labels == ["Join", "Start", "Options", "Rules"]
    assert list(lobby.choices("preset")) == [
        *("Paulista", "Mineiro", "Mano a mano", "Argentino a 30 sin flor", "Argentino a 15"),
        *("Uruguayo", "Gaudério"),
    ]
    await club.bruno.click(lobby, "join")
    assert "Leave" in lobby.labels


async def test_the_buttons_of_a_lobby_posted_by_the_first_release_still_work(club):
    lobby = (await club.ana.slash("truco")).message
    table_id = id_of(lobby)
    await club.ana.forge(lobby, f"tb1:set:{table_id}:style", ["argentino"])
    await club.ana.forge(lobby, f"tb1:computer:{table_id}")
    assert "Aim and cards" in (await club.ana.forge(lobby, "tb1:rules:argentino")).text
    await club.ana.forge(lobby, f"tb1:practice:{table_id}")
    table = club.stored(table_id)
    assert (table.phase, Terms.of(table)) == (Phase.PLAYING, Terms.usual("argentino"))


async def test_the_lobby_says_what_differs_and_offers_only_what_fits(club):
    lobby = (await club.ana.slash("truco", pica_pica=True, target=30, signals=False)).message
    assert "**6 seats · No signals · To 30 · Pica-pica**" in lobby.text
    menu = await club.ana.options(id_of(lobby))
    await club.ana.select(menu, "target", "target 15")
    await club.ana.select(menu, "seats", "2")
    assert "**2 seats · To 15**" in lobby.text
    assert english("rules-dropped", rules="Pica-pica") in lobby.text
    assert english("rules-dropped", rules="Pica-pica") in menu.text
    assert not {"pica_pica", "signals", "any_answers"} & set(menu.choices("switches").values())


async def test_rules_that_cant_go_together_open_nothing(club):
    refused = await club.ana.slash("truco", style="paulista", no_flor=True)
    assert refused.text == english("rules-clash", rule="No flor")
    assert not refused.message.stored.visible_to(club.bruno.id)
    assert not club.sql("SELECT id FROM tables")


@pytest.mark.parametrize(("answer", "seats"), [("One against one", 2), ("With computers", 4)])
async def test_start_offers_two_people_one_against_one(club, answer, seats):
    table_id = await club.lobby(players=club.players[:2])
    question = (await club.ana.click(club.public(table_id), "start")).message
    assert club.stored(table_id).phase is Phase.LOBBY
    await club.ana.click(question, answer)
    assert len(club.stored(table_id).seats) == seats
    assert [len(player.panels(table_id)) for player in club.players[:2]] == [1, 1]
    assert not question.controls("begin")


async def test_a_guest_is_asked_before_a_faster_pace(club):
    table_id = await club.lobby(players=club.players[:3])
    lobby = club.public(table_id)
    await club.ana.select(await club.ana.options(table_id), "pace", "live")
    assert english("lobby-changed", names="Bruno, Carla") in lobby.text
    assert (await club.ana.click(lobby, "start")).text == english("guests-must-agree")
    assert (await club.ana.click(lobby, "agree")).text == english("already-agreed")
    await club.bruno.click(lobby, "agree")
    await club.carla.click(lobby, "leave")
    assert not lobby.controls("agree")
    await club.ana.begin(table_id)
    assert club.stored(table_id).phase is Phase.PLAYING


async def test_options_opened_before_anyone_joined_lead_to_picking_a_partner(club):
    table_id = await club.lobby(players=[club.ana])
    menu = await club.ana.options(table_id)
    await club.bruno.click(club.public(table_id), "join")
    await club.ana.select(menu, "partner", *menu.choices("partner").values())
    await club.ana.select(menu, "partner", menu.choices("partner")["Bruno"])
    assert club.stored(table_id).seat_of(club.bruno.id) == 2


async def test_a_manager_sets_the_usual_table(club):
    boss = club.member("Eva", manager=True)
    menu = (await boss.slash("setup")).message
    await boss.click(menu, "Usual table")
    await boss.select(menu, "preset", "mineiro")
    await boss.select(menu, "switches", "signals", "clean_pack")
    refused = await club.ana.forge((await club.ana.slash("help")).message, menu.find("clear"))
    assert refused.text == english("managers-only")
    await boss.select(menu, "usual-of", "cruce")
    await boss.click(menu, "keep")
    await boss.click(menu, "Back")
    assert "`/truco` opens: **Truco Mineiro · Clean pack**\n`/cruce` opens: **Cruce**" in menu.text
    lobby = (await club.ana.slash("truco")).message
    assert "Truco Mineiro" in lobby.text
    assert "Clean pack" in lobby.text
    await boss.click(menu, "Usual table")
    await boss.click(menu, "clear")
    assert "Truco Paulista" in (await club.ana.slash("truco")).text


async def pages_from(player, message):
    found = [message.text]
    while not message.text.endswith(f"Page {len(found)} of {len(found)}"):
        await player.click(message, "Next")
        await player.club.wait(1)
        found.append(message.text)
    return found


async def test_rules_at_a_table_begin_with_its_choices_and_skip_what_it_doesnt_play(club):
    table_id = await club.start("argentino", [club.ana], seats=2, no_flor=True, target=15)
    first, *rest = await pages_from(club.ana, (await club.ana.slash("rules")).message)
    assert all(part in first for part in ("This table", "**2 seats:**", "**To 15:**", "No flor"))
    assert not any("· Flor" in page or "Pica-pica" in page for page in rest)
    assert (await club.bruno.slash("rules")).text == english("rules-which")
    assert "Aim and cards" in (await club.ana.slash("rules", game="cruce")).text
    watcher = await club.bruno.forge(club.public(table_id), f"tb1:rules:argentino:{table_id}")
    assert watcher.text == first


async def test_the_rules_of_a_game_end_with_its_sizes_and_table_rules(club):
    pages = await pages_from(club.ana, (await club.ana.slash("rules", game="uruguayo")).message)
    text = "\n".join(pages)
    assert all(part in text for part in ("**6 seats:**", "**Pica-pica:**", "Tables differ"))
    assert "No flor" not in text


async def test_an_older_options_menu_turns_off_nothing_that_it_didnt_show(club):
    table_id = await club.lobby(players=[club.ana])
    menu = await club.ana.options(table_id)
    await club.ana.select(club.public(table_id), "preset", "argentino-30")
    refused = await club.ana.select(menu, "switches", "any_answers")
    assert refused.text == english("options-outdated")
    await club.ana.select(menu, "switches", "no_flor", "any_answers")
    assert str(Terms.of(club.stored(table_id))) == "argentino 4 any_answers=1 no_flor=1 target=30"
