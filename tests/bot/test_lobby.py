import re

import pytest

from bot.languages import words_in
from bot.store import finding
from bot.tables.model import Ending, Mode, Pace, Phase
from bot.tables.turns import answers_for_partner
from tests.bot.club import DAY, english


def users(table):
    return [seat.user for seat in table.seats]


async def test_people_join_and_leave_and_the_host_passes_on(club):
    lobby = (await club.ana.slash("truco")).message
    table_id = lobby.find("join").split(":")[2]
    for player in club.players[1:]:
        await player.click(lobby, "join")
    assert (await club.member("Eva").click(lobby, "join")).text == english("table-full")
    assert (await club.bruno.click(lobby, "join")).text == english("already-seated")
    await club.ana.click(lobby, "leave")
    assert "Ana" not in lobby.text
    assert english("seat-host", name="Bruno") in lobby.text
    for player in club.players[1:3]:
        await player.click(lobby, "leave")
    assert not lobby.controls("leave")
    await club.dinu.forge(lobby, f"tb1:leave:{table_id}")
    assert club.stored(table_id).phase is Phase.CLOSED
    assert not lobby.ids


@pytest.mark.parametrize("action", ["start", "cancel", "computer", "options"])
async def test_only_the_host_runs_the_lobby(club, action):
    table_id = await club.lobby(players=club.players[:2])
    before = club.stored(table_id)
    refused = await club.bruno.forge(club.public(table_id), f"tb1:{action}:{table_id}")
    assert refused.text == english("host-only")
    assert club.stored(table_id) == before


async def test_the_host_sets_the_table_and_it_survives_a_restart(club):
    table_id = await club.lobby(players=club.players[:3], pace="casual", signals=False)
    await club.restart()
    ana, lobby = club.ana, club.public(table_id)
    await ana.select(lobby, "preset", "gauderio")
    await club.bruno.click(lobby, "agree")
    menu = (await ana.click(lobby, "options")).message
    await ana.click(menu, "computer")
    await ana.select(menu, "partner", menu.choices("partner")["Bruno"])
    stale = menu.choices("remove")["Carla"]
    await ana.select(menu, "remove", stale)
    await club.dinu.click(lobby, "join")
    refused = await ana.forge(menu, menu.find("remove"), [stale])
    assert refused.text == english("seats-changed")
    await ana.click(lobby, "start")
    table = club.stored(table_id)
    assert users(table) == [ana.id, club.dinu.id, club.bruno.id, None]
    assert (table.game_key, table.pace, table.options["signals"]) == ("argentino", Pace.CASUAL, 0)
    assert not (await ana.hand(table_id)).controls("signal")


async def test_an_invitation_mentions_the_guest_and_holds_a_seat(club):
    table_id = await club.lobby(players=club.players[:3])
    lobby = club.public(table_id)
    await club.ana.select((await club.ana.click(lobby, "options")).message, "invite", club.dinu)
    [invitation] = club.mentions()
    assert invitation.pings == [club.dinu.id]
    assert (await club.member("Eva").click(lobby, "join")).text == english("table-full")
    await club.dinu.click(invitation, "join")
    assert not club.mentions()
    assert club.stored(table_id).seat_of(club.dinu.id) == 3


async def test_those_who_joined_get_their_hands_when_the_match_starts(club):
    table_id = await club.start()
    assert [len(player.panels(table_id)) for player in club.players] == [1, 1, 1, 1]


async def test_a_lobby_that_never_starts_expires(club):
    table_id = await club.lobby()
    await club.wait(DAY - 60)
    assert club.stored(table_id).phase is Phase.LOBBY
    await club.wait(120)
    assert english("ending-expired") in club.public(table_id).text


@pytest.mark.parametrize("button", ["Rematch", "New teams"])
async def test_a_rematch_holds_the_seats_and_seats_nobody_unasked(club, button):
    ana, bruno, carla, dinu = club.players
    old_id = await club.win([ana, carla], [bruno, dinu], "mineiro")
    await bruno.click(club.public(old_id), button)
    new_id = club.stored(old_id).rematch
    new = club.stored(new_id)
    assert (new.game_key, new.level, new.host) == ("mineiro", "easy", bruno.id)
    assert new.people == (new.seat_of(bruno.id),)
    assert set(users(new)) == {player.id for player in club.players}
    assert (users(new)[2] == carla.id) == (button == "Rematch")
    await ana.click(club.public(old_id), "Rematch")
    await bruno.begin(new_id)
    assert sum(seat.computer for seat in club.stored(new_id).seats) == 2


async def test_toruro_starts_with_five_seats_and_a_limit_that_follows_them(club):
    table_id = await club.lobby("toruro", [club.ana])
    table, lobby = club.stored(table_id), club.public(table_id)
    assert (len(table.seats), table.options["deal_limit"]) == (5, 15)
    assert table.options["all_play_first"]
    await club.ana.select(lobby, "seats", "10")
    assert club.stored(table_id).options["deal_limit"] == 30
    menu = (await club.ana.click(lobby, "options")).message
    await club.ana.select(menu, "deals", menu.choices("deals")["No limit on deals"])
    assert "No limit on deals" in lobby.text


