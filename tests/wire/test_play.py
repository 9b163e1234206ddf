"""Ordinary play, and whether the benchmarks' checks would notice if it went wrong."""

import time

from benchmarks.wire.audit import Audit, audits, live_tables
from benchmarks.wire.faults import Fault
from benchmarks.wire.latencies import Screen, latencies
from benchmarks.wire.world import live_plans
from engine.games import GAMES
from tests.wire.checks import assert_every_tap_answered, assert_screens_match_disk


async def test_every_game_is_played_with_pictures(open_rig):
    rig = await open_rig(live_plans(len(GAMES)))
    await rig.start()
    await rig.play_on(4)
    await assert_screens_match_disk(rig)
    await assert_every_tap_answered(rig)
    # Not the live ones: an accepted falta envido can end a match in two moves.
    tables = [audit.positions[1] for audit in audits(rig.database, rig.stories) if audit.positions]
    assert {table.game_key for table in tables} == set(GAMES)
    assert all(len(table.people) >= 4 for table in tables)
    assert rig.discord.uploads >= 4 * len(GAMES)
    assert rig.discord.requests["put_commands"]


async def test_a_signal_uploads_nothing_unless_the_picture_has_gone(open_rig):
    rig = await open_rig([plan for plan in live_plans(len(GAMES)) if plan.game == "argentino"])
    await rig.start()
    await rig.seat_everybody()
    await assert_screens_match_disk(rig)
    panel = rig.parties[0].sitting.turn().message
    (signal,) = (control for control in panel.layout.controls if ":signal:" in control)
    before, files = panel.components, panel.files
    rig.discord.interactions.click(panel.viewer, panel, signal)
    await rig.until(lambda: panel.components != before, "the signal")
    assert panel.files == files != ()

    other = next(
        shown.message
        for shown in rig.parties[0].sitting.panels.values()
        if shown.message is not panel
        and any(":signal:" in c for c in shown.message.layout.controls)
    )
    before, other.files = other.components, ("from-a-late-edit.png",)
    rig.discord.interactions.click(other.viewer, other, signal)
    await rig.until(lambda: other.components != before, "the picture to be uploaded")
    assert other.files[0].startswith("picture-")


async def test_a_host_waits_for_a_slow_lobby_instead_of_opening_another(open_rig):
    rig = await open_rig(live_plans(1), patience=0.2)
    rig.discord.faults.append(Fault(["edit_reply"], 1, delay=1))
    await rig.start()
    await rig.seat_everybody()
    assert len(live_tables(rig.database, [rig.parties[0].plan.channel.id])) == 1


async def test_a_deleted_table_is_posted_again(rig):
    sitting = rig.parties[0].sitting
    rig.discord.messages.delete(sitting.public.message)
    await rig.until(lambda: not sitting.public.message.deleted, "a new table")
    await rig.play_on()
    await assert_screens_match_disk(rig)
    assert rig.discord.requests["send"]
    assert rig.discord.requests["edit"]


async def test_the_audit_notices_delays_and_moves_that_are_lost_or_untapped(rig):
    (party,) = rig.parties
    (before,) = live_tables(rig.database, [party.plan.channel.id])
    rig.discord.faults.append(Fault(["acknowledge", "edit_reply"], 1000, delay=0.3))
    faulted_at = time.monotonic()
    await rig.play_on()
    tap = next(tap for tap in rig.stories[0].taps if tap.interaction.sent_at > faulted_at)
    await assert_screens_match_disk(rig)
    (audit,) = audits(rig.database, rig.stories)
    delayed = [each for each in latencies(audit) if each.tapped_at == tap.interaction.sent_at]
    assert {each.screen for each in delayed} == set(Screen)
    assert all(each.ms >= 300 for each in delayed if each.screen is Screen.MOVER)

    rolled_back = Audit(audit.story, before)
    assert rolled_back.lost
    assert rolled_back.swallowed()
    audit.story.taps.clear()
    assert audit.untapped()
