"""Where the bot can answer but not post, it says so before a lobby opens."""

import pytest

from tests.bot.club import HOUR, english
from tests.bot.test_outages import shut_out_of_a_lobby


async def test_an_app_added_with_commands_alone_gives_the_link_that_mends_it(club):
    table_id = await club.start()
    panel = await club.ana.hand(table_id)
    await club.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    for answer in (await club.ana.slash("cruce"), await club.ana.click(panel, "here")):
        assert "scope=bot+applications.commands" in answer.text
        assert english("table-moved") not in answer.text
        assert not answer.message.stored.visible_to(club.bruno.id)
    assert len(club.sql("SELECT id FROM tables")) == 1


@pytest.mark.parametrize("kind", ["private", "locked", "private, with the bot"])
async def test_a_thread_that_the_bot_cannot_post_in_is_refused(club, kind):
    thread = await club.thread(
        private="private" in kind, locked=kind == "locked", with_bot=kind != "private"
    )
    answer = await club.ana.slash("cruce", thread)
    refusals = {
        "private": english("not-in-thread", bot=club.bot.user.mention),
        "locked": english("locked-thread"),
    }
    assert len(club.sql("SELECT id FROM tables")) == (kind not in refusals)
    assert refusals.get(kind, "Ana") in answer.text


@pytest.mark.parametrize("command", ["hand", "tables"])
async def test_a_lobby_out_of_reach_keeps_and_can_be_moved(club, command):
    other = club.guild.create_text_channel("other")
    lobby = await shut_out_of_a_lobby(club, None)
    table_id = lobby.find("join").split(":")[2]
    await club.wait(30 * HOUR)
    await club.ana.click((await club.ana.slash(command, other)).message, "here")
    assert club.public(table_id).stored.channel_id == other.id
    assert [mention.stored.channel_id for mention in club.mentions()] == [other.id]
    await club.ana.click(club.public(table_id), "start")
