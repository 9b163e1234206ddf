"""Erasing, as Discord sets it off."""

import pytest

from bot.usecases import privacy
from tests.bot.club import DAY, english
from tests.databases import refusing, sql

pytestmark = pytest.mark.both_databases


async def test_forget_me_is_answered_before_the_work_and_finished_after_a_restart(club):
    gone = club.member("Zebedeu")
    await club.win([club.ana], [gone])
    question = (await gone.slash("forget-me")).message
    assert "messages already posted" in question.text
    with refusing(club.path, "UPDATE ON tables"):
        await gone.click(question, "forget-yes")
        assert question.text == english("forgetting")
    await club.restart()
    assert "Zebedeu" not in club.dump()


async def test_a_server_is_erased_after_the_bot_is_removed_and_not_for_an_outage(club):
    await club.win([club.ana], [club.bruno])
    await club.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait(privacy.KEPT_AFTER_REMOVAL + DAY)
    assert "Bruno" in club.dump()
    await club.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(privacy.KEPT_AFTER_REMOVAL - DAY)
    assert "Bruno" in club.dump()
    await club.wait(2 * DAY)
    assert "Bruno" not in club.dump()
    assert str(club.guild.id) not in club.dump()


@pytest.mark.usefixtures("errors_expected")
async def test_a_removal_that_could_not_be_noted_is_noted_when_the_database_is_back(club):
    await club.win([club.ana], [club.bruno])
    with refusing(club.path, "INSERT ON removals"):
        await club.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    assert not sql(club.path, "SELECT guild FROM removals")
    await club.database_is_back()
    assert sql(club.path, "SELECT guild FROM removals") == [(club.guild.id,)]
