"""A player ends with exactly one current panel, in any order of taps and replies."""

from random import Random
from unittest.mock import patch

import pytest

from bot.edge.request import Request
from tests.bot.club import english
from tests.bot.test_places import set_up


async def assert_one_current_panel(club, player, table_id):
    [panel] = player.panels(table_id)
    assert not [message for message in player.sees() if not message.text], "one is still thinking"
    shown = panel.ids
    await player.click(panel, "refresh")
    assert panel.exists
    assert panel.ids == shown


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))]
)
async def test_any_order_of_taps_and_replies_leaves_one_panel(club, seed):
    random, table_id = Random(seed), await club.start("cruce", pace="relaxed")
    table = club.public(table_id)

    def delays(method):
        extra = (random.random() < 0.15) * {"PATCH": [0, 1, 4], "POST": [0, 1]}.get(method, [])
        return tuple(random.uniform(0.05, 0.15) + random.choice(extra or [0]) for _ in "ab")

    for _ in range(6):
        player = await club.next_player(table_id)
        await club.panel(player, table_id)
        with club.slow_replies(delays):
            for _ in range(random.randint(2, 5)):
                # A phone shows a panel until its deletion has arrived.
                panels = player.panels(table_id)
                await club.wait(random.uniform(0, 0.1))
                if not panels or random.random() < 0.4:
                    await club.tap(player, table, table.find("hand"))
                elif (panel := random.choice(panels)).exists:
                    control = random.choice(panel.controls("refresh") + panel.controls("move")[-1:])
                    await club.tap(player, panel, control["custom_id"])
                await club.wait(random.uniform(0, 0.45))
            await club.wait(20)
        await assert_one_current_panel(club, player, table_id)


@pytest.mark.parametrize("hangs", ["PATCH", "POST"], ids=["edit", "answer"])
@pytest.mark.parametrize("button", ["hand", "refresh"])
async def test_a_hung_edit_holds_up_no_newer_panel_and_overwrites_none(club, button, hangs):
    table_id = await club.start("cruce")
    player = await club.next_player(table_id)
    panel, hung = await player.hand(table_id), [25]

    def delays(method):
        return (hung.pop() if hung and method == hangs else 0.01), 0.01

    with club.slow_replies(delays):
        with patch.object(Request, "can_be_held", hangs == "POST"):
            await club.tap(player, panel, panel.find("refresh"))
        await club.wait(0.5)
        if button == "hand":
            await club.tap(player, club.public(table_id), f"tb1:hand:{table_id}")
            await club.wait(0.5)
            assert player.panels(table_id)[-1].id > panel.id
        else:
            before = panel.ids
            await club.tap(player, panel, panel.find("move"))
            await club.wait(2)
            assert panel.ids != before
        await club.wait(30)
    await assert_one_current_panel(club, player, table_id)


@pytest.mark.parametrize(("held", "gone_after"), [(True, 0.05), (False, 0.15)])
async def test_a_tap_on_a_panel_that_has_just_gone_brings_another(club, held, gone_after):
    table_id = await club.start()
    panel = await club.ana.hand(table_id)
    with club.slow_replies(lambda _: (0.1, 0.1)), patch.object(Request, "can_be_held", held):
        await club.tap(club.ana, panel, panel.find("refresh"))
        await club.wait(gone_after)
        await club.delete(panel)
        await club.wait(2)
    await assert_one_current_panel(club, club.ana, table_id)


async def test_players_are_brought_to_their_tables_thread(club):
    await set_up(club, "threads", "on")
    table_id = await club.start()
    thread = club.stored(table_id).place.channel
    added = {r.path for r in club.requests if "/thread-members/" in r.path}
    assert added == {f"/channels/{thread}/thread-members/{player.id}" for player in club.players}
    for player in club.players:
        [outside] = player.panels(table_id)
        assert f"<#{thread}>" in outside.text
        assert english("button-my-hand") in outside.text
        inside = await player.hand(table_id)
        assert (inside.stored.channel_id, outside.exists) == (thread, False)
        assert f"<#{thread}>" not in inside.text
