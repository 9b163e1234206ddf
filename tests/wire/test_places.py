"""Threads, direct messages and forms, as the real HTTP client sends them."""

import signal
import sqlite3
from contextlib import closing

from benchmarks.wire.channels import Thread
from benchmarks.wire.payloads import snowflake
from bot.screens.ids import make_id
from tests.wire.checks import answered, choose


async def test_a_table_takes_its_players_into_its_thread(idle_rig):
    rig, plan = idle_rig, idle_rig.parties[0].plan
    rig.discord.interactions.managers.add(plan.people[0])
    await rig.start()
    await choose(rig, plan.people[0], "setup", "threads", "on")
    lobby = await answered(
        rig, rig.discord.interactions.command(plan.people[0], plan.channel, "cruce")
    )
    [start] = [control for control in lobby.layout.controls if control.startswith(make_id("start"))]
    rig.discord.interactions.click(plan.people[0], lobby, start)
    threads, messages = rig.discord.channels.threads, rig.discord.messages.by_id
    await rig.until(lambda: threads and plan.people[0].id in threads[lobby.id].members, "the host")
    await rig.until(lambda: any(m.channel.id == lobby.id for m in messages.values()), "the table")


async def test_a_private_thread_without_the_bot_gets_no_lobby(idle_rig):
    rig, plan = idle_rig, idle_rig.parties[0].plan
    await rig.start()
    thread = rig.discord.channels.start_thread(snowflake(), Thread(plan.channel, "us", True))
    answer = await answered(rig, rig.discord.interactions.command(plan.people[0], thread, "cruce"))
    assert "private thread" in answer.text


async def test_a_timed_out_player_is_told_by_dm_and_returns_from_there(idle_rig):
    rig, (party,) = idle_rig, idle_rig.parties
    await rig.start()
    for user in party.plan.people:
        await choose(rig, user, "settings", "alerts", "dm")
    await rig.play_on()
    await rig.bot.stop(signal.SIGTERM)
    with closing(sqlite3.connect(rig.database)) as db, db:
        db.execute("UPDATE meta SET value = value + 100 WHERE key = 'clock'")
    await rig.start()
    messages = rig.discord.messages.by_id

    def told():
        return next((m for m in messages.values() if "standing in for you" in m.content), None)

    await rig.until(told, "the stand-in's notice")
    notice = told()
    [user] = [
        u for u in party.plan.people if u.id == rig.discord.channels.direct[notice.channel.id]
    ]
    rig.discord.interactions.click(user, notice, *notice.layout.controls)
    await rig.until(lambda: notice.deleted, "the seat to be taken back")


async def test_a_form_opens_and_its_answer_arrives(idle_rig):
    rig, plan, interactions = idle_rig, idle_rig.parties[0].plan, idle_rig.discord.interactions
    await rig.start()
    lobby = await answered(rig, interactions.command(plan.people[0], plan.channel, "cruce"))
    table_id = next(iter(rig.parties[0].sittings))
    asked = interactions.click(plan.people[0], lobby, make_id("options", table_id))
    await rig.until(lambda: asked.replies and asked.replies[0].text, "the options")
    [switches] = (control for control in asked.replies[0].layout.controls if "switches" in control)
    cut = make_id("cut", table_id)
    interactions.click(plan.people[0], asked.replies[0], switches, ["open_record"])
    await rig.until(lambda: cut in lobby.layout.controls, "the button")
    opened = interactions.click(plan.people[0], lobby, cut)
    await rig.until(lambda: opened.form, "the form")
    interactions.submit(opened, "abracadabra")
    await rig.until(lambda: "abracadabra" in lobby.text, "the word")
