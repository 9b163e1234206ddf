"""A picture that is there already isn't drawn again, and a run of quick moves shares one."""

from contextlib import suppress

import pytest

from bot.edge.delivery.public import BURIED_UNDER
from bot.painting.painter import Painter
from bot.tables.turns import awaited


@pytest.fixture
def drawn(monkeypatch):
    scenes, draw = [], Painter.draw

    async def noting(painter, scene):
        scenes.append(scene)
        return await draw(painter, scene)

    monkeypatch.setattr(Painter, "draw", noting)
    return scenes


def picture_of(message):
    (file,) = message.stored.attachments
    (item,) = (item for part in message.parts for item in part.get("items", ()))
    assert item["media"]["url"] == file["url"]
    return file["id"]


async def about_to_confirm(club):
    table_id = await club.start()
    player = await club.next_player(table_id)
    await player.prefer("switches", "confirm")
    panel = await player.hand(table_id)
    return player, panel, [card for card in panel.ids if ":play " in card]


async def test_the_first_of_two_taps_keeps_the_picture_and_the_second_replaces_it(club, drawn):
    player, panel, (card, *_) = await about_to_confirm(club)
    picture, labels = picture_of(panel), panel.labels
    drawn.clear()
    await player.click(panel, card)
    assert panel.labels != labels
    assert (picture_of(panel), drawn) == (picture, [])
    await player.click(panel, card)
    assert picture_of(panel) != picture


async def test_a_picture_that_discord_no_longer_has_is_uploaded(club):
    player, panel, (card, *_) = await about_to_confirm(club)
    files, labels = panel.pictures, panel.labels
    panel.stored.attachments.clear()
    await player.click(panel, card)
    assert panel.labels != labels
    assert panel.pictures == files


async def test_a_discord_that_never_keeps_pictures_is_soon_not_asked(club):
    player, panel, cards = await about_to_confirm(club)
    refused = []
    for card in cards * 2:
        panel.stored.attachments.clear()
        club.requests.clear()
        await player.click(panel, card)
        assert panel.files
        refused.append(len(club.requests) > 1)
    assert refused == [True] * 3 + [False] * 3


async def test_refresh_uploads_the_picture_in_case_it_failed_to_load(club):
    panel = await club.ana.hand(await club.start())
    picture, files = picture_of(panel), panel.pictures
    await club.ana.click(panel, "refresh")
    assert picture_of(panel) != picture
    assert panel.pictures == files


async def test_a_vote_keeps_every_picture_unless_the_table_is_posted_again(club, drawn):
    table_id = await club.start()
    table = club.public(table_id)
    first, second = [await player.more(table_id) for player in club.players[:2]]
    picture, files, text = picture_of(table), table.pictures, table.text
    drawn.clear()
    await club.players[0].select(first, "pace", "live")
    assert table.text != text
    assert (picture_of(table), drawn) == (picture, [])
    for _ in range(BURIED_UNDER):
        await club.ana.chat()
    await club.players[1].select(second, "pace", "live")
    assert club.public(table_id).id != table.id
    assert club.public(table_id).pictures == files


async def alone_and_impatient(club, monkeypatch, thought):
    """At a table of Cruce where each move takes that many seconds."""
    await club.ana.prefer("switches", "instant")
    table_id = await club.start("cruce", [club.ana])
    await club.next_player(table_id)
    panel, save = await club.ana.hand(table_id), club.bot.core.store.save

    async def slowly(*arguments):
        with suppress(TimeoutError):
            await club.bot.wait_for("never", timeout=thought)
        return await save(*arguments)

    monkeypatch.setattr(club.bot.core.store, "save", slowly)
    return table_id, panel


async def pictures_of_a_run(club, drawn, table_id, panel, thought):
    """How many moves there were until Ana's next turn, if at least three, and her pictures."""
    while True:
        before = await club.version(table_id)
        drawn.clear()
        await club.tap(club.ana, panel, panel.controls("move", "next")[0]["custom_id"])
        await club.wait(thought)
        while not (awaited(table := await club.table(table_id)) or table.match.needs_deal):
            await club.wait(thought)
        await club.wait(0.01)
        assert panel.controls("move", "next")
        if (moves := table.match.version - before) >= 3:
            return moves, sum(scene.hand is not None for scene in drawn)


async def test_quick_computers_share_a_picture(club, drawn, monkeypatch):
    table_id, panel = await alone_and_impatient(club, monkeypatch, 0.1)
    _, pictures = await pictures_of_a_run(club, drawn, table_id, panel, 0.1)
    assert pictures == 2


async def test_slow_computers_leave_no_screen_waiting_for_the_end(club, drawn, monkeypatch):
    table_id, panel = await alone_and_impatient(club, monkeypatch, 1.2)
    moves, pictures = await pictures_of_a_run(club, drawn, table_id, panel, 1.2)
    assert pictures >= moves
