"""What belongs to a person, and so reaches from one process into another's servers."""

import asyncio
from random import Random

from benchmarks.wire.party import Party
from benchmarks.wire.payloads import User
from bot.languages import words_in
from bot.screens.ids import make_id
from tests.databases import dump, sql
from tests.wire.checks import answered, choose
from tests.wire.processes.steps import stop_with_time_left, table_on, until_stored

FRENCH = words_in("fr")


def channel_on(rig, shard):
    return rig.parties[shard].plan.channel


async def settings_on(rig, shard, user):
    asked = rig.discord.interactions.command(user, channel_on(rig, shard), "settings")
    return (await answered(rig, asked)).text


async def test_a_click_in_a_dm_reaches_a_table_of_another_process(rig):
    party, discord = rig.parties[1], rig.discord
    for user in party.plan.people:
        await choose(rig, user, "settings", "alerts", "dm")
    await stop_with_time_left(rig, 0)
    await rig.start("0", "1")
    back = make_id("back", party.sitting.story.table_id)

    def notice():
        direct = (m for m in discord.messages.by_id.values() if not m.channel.guild)
        return next((message for message in direct if back in message.layout.controls), None)

    await rig.until(notice, "the stand-in's notice")
    told = notice()
    (user,) = (u for u in party.plan.people if u.id == discord.channels.direct[told.channel.id])
    # Not their own: with one in each process, the party would go by whichever was edited last.
    party.refresh_panels(but=user)
    party.watch(told.channel)
    discord.interactions.click(user, told, back)
    await rig.until(lambda: told.deleted, "the notice to go")
    assert not any(seat.away for seat in table_on(rig, 1).seats)

    panels = party.sitting.panels
    await rig.until(lambda: panels[user].message.channel == told.channel, "a panel in the DM")
    taps = party.sitting.story.taps
    async with rig.waiting_for("a move from the DM"):
        while taps[-1].interaction.channel != told.channel:
            await party.make_move()
    await party.make_move()

    def all_current():
        return {panel.version for panel in panels.values()} - {None} == {party.sitting.version}

    await rig.until(all_current, "every panel to follow, with nobody tapping")
    await rig.settle()


async def test_a_setting_made_on_one_process_holds_at_once_on_the_other(rig):
    user = rig.parties[1].plan.people[0]
    panel = rig.parties[1].sitting.panels[user].message
    assert FRENCH("settings-about") not in await settings_on(rig, 1, user)
    await choose(rig, user, "settings", "language", "fr")

    def labels():
        return {control.get("label") for control in panel.layout.controls.values()}

    await rig.until(lambda: FRENCH("button-more") in labels(), "the open panel to turn French")
    assert FRENCH("settings-about") in await settings_on(rig, 1, user)


async def test_the_one_daily_attempt_is_played_from_either_server(rig):
    user, command = User(99, "Dora"), rig.discord.interactions.command
    plans = [party.plan._replace(people=[user]) for party in rig.parties]
    sides = [Party(rig.discord, plan, Random(0), patience=8) for plan in plans]
    # The channels' other tables may still be sending their panels.
    watchers = rig.discord.messages.watchers
    for channel in (plan.channel.id for plan in plans):
        watchers[channel] = lambda shown, see=watchers[channel]: shown.viewer == user and see(shown)
    asked = [command(user, plan.channel, "daily", level="easy") for plan in plans]
    await asyncio.gather(*(answered(rig, each) for each in asked))
    ((attempt,),) = sql(rig.database, "SELECT table_id FROM dailies")
    for side in (*sides, *sides):
        await answered(rig, command(user, side.plan.channel, "daily"))
        await rig.until(lambda side=side: side.sitting, "the attempt's panel")
        assert list(side.sittings) == [attempt]
        async with rig.waiting_for("a move in the daily"):
            await side.make_move()
    assert sql(rig.database, "SELECT table_id FROM dailies") == [(attempt,)]


async def test_forgetting_on_one_process_reaches_the_other_s_table_and_cache(rig):
    party, interactions = rig.parties[1], rig.discord.interactions
    user, public = party.plan.people[0], party.sitting.public.message
    await choose(rig, user, "settings", "language", "fr")
    assert FRENCH("settings-about") in await settings_on(rig, 1, user)
    assert user.name in dump(rig.database)
    assert user.name in str(public.components)
    question = await answered(rig, interactions.command(user, channel_on(rig, 0), "forget-me"))
    interactions.click(user, question, make_id("forget-yes"))
    await rig.until(lambda: FRENCH("forgotten") in question.text, "the confirmation")
    assert user.name not in dump(rig.database)
    await rig.until(lambda: user.name not in str(public.components), "the table to lose the name")

    version = table_on(rig, 1).match.version
    party.plan = party.plan._replace(people=[u for u in party.plan.people if u != user])
    del party.sitting.panels[user]
    async with rig.waiting_for("the others to play on"):
        await party.make_move()
    await until_stored(rig, lambda: table_on(rig, 1).match.version > version, "the move")
    assert str(user.id) not in dump(rig.database)
    assert FRENCH("settings-about") not in await settings_on(rig, 1, user)
