"""Nobody loses a turn to Discord, however it fails."""

import pytest

from bot.edge.request import Request
from bot.tables.model import Phase
from tests.bot.club import DAY, HOUR, MINUTE, english
from tests.bot.test_absence import seconds_left
from tests.databases import refusing


def absent(club, table_id):
    return [seat.name for seat in club.stored(table_id).seats if seat.away]


async def assert_turn_runs_out_in(club, table_id, least, most):
    await club.wait(least)
    assert not absent(club, table_id)
    await club.wait(most - least)
    assert len(absent(club, table_id)) == 1


async def table_elsewhere(club):
    host = club.elsewhere(club.member("Eva"))
    lobby = (await host.slash("truco", pace="live")).message
    table_id = lobby.find("start").split(":")[2]
    await host.click(lobby, "start")
    return table_id


@pytest.mark.parametrize(
    ("status", "code", "alerts"), [(503, 0, "mention"), (503, 0, "off"), (403, 40333, "mention")]
)
async def test_no_clock_runs_while_every_request_fails(club, status, code, alerts):
    for player in club.players:
        await player.prefer("alerts", alerts)
    table_id = await club.start(pace="live")
    club.fail("*", "*", status, code, times=None)
    await club.wait(10 * MINUTE)
    assert not absent(club, table_id)
    club.mend()
    await club.wait(31)
    assert club.stored(table_id).place.lost_at is None
    assert 55 <= seconds_left(club.public(table_id)) <= 90
    await assert_turn_runs_out_in(club, table_id, 50, 100)


async def test_computers_go_on_as_soon_as_an_outage_is_over(club):
    table_id = await club.start("cruce", [club.ana], pace="casual")
    await club.next_player(table_id)
    await club.wait(50)
    await club.move(table_id)
    before = await club.version(table_id)
    await club.lose_gateway(MINUTE)
    await club.wait(2)
    assert await club.version(table_id) > before


async def test_computers_go_on_after_an_outage_even_if_the_database_fails_at_its_end(club):
    table_id = await club.start("cruce", [club.ana], pace="casual")
    await club.next_player(table_id)
    await club.wait(50)
    await club.move(table_id)
    before = await club.version(table_id)
    with refusing(club.path, "UPDATE ON tables"):
        await club.database_is_lost(seconds_ago=40)
        await club.database_is_back()
    await club.wait(8)
    assert await club.version(table_id) > before


async def test_a_silent_gateway_costs_no_time_even_before_it_is_noticed(club):
    table_id = await club.start(pace="live")
    await club.wait(45)
    with club.silent_gateway():
        await club.wait(59)
        assert not absent(club, table_id)
        await club.lose_gateway(5)
    await assert_turn_runs_out_in(club, table_id, 40, 120)


async def test_a_gateway_that_only_ignores_the_question_holds_no_table_for_ever(club):
    table_id = await club.start(pace="live")
    with club.silent_gateway():
        await club.wait(20 * MINUTE)
    assert absent(club, table_id)


async def test_a_servers_outage_stops_its_own_clocks_and_no_others(club):
    table_id, other = await club.start(pace="live"), await table_elsewhere(club)
    await club.wait(10)
    await club.server_outage(10 * MINUTE)
    assert absent(club, other)
    assert seconds_left(club.public(table_id)) == pytest.approx(80, abs=2)
    await assert_turn_runs_out_in(club, table_id, 75, 85)


async def test_a_servers_outage_neither_reposts_nor_alerts_again_a_relaxed_table(club):
    table_id = await club.start()
    await club.wait(2 * HOUR)
    before = [message.id for message in club.messages()]
    await club.server_outage(3 * HOUR)
    assert [message.id for message in club.messages()] == before
    await assert_turn_runs_out_in(club, table_id, 22 * HOUR - MINUTE, 22 * HOUR + MINUTE)


