"""A deadline that comes while the gateway is silent, or the server out, doesn't pass."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from benchmarks.wire.audit import live_tables


def table_of(rig):
    (table,) = live_tables(rig.database, [rig.parties[0].plan.channel.id])
    return table


def anybody_away(rig):
    return any(seat.away for seat in table_of(rig).seats)


async def stop_with_time_left(rig, seconds):
    await rig.bot.stop(signal.SIGTERM)
    with closing(sqlite3.connect(rig.database)) as db, db:
        ends = table_of(rig).waiting_since + 90
        db.execute("UPDATE meta SET value = ? WHERE key = 'clock'", (ends - seconds,))


async def test_a_quiet_gateway_that_answers_lets_the_deadline_pass(rig):
    await stop_with_time_left(rig, 8)
    await rig.start()
    await rig.until(lambda: anybody_away(rig), "the time-out")
    assert rig.discord.requests["get_channel"] == 1
    assert "failed" not in rig.bot.log


async def test_a_silent_gateway_holds_it_and_the_time_is_given_back(rig):
    await stop_with_time_left(rig, 8)
    began = table_of(rig).waiting_since
    await rig.start()
    await rig.until(lambda: table_of(rig).place.notices, "the turn alert")
    rig.discord.gateway.silence()
    await rig.until(lambda: "check failed" in rig.bot.log, "the bot to find the silence")
    rig.discord.gateway.drop()
    await rig.until(lambda: table_of(rig).waiting_since > began, "a later deadline")
    assert not anybody_away(rig)


async def test_a_server_that_is_out_when_the_bot_starts_loses_no_turn(rig):
    gateway, guild = rig.discord.gateway, table_of(rig).guild
    await stop_with_time_left(rig, 0)
    gateway.set_available(guild, False)
    await rig.start()
    await rig.until(lambda: table_of(rig).place.lost_at, "its clock to stop")
    await asyncio.sleep(1)
    gateway.set_available(guild, True)
    await rig.until(lambda: not table_of(rig).place.lost_at, "its clock to start")
    await rig.play_on()
    assert not anybody_away(rig)