async def test_a_panel_follows_its_player_and_the_table_its_host(club):
    club.locales.update({club.ana.id: "pt-BR", club.bruno.id: "es-419", club.carla.id: "ja"})
    table_id = await club.start()
    assert words_in("pt-BR")("button-my-hand") in club.public(table_id).labels
    for player, language in zip(club.players, ("pt-BR", "es", "en"), strict=False):
        assert words_in(language)("button-refresh") in (await player.hand(table_id)).labels
    await club.carla.prefer("language", "ro")
    assert words_in("ro")("button-refresh") in club.carla.panels(table_id)[-1].labels
    refused = await club.bruno.forge(club.public(table_id), "tb1:nonsense")
    assert refused.text.startswith(words_in("es")("unknown-button").partition("`")[0])


async def test_practice_has_hints_and_counts_for_nothing(club):
    table_id = await club.start("cruce", [club.ana], button="practice")
    await club.next_player(table_id)
    panel = await club.ana.hand(table_id)
    await club.ana.click(panel, "hint")
    assert "💡" in panel.text
    await club.resign(club.ana, table_id)
    table = club.stored(table_id)
    assert (table.mode, table.ending) == (Mode.PRACTICE, Ending.RESIGNED)
    assert not club.sql("SELECT * FROM results")


async def practice_until_my_partner_is_called(club):
    for _ in range(10):
        table_id = await club.start(players=[club.ana], button="practice", level="hard")
        while await club.next_player(table_id):
            if answers_for_partner(await club.table(table_id), 0):
                return table_id
            await club.move(table_id)
    pytest.fail("No computer called")


async def test_a_hint_is_given_for_a_call_that_i_answer_for_my_partner(club):
    await club.ana.prefer("switches", "answers_calls")
    panel = await club.ana.hand(await practice_until_my_partner_is_called(club))
    await club.ana.click(panel, "hint")
    assert re.search("💡 [*]*(Aceito|Corro|Seis|Nove|Doze)", panel.text)


async def test_a_lobby_whose_host_left_the_server_can_still_start(club):
    table_id = await club.lobby(players=club.players[:2])
    assert (await club.bruno.click(club.public(table_id), "start")).text == english("host-only")
    await club.remove(club.ana)
    await club.bruno.click(club.public(table_id), "start")
    table = club.stored(table_id)
    assert (table.phase, table.host, table.people) == (Phase.PLAYING, club.bruno.id, (1,))


async def test_the_options_are_refreshed_in_place_and_an_invitation_says_how_many_fit(club):
    table_id = await club.lobby(players=club.players[:2])
    menu = (await club.ana.click(club.public(table_id), "options")).message
    await club.carla.click(club.public(table_id), "join")
    await club.ana.click(menu, "Refresh")
    assert "Carla" in menu.choices("partner")
    eva = club.member("Eva")
    refused = await club.ana.select(menu, "invite", club.dinu, eva)
    assert refused.text == english("too-many-guests", count=1)
    await club.ana.select(menu, "invite", club.dinu)
    assert english("tables-held") in (await club.dinu.slash("tables")).text
    assert english("tables-lobbies") not in (await eva.slash("tables")).text


async def test_no_hint_and_no_practice_against_people(club):
    table_id = await club.lobby(players=club.players[:2])
    lobby = club.public(table_id)
    refused = await club.ana.forge(lobby, f"tb1:practice:{table_id}")
    assert refused.text == english("practice-alone")
    await club.ana.begin(table_id)
    player = await club.next_player(table_id)
    assert (await player.forge(lobby, f"tb1:hint:{table_id}")).text == english("practice-only")


@pytest.mark.parametrize("limit", ["person", "channel", "server"])
async def test_a_limit_on_tables_is_named(club, monkeypatch, limit):
    monkeypatch.setattr(finding, f"TABLES_A_{limit.upper()}", 2)
    first, _ = [await club.lobby(players=club.players[:2]) for _ in range(2)]
    refused = await club.ana.slash("cruce")
    assert refused.text == english(f"limit-{limit}", limit=2)
    assert not refused.message.stored.visible_to(club.bruno.id)
    await club.ana.click(await club.ana.options(first), "cancel")
    assert (await club.ana.slash("cruce")).message.controls("join")


async def test_new_teams_makes_partners_of_two_people_who_faced_each_other(club):
    old_id = await club.win([club.ana], [club.bruno])
    await club.ana.click(club.public(old_id), "New teams")
    assert users(club.stored(club.stored(old_id).rematch))[::2] == [club.ana.id, club.bruno.id]
