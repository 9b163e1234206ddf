"""Discord fails, stalls and repeats itself, and play goes on."""

import asyncio
import os
import signal

from benchmarks.wire.audit import moves_stored
from benchmarks.wire.bodies import Body
from benchmarks.wire.faults import Fault
from benchmarks.wire.interactions import ACKNOWLEDGE_WITHIN
from benchmarks.wire.messages import EPHEMERAL
from bot.edge._held import HELD_IF_YOUNGER
from tests.wire.checks import assert_every_tap_answered, assert_screens_match_disk

ACKNOWLEDGEMENTS, EDITS = ["acknowledge"], ["edit_reply", "edit"]


async def play_through(rig, *faults):
    rig.discord.faults += faults
    async with rig.waiting_for("the faults to be spent"):
        while rig.discord.faults:
            await rig.play_on()
    await rig.play_on()
    await assert_screens_match_disk(rig)
    await assert_every_tap_answered(rig)


async def tap_once(rig, *faults):
    (party,) = rig.parties
    await rig.until(party.sitting.turn, "somebody's turn")
    rig.discord.faults += faults
    await party.try_move()


async def test_a_burst_of_429(rig):
    await play_through(rig, Fault(ACKNOWLEDGEMENTS, 2, status=429), Fault(EDITS, 12, status=429))
    assert rig.discord.rejections[429] >= 14


async def test_a_burst_of_5xx_and_cut_connections(rig):
    await play_through(
        rig,
        Fault(ACKNOWLEDGEMENTS, 1, status=500),
        Fault(EDITS, 2, status=502),
        Fault(EDITS, 1, status=503),
        Fault(EDITS, 1, status=504, after=True),
        Fault(EDITS, 1, drop=True),
    )


async def test_an_acknowledgement_that_arrives_but_whose_reply_is_lost(rig):
    for loss in ({"status": 502}, {"drop": True}):
        await tap_once(rig, Fault(ACKNOWLEDGEMENTS, 1, after=True, **loss))
        await rig.until(lambda: not rig.discord.faults, "the acknowledgement")
        await assert_every_tap_answered(rig)
        await assert_screens_match_disk(rig)


async def test_slow_replies(rig):
    await play_through(
        rig,
        Fault(ACKNOWLEDGEMENTS, 1, delay=0.7, after=True),
        Fault(EDITS, 3, delay=0.7),
        Fault(EDITS, 3, delay=0.7, after=True),
    )


async def test_a_panel_that_is_slow_to_upload_leaves_time_to_acknowledge(rig):
    await tap_once(rig, Fault(ACKNOWLEDGEMENTS, 1, delay=ACKNOWLEDGE_WITHIN + 0.05))
    tap = rig.parties[0].sitting.story.taps[-1].interaction
    await rig.until(lambda: tap.acknowledged_at or "code 10062" in rig.bot.log, "an answer")
    assert tap.acknowledged_at
    await assert_every_tap_answered(rig)
    await assert_screens_match_disk(rig)


async def test_a_tap_that_reaches_the_bot_too_late_makes_no_move(rig):
    moves = moves_stored(rig.database)
    await rig.until(rig.parties[0].sitting.turn, "somebody's turn")
    os.kill(rig.bot.pid, signal.SIGSTOP)
    await tap_once(rig)
    await asyncio.sleep(ACKNOWLEDGE_WITHIN + 0.05)
    os.kill(rig.bot.pid, signal.SIGCONT)
    await rig.until(lambda: "code 10062" in rig.bot.log, "the bot to find that it was late")
    await assert_screens_match_disk(rig)
    assert moves_stored(rig.database) == moves


async def test_a_tap_that_another_process_has_refused_makes_no_move(rig):
    moves = moves_stored(rig.database)
    await rig.until(rig.parties[0].sitting.turn, "somebody's turn")
    os.kill(rig.bot.pid, signal.SIGSTOP)
    tap = (await rig.parties[0].try_move()).interaction
    await asyncio.sleep(HELD_IF_YOUNGER + 0.1)
    refusal = {"type": 4, "data": {"content": "Not saved.", "flags": EPHEMERAL}}
    rig.discord.interactions.acknowledge(tap.token, Body(refusal))
    os.kill(rig.bot.pid, signal.SIGCONT)

    def ended():
        return "Discord failed the answer" in rig.bot.log or moves_stored(rig.database) > moves

    await rig.until(ended, "the bot to deal with the tap")
    assert moves_stored(rig.database) == moves
    await play_through(rig)


async def test_a_dropped_gateway_is_resumed_with_the_taps_that_it_missed(rig):
    gateway, acknowledgements = rig.discord.gateway, rig.discord.requests["acknowledge"]
    gateway.drop()
    await tap_once(rig)
    await rig.until(lambda: rig.discord.requests["acknowledge"] > acknowledgements, "the tap")
    await play_through(rig)
    assert (gateway.identifies, gateway.resumes) == (1, 1)


async def test_an_interaction_delivered_twice_is_handled_once(idle_rig):
    rig = idle_rig
    rig.discord.interactions.copies = 2
    await rig.start()
    await rig.play_on(3)
    await play_through(rig)
    assert rig.discord.requests["acknowledge"] <= len(rig.discord.interactions.by_token)


async def test_a_tap_in_hand_at_sigterm_is_made_and_shown(rig):
    moves = moves_stored(rig.database)
    await tap_once(rig, Fault(ACKNOWLEDGEMENTS, 1, delay=0.7, after=True))
    await rig.until(lambda: not rig.discord.faults, "the acknowledgement")
    assert await rig.bot.stop(signal.SIGTERM) == 0
    assert moves_stored(rig.database) == moves + 1
    await assert_screens_match_disk(rig)
