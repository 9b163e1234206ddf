"""Shouts that people send, through the real client."""

from bot.edge.delivery.public import BURIED_UNDER
from bot.tables.schedule import next_due
from bot.tables.shouting import SHOUT_EVERY
from tests.bot.club import english

LUCK, NICE = "Boa sorte, gente!", "Jogou bonito!"


def said(message):
    return f"{message.text} {message.alt}"


async def test_a_shout_shows_on_the_table_and_disturbs_nothing(club):
    table_id = await club.start()
    mover, shouter, *_ = await club.seated_from_turn(table_id)
    panel, public = await mover.hand(table_id), club.public(table_id)
    card = panel.controls("move")[0]["custom_id"]
    for _ in range(BURIED_UNDER):
        await shouter.chat()
    await club.wait(10)
    before, menu = await club.table(table_id), await shouter.more(table_id)
    newest = club.newest_id()

    await shouter.select(menu, "shout", "luck")
    assert LUCK in said(public)
    assert LUCK in said(panel)
    assert club.newest_id() == newest
    assert next_due(club.stored(table_id)) == next_due(before)

    await mover.click(panel, card)
    assert await club.version(table_id) == before.match.version + 1
    await club.moves(table_id, 3)
    assert LUCK not in said(club.public(table_id))


async def test_shouts_are_limited_to_the_list_and_to_a_rate(club):
    table_id = await club.start()
    await club.ana.select(await club.ana.more(table_id), "shout", "luck")
    menu = await club.ana.more(table_id)
    refused = await club.ana.select(menu, "shout", "nice")
    assert "you can shout again in" in refused.text
    await club.wait(SHOUT_EVERY)
    forged = await club.ana.forge(menu, menu.find("shout"), ["@everyone"])
    assert forged.text == english("unknown-button")
    stranger = await club.member("Zed").forge(club.public(table_id), menu.find("shout"), ["nice"])
    assert stranger.text == english("not-seated")
    assert LUCK in said(club.public(table_id))
    await club.ana.select(menu, "shout", "nice")
    assert NICE in said(club.public(table_id))


async def test_a_player_or_a_server_can_turn_shouts_off(club):
    table_id = await club.start()
    await club.bruno.prefer("switches", "quiet")
    old_menu = await club.ana.more(table_id)
    await club.ana.select(await club.ana.more(table_id), "shout", "luck")
    assert LUCK in said(await club.ana.hand(table_id))
    assert LUCK not in said(await club.bruno.hand(table_id))
    assert not (await club.bruno.more(table_id)).controls("shout")

    boss = club.member("Boss", manager=True)
    setup = (await boss.slash("setup")).message
    await boss.click(setup, english("button-shouts-off"))
    assert english("button-shouts-on") in setup.labels
    await club.move(table_id)
    assert LUCK not in said(club.public(table_id)) + said(await club.ana.hand(table_id))
    assert not (await club.ana.more(table_id)).controls("shout")
    await club.wait(SHOUT_EVERY)
    assert (await club.ana.select(old_menu, "shout", "nice")).text == english("shouts-off")