@pytest.mark.parametrize("alerts", ["mention", "off"])
async def test_requests_failing_in_one_server_stop_only_its_clocks(club, alerts):
    for player in club.players:
        await player.prefer("alerts", alerts)
    table_id, other = await club.start(pace="live"), await table_elsewhere(club)
    club.fail("*", f"/channels/{club.channel.id}*", 503, times=None)
    await club.wait(2 * MINUTE)
    assert absent(club, other)
    await club.wait(8 * MINUTE)
    club.mend()
    await club.wait(30)
    assert not absent(club, table_id)
    await club.wait(11 * MINUTE)
    assert absent(club, table_id)


@pytest.mark.parametrize(("held", "left"), [(True, 90), (False, 50)])
async def test_a_tap_that_discord_would_not_acknowledge_costs_no_turn(
    club, monkeypatch, held, left
):
    """A held tap has made its move by then, so the turn that waits is the next one."""
    monkeypatch.setattr(Request, "can_be_held", held)
    table_id = await club.start(pace="live")
    player = await club.next_player(table_id)
    panel = await player.hand(table_id)
    await club.wait(85)
    club.fail("POST", "/interactions/*", 503, times=None)
    await club.tap(player, panel, panel.find("move"))
    await club.wait(10 * MINUTE)
    assert not absent(club, table_id)
    club.mend()
    await club.member("Eva").slash("help")
    await assert_turn_runs_out_in(club, table_id, left - 10, left + 10)


async def test_neither_a_lobby_nor_a_paused_match_closes_during_an_outage(club):
    lobby, paused = await club.lobby(), await club.start(players=[club.ana], pace="live")
    await club.wait(DAY - HOUR)
    await club.server_outage(3 * HOUR)
    await club.wait(HOUR - MINUTE)
    assert (club.stored(lobby).phase, club.stored(paused).phase) == (Phase.LOBBY, Phase.PLAYING)
    await club.wait(10 * MINUTE)
    assert not club.stored(lobby).live
    assert not club.stored(paused).live


async def shut_out_of_a_lobby(club, times):
    lobby = (await club.ana.slash("cruce")).message
    menu = (await club.ana.click(lobby, "options")).message
    club.fail("POST", f"/channels/{club.channel.id}/messages", 403, 50001, times=times)
    await club.ana.select(menu, "invite", club.dinu)
    return lobby


@pytest.mark.parametrize("times", [1, None])
async def test_a_lobby_answers_its_buttons_after_a_403(club, times):
    lobby = await shut_out_of_a_lobby(club, times)
    await club.bruno.click(lobby, "join")
    assert "Bruno" in lobby.text
    assert len(club.mentions()) == (times or 0)
    await club.ana.click((await club.ana.click(lobby, "options")).message, "cancel")
    assert english("ending-cancelled") in lobby.text


async def test_a_passing_403_neither_loses_a_table_nor_its_pictures(club):
    table_id = await club.start()
    await club.wait(16 * MINUTE)
    player = await club.next_player(table_id)
    panel, shown = (await player.slash("hand")).message, club.public(table_id).text
    club.fail("PATCH", "*", 403, 40333, times=3)
    await player.click(panel, "move")
    await club.wait(15)
    assert club.stored(table_id).place.lost_at is None
    assert club.public(table_id).text != shown
    assert club.public(table_id).files
    assert panel.files


@pytest.mark.parametrize("sign", ["time", "interaction", "permissions", "restart"])
async def test_a_table_comes_back_by_itself_with_the_time_that_it_had(club, sign):
    table_id = await club.start(pace="casual")
    club.fail("POST", f"/channels/{club.channel.id}/messages", 403, 50013, times=None)
    await club.wait(HOUR)
    club.mend()
    assert club.stored(table_id).place.lost_at is not None
    if sign == "time":
        await club.wait(6 * MINUTE)
    elif sign == "interaction":
        await club.member("Eva").slash("help")
    elif sign == "permissions":
        await club.emit("CHANNEL_UPDATE", club.channel_payload())
    else:
        await club.restart()
    assert club.stored(table_id).place.lost_at is None
    assert len(club.mentions()) == 1
    assert 8 * MINUTE <= seconds_left(club.public(table_id)) <= 9 * MINUTE + 2
    assert sum(f"tb1:hand:{table_id}" in m.ids for m in club.messages() if not m.pings) == 1
