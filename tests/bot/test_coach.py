"""Hint, Review and Try again, through the real client and the real worker."""

from random import Random

from bot.tables.model import Ending, Mode
from bot.usecases.coaching import PRACTICE_EVERY
from tests.bot.club import english

GREEN = 3


async def test_a_hint_marks_one_button_in_the_panel_until_the_next_move(club):
    table_id = await club.start("cruce", [club.ana], button="practice")
    await club.next_player(table_id)
    panel = await club.ana.hand(table_id)
    assert (await club.ana.click(panel, "hint")).messages == []
    first = panel.text
    [green] = [button for button in panel.controls("move") if button["style"] == GREEN]
    assert f"💡 **{green['label']}**" in first
    await club.restart()
    panel = await club.ana.hand(table_id)
    await club.ana.click(panel, "hint")
    assert panel.text.partition("💡")[2] == first.partition("💡")[2]
    await club.ana.click(panel, green["label"])
    assert "💡" not in panel.text
    await club.next_player(table_id)
    assert "💡" not in panel.text


async def test_a_failed_coach_says_so(club, errors_expected):
    table_id = await club.start("cruce", [club.ana], button="practice")
    await club.next_player(table_id)
    club.bot.core.house.coach.worker.command = ["/no/such/program"]
    answer = await club.ana.click(await club.ana.hand(table_id), "hint")
    assert answer.text == english("coach-failed")


async def test_a_review_is_ones_own_and_try_again_is_a_private_table_that_keeps(club):
    table_id = await club.start("cruce", [club.ana])
    random = Random(1)
    while (await club.table(table_id)).match.deals < 4 and await club.next_player(table_id):
        await club.move(table_id, random)
    if (await club.table(table_id)).live:
        early = await club.ana.forge(club.public(table_id), f"tb1:review:{table_id}")
        assert early.text == english("not-finished")
        await club.resign(club.ana, table_id)
    result = club.public(table_id)
    assert (await club.bruno.click(result, "review")).text == english("not-seated")
    review = (await club.ana.click(result, "review")).message
    assert english("review-about") in review.text
    assert (await club.ana.forge(review, f"tb1:retry:{table_id}:0")).text == english("bad-choice")

    await club.restart()
    panel = (await club.ana.click(review, "retry")).message
    first_id = panel.find("refresh").split(":")[2]
    first = club.stored(first_id)
    assert (first.mode, first.place.channel, first.open_record) == (Mode.PRACTICE, None, False)
    assert panel.controls("move")
    assert panel.controls("hint")
    assert (await club.ana.click(review, "retry")).text == english("practice-too-soon")
    assert (await club.bruno.forge(result, f"tb1:hand:{first_id}")).text == english("no-such-table")

    await club.restart()
    await club.wait(3 * 24 * 60 * 60)
    panel = (await club.ana.slash("hand")).message
    await club.ana.click(panel, panel.controls("move")[0]["label"])
    assert club.stored(first_id).match.version > first.match.version
    await club.wait(PRACTICE_EVERY)
    await club.ana.click(review, "retry")
    assert club.stored(first_id).ending is Ending.REPLACED
    assert club.sql("SELECT count(*) FROM tables WHERE live") == [(1,)]
