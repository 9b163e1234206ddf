"""Mentions that a phone can show, and tables that don't fight whoever deletes them."""

import pytest

from bot.tables.model import Ending
from tests.bot.club import DAY, HOUR, MINUTE

COMPONENTS_V2 = 1 << 15


async def test_an_invitation_and_a_turn_alert_have_their_sentence_in_content(club):
    eva = club.member("Eva")
    menu = (await club.ana.click((await club.ana.slash("cruce")).message, "options")).message
    await club.ana.select(menu, "invite", eva)
    table_id = await club.start()
    await club.wait(3 * MINUTE)
    slow = await club.next_player(table_id)
    for mention, player, words in zip(
        club.mentions(), (eva, slow), ("a seat", "it's"), strict=True
    ):
        assert mention.stored.content.startswith(f"<@{player.id}>, {words}")
        assert not mention.stored.flags & COMPONENTS_V2
        assert mention.pings == [player.id]
        assert len(mention.ids) == 1


@pytest.mark.parametrize("alerts", ["mention", "dm", "off"])
async def test_the_absent_are_told_once_of_the_stand_in_and_once_before_a_forfeit(club, alerts):
    table_id = await club.start("cruce", club.players[:2], pace="live")
    first, _ = await club.seated_from_turn(table_id)
    await first.prefer("alerts", alerts)

    def told():
        posts = (r.json for r in club.requests if r.method == "POST" and "/channels/" in r.path)
        said = (post.get("content") or "" for post in posts)
        return [text for text in said if f"<@{first.id}>" in text and "your turn" not in text]

    await club.wait(12 * HOUR)
    assert len(told()) == (alerts != "off")
    await club.restart()
    await club.wait(7 * HOUR)
    assert club.stored(table_id).live
    await club.wait(DAY)
    assert club.stored(table_id).ending is Ending.FORFEITED
    assert ["last call" in text for text in told()] == [False, True] * (alerts != "off")
    assert not club.mentions()


async def test_a_last_call_brings_a_player_back(club):
    table_id = await club.start(players=[club.ana], pace="live")
    await club.wait(19 * HOUR)
    paused, last_call = club.mentions()
    assert "nobody is left playing" in paused.text
    await club.ana.click(last_call, "back")
    assert not club.mentions()
    await club.move(table_id)


async def delete_until_it_stays_away(club, table_id):
    for deleted in range(50):
        if club.stored(table_id).place.message is None:
            return deleted
        await club.delete(club.public(table_id))
    return 50


async def test_a_table_that_keeps_being_deleted_waits_for_a_tap(club):
    table_id = await club.start(pace="live")
    assert await delete_until_it_stays_away(club, table_id) == 4
    await club.restart()
    await club.wait(2 * MINUTE)
    assert club.stored(table_id).place.message is None
    await club.ana.slash("hand")
    assert await delete_until_it_stays_away(club, table_id) == 1
    await club.ana.slash("hand")
    await club.bruno.hand(table_id)
    assert await delete_until_it_stays_away(club, table_id) == 4
