"""What Discord and Cloudflare say when they refuse, and what the bot makes of it."""

import asyncio
import time

from benchmarks.wire.api import ENTRY_POINT
from benchmarks.wire.faults import Fault
from benchmarks.wire.payloads import APPLICATION
from tests.wire.checks import assert_screens_match_disk
from tests.wire.test_discord_faults import tap_once


async def test_cloudflares_429_is_honoured_on_every_route(rig):
    (party,), arrivals = rig.parties, []
    await tap_once(rig, Fault(["edit_reply"], 1, barred_for=6))
    await rig.until(lambda: rig.discord.rejections[429], "the refusal")
    barred_at = time.monotonic()
    await asyncio.sleep(1.5)  # for what had already left
    rig.discord.delay = lambda: arrivals.append(time.monotonic()) or 0
    party.refresh_panels()
    rig.discord.interactions.command(party.plan.people[0], party.plan.channel, "help")
    await rig.until(lambda: arrivals, "the next request")
    assert arrivals[0] - barred_at > 5
    await rig.play_on()
    await assert_screens_match_disk(rig)


async def test_a_400_is_logged_with_the_fields_at_fault_and_no_value(rig):
    wrong = {"_errors": [{"code": "BAD", "message": 'Value "7 of cups" is too long.'}]}
    errors = {"components": {"2": {"components": {"0": {"label": wrong}}}}}
    await tap_once(rig, Fault(["edit_reply"], 99, status=400, code=50035, errors=errors))
    await rig.until(lambda: "code 50035" in rig.bot.log, "the log")
    assert "components.2.components.0.label" in rig.bot.log
    assert "7 of cups" not in rig.bot.log


async def test_registering_keeps_an_entry_point_command(idle_rig):
    launch = {"id": "7", "name": "launch", "description": "", "type": ENTRY_POINT, "handler": 2}
    api = idle_rig.discord.api
    api.commands = [launch | {"application_id": str(APPLICATION), "version": "1"}]
    await idle_rig.start()
    await idle_rig.until(lambda: "Register" in idle_rig.bot.log, "the commands")
    assert "truco" in {command["name"] for command in api.commands}
    assert launch | {"application_id": str(APPLICATION)} in api.commands
