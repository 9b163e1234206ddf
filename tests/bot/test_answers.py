"""A tap on a panel is answered with the new panel, or acknowledged if that won't be in time."""

from contextlib import suppress

UPDATE, UPDATE_LATER = 7, 6


async def seated(club):
    table_id = await club.start()
    player = await club.next_player(table_id)
    panel = await player.hand(table_id)
    club.requests.clear()
    return table_id, player, panel, panel.ids


def answers(club):
    return [r.json["type"] for r in club.requests if r.path.endswith("/callback")]


async def test_the_new_panel_is_the_answer_and_needs_no_edit(club):
    _, player, panel, before = await seated(club)
    await player.click(panel, "move")
    assert answers(club) == [UPDATE]
    token = next(r.path for r in club.requests if r.path.endswith("/callback")).split("/")[-2]
    assert sum(token in request.path for request in club.requests) == 1
    assert panel.ids != before
    assert panel.files


async def test_a_slow_commit_is_acknowledged_first_and_shown_only_once_made(club, monkeypatch):
    table_id, player, panel, before = await seated(club)
    store, version = club.bot.core.store, await club.version(table_id)
    save = store.save

    async def slowly(*arguments):
        with suppress(TimeoutError):
            await club.bot.wait_for("never", timeout=5)
        return await save(*arguments)

    monkeypatch.setattr(store, "save", slowly)
    await club.tap(player, panel, panel.find("move"))
    await club.wait(0.5)
    assert (answers(club), panel.ids) == ([UPDATE_LATER], before)
    await club.wait(5)
    assert club.stored(table_id).match.version == version + 1
    assert panel.ids != before


async def test_a_refused_answer_is_followed_by_a_plain_one_and_an_edit(club):
    _, player, panel, before = await seated(club)
    club.fail("POST", "/interactions/*", 403, 400001)
    await player.click(panel, "move")
    assert answers(club) == [UPDATE, UPDATE_LATER]
    assert panel.ids != before


async def test_a_move_whose_every_answer_fails_is_shown_with_the_token_before(club):
    _, player, panel, before = await seated(club)
    club.fail("POST", "/interactions/*", 404, 10062, times=2)
    result = await club.tap(player, panel, panel.find("move"))
    assert not result.acknowledged
    assert panel.ids != before
