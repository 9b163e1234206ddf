"""With too much in hand the bot turns taps away, and that costs nobody a turn."""

import pytest

from bot.edge.delivery.outbox import Priority
from bot.edge.router import MOST_NEXT_PANELS
from tests.bot.club import MINUTE, english


def backlog(club, monkeypatch, priority, size=MOST_NEXT_PANELS + 1):
    queued = club.bot.core.outbox.queued
    monkeypatch.setattr(
        club.bot.core.outbox, "queued", lambda of: queued(of) + size * (of is priority)
    )


@pytest.mark.parametrize("priority", Priority)
async def test_only_a_backlog_of_panels_that_play_waits_on_turns_a_tap_away(
    club, monkeypatch, priority
):
    table_id = await club.start()
    player = await club.next_player(table_id)
    panel, before = await player.hand(table_id), await club.version(table_id)
    backlog(club, monkeypatch, priority)
    answer = await player.click(panel, "move")
    if priority in (Priority.MOVER, Priority.NEXT):
        assert (answer.text, await club.version(table_id)) == (english("busy"), before)
    else:
        assert await club.version(table_id) == before + 1


async def test_a_next_player_waiting_at_each_of_200_tables_turns_no_tap_away(club, monkeypatch):
    table_id = await club.start()
    player = await club.next_player(table_id)
    panel, before = await player.hand(table_id), await club.version(table_id)
    backlog(club, monkeypatch, Priority.NEXT, 200)
    await player.click(panel, "move")
    assert await club.version(table_id) == before + 1


async def test_a_turn_waits_for_a_player_who_was_turned_away(club, monkeypatch):
    table_id = await club.start(pace="live")
    player = await club.next_player(table_id)
    panel, before = await player.hand(table_id), await club.version(table_id)
    await club.wait(85)
    with monkeypatch.context() as overloaded:
        backlog(club, overloaded, Priority.NEXT)
        await player.click(panel, "move")
        await club.wait(5 * MINUTE)
    assert await club.version(table_id) == before
    await player.click(panel, "move")
    assert await club.version(table_id) == before + 1
    assert not any(seat.away for seat in club.stored(table_id).seats)


async def test_time_is_given_back_once_a_rush_is_over_and_not_at_each_tap(club, monkeypatch):
    table_id = await club.start(pace="live")
    player = await club.next_player(table_id)
    panel, began = await player.hand(table_id), club.stored(table_id).waiting_since
    await club.wait(85)
    for _ in range(3):
        with monkeypatch.context() as overloaded:
            backlog(club, overloaded, Priority.NEXT)
            await player.click(panel, "move")
        await player.click(panel, "refresh")
        await club.wait(1)
        assert club.stored(table_id).waiting_since == began
    await club.wait(2)
    assert club.stored(table_id).waiting_since > began + 30
    assert not any(seat.away for seat in club.stored(table_id).seats)
