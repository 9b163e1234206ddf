"""Finding a table, and keeping it in sight whatever happens to its message or channel."""

import pytest

from bot.edge.delivery.public import BURIED_UNDER
from bot.languages import words_in
from bot.tables.model import Ending, Phase
from tests.bot.club import DAY, HOUR, MINUTE, english


async def set_up(club, setting, *values):
    boss = club.member("Boss", manager=True)
    await boss.select((await boss.slash("setup")).message, setting, *values)


async def test_tables_lists_those_waiting_for_me_first_and_hand_asks_which(club):
    first, second = await club.start(), await club.start("cruce")
    await club.lobby("touti", [club.member("Eva")])
    if await club.next_player(first) is await club.next_player(second):
        await club.move(second)
    player = await club.next_player(second)
    listed = (await player.slash("tables")).text
    assert listed.index("Cruce · #2") < listed.index("Paulista · #1") < listed.index("Touti · #3")
    assert f"/{club.channel.id}/{club.public(second).id})" in listed
    asked = (await player.slash("hand")).message
    await player.select(asked, "hand-at", second)
    assert "Cruce · #2" in asked.alt
    assert asked.controls("move")


async def test_a_buried_table_is_posted_again_only_when_it_changes(club):
    table_id = await club.start()
    old = club.public(table_id)
    for _ in range(BURIED_UNDER):
        await club.ana.chat()
    await club.wait(MINUTE)
    assert club.public(table_id).id == old.id
    await club.move(table_id)
    assert not old.exists
    assert club.public(table_id).id == club.newest_id()


async def test_tables_do_not_bury_each_other(club):
    table_id = await club.start()
    old = club.public(table_id)
    for _ in range(BURIED_UNDER + 1):
        await club.ana.slash("cruce")
    await club.move(table_id)
    assert club.public(table_id).id == old.id


async def test_an_old_message_is_replaced_and_a_deleted_one_comes_back(club):
    table_id = await club.start()
    old = club.public(table_id)
    await club.wait(HOUR + 1)
    await club.move(table_id)
    assert not old.exists
    await club.delete(club.public(table_id))
    assert club.public(table_id).controls("hand")


async def test_each_table_can_have_a_thread_which_is_woken_when_archived(club):
    await set_up(club, "threads", "on")
    table_id = await club.start()
    place = club.stored(table_id).place
    assert place.parent == club.channel.id != place.channel
    old = club.public(table_id)
    await club.restart()
    player = await club.next_player(table_id)
    panel = (await player.slash("hand")).message
    club.fail("PATCH", f"/channels/{place.channel}/messages/*", 400, 50083)
    await player.click(panel, "move")
    assert club.public(table_id).id != old.id
    assert club.stored(table_id).place.channel == place.channel


async def test_a_rematch_gets_a_thread_of_its_own(club):
    await set_up(club, "threads", "on")
    old_id = await club.win([club.ana], [club.bruno])
    await club.ana.click(club.public(old_id), "Rematch")
    new_id = club.stored(old_id).rematch
    await club.ana.click(club.public(new_id), "start")
    old, new = club.stored(old_id).place, club.stored(new_id).place
    assert old.parent == new.parent == club.channel.id
    assert old.channel != new.channel


async def test_setup_is_for_managers_and_sets_channels_and_language(club):
    elsewhere = club.guild.create_text_channel("games")
    message = (await club.ana.slash("help")).message
    assert (await club.ana.forge(message, "tb1:export")).text == english("managers-only")
    await set_up(club, "channels", elsewhere)
    await set_up(club, "language", "fr")
    assert f"<#{elsewhere.id}>" in (await club.ana.slash("truco")).text
    lobby = (await club.ana.slash("truco", elsewhere)).message
    assert words_in("fr")("button-join") in lobby.labels


async def test_a_manager_closes_a_table_with_no_result(club):
    table_id, boss = await club.start(), club.member("Boss", manager=True)
    await club.wait(3 * MINUTE)
    menu = (await boss.click((await boss.slash("setup")).message, "shut")).message
    await boss.select(menu, "ask-about", table_id)
    await boss.click(menu, "shut-yes")
    assert english("ending-shut") in club.public(table_id).text
    assert not club.sql("SELECT * FROM results")
    assert not club.mentions()


async def test_a_missing_permission_is_named(club):
    closed = club.channel_without("attach_files")
    answer = await club.ana.slash("truco", closed)
    assert answer.text == english("missing-permissions", permissions="Attach Files")


@pytest.mark.parametrize("loss", ["deleted", "forbidden"])
async def test_a_table_that_loses_its_channel_stops_its_clocks_and_can_be_moved(club, loss):
    table_id, other = await club.start(pace="live"), club.guild.create_text_channel("other")
    if loss == "deleted":
        await club.delete_channel(club.channel)
    else:
        club.fail("POST", f"/channels/{club.channel.id}/messages", 403, 50013, times=None)
        await club.wait(MINUTE)
    club.requests.clear()
    await club.wait(20 * DAY)
    tries = [request for request in club.requests if "/channels/" in request.path]
    # Every six hours in the end, with a picture and without.
    assert len(tries) <= (0 if loss == "deleted" else 2 * (10 + 20 * 4))
    assert not any(seat.away for seat in club.stored(table_id).seats)
    panel = (await club.ana.slash("hand", other)).message
    await club.ana.click(panel, "here")
    assert club.public(table_id).stored.channel_id == other.id
    await club.wait(80)
    assert not any(seat.away for seat in club.stored(table_id).seats)
    await club.move(table_id)


async def test_a_table_out_of_reach_closes_after_thirty_days(club):
    table_id = await club.start()
    await club.delete_channel(club.channel)
    await club.wait(29 * DAY)
    assert club.stored(table_id).phase is Phase.PLAYING
    await club.wait(DAY + 1)
    assert club.stored(table_id).ending is Ending.ABANDONED
    assert not club.sql("SELECT * FROM results")


async def test_play_goes_on_in_text_when_uploads_are_refused(club):
    table_id = await club.start()
    player = await club.next_player(table_id)
    panel = await player.hand(table_id)
    club.fail("PATCH", "/webhooks/*", 403, 400001)
    await player.click(panel, "move")
    await club.move(table_id)
    assert not panel.files
    assert not club.public(table_id).files
    assert "Your cards" in panel.text
    await club.wait(11 * MINUTE)
    await club.move(table_id)
    assert club.public(table_id).files


async def test_a_change_that_discord_failed_to_take_is_shown_later(club):
    table_id = await club.start()
    player = await club.next_player(table_id)
    panel, shown = await player.hand(table_id), club.public(table_id).text
    club.fail("PATCH", "*", 503, times=999)
    await player.click(panel, "move")
    assert await club.version(table_id) == 2
    assert club.public(table_id).text == shown
    club.mend()
    await club.restart()
    assert club.public(table_id).text != shown
