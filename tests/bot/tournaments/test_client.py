"""Each of a tournament's buttons, through the real client."""

import csv
import re

import discord
import pytest

from tests.bot.club import DAY, MINUTE
from tests.bot.tournaments.night import Night


async def test_only_managers_and_the_roles_that_they_name_organise(club):
    night, hosts = Night(club), club.guild.create_role("hosts")
    hub = (await club.ana.slash("tournament")).message
    assert not hub.controls("cup-new", "cup-organisers")
    assert "Only those who" in (await club.ana.forge(hub, "tb1:cup-new", ["cruce 4"])).text
    await night.create()
    for forged in ("cup-do:{}:cancel", "cup-menu:{}", "cup-settings:{}", "cup-name:{}"):
        answer = await club.ana.forge(night.board, "tb1:" + forged.format(night.id))
        assert "Only those who" in answer.text
    await night.boss.select((await night.boss.slash("tournament")).message, "cup-organisers", hosts)
    host = club.member("Hana")
    club.env.backend.add_member_role(club.guild.id, host.id, hosts.id)
    await club.env.settle()
    assert (await night.form(by=host)).form
    stranger = club.elsewhere(club.ana)
    hub = (await stranger.slash("tournament")).message
    assert "can't find" in (await stranger.forge(hub, f"tb1:cup-enter:{night.id}")).text


async def test_one_form_sets_it_all_and_a_bad_start_loses_none_of_it(club):
    night = Night(club)
    hub = (await night.boss.slash("tournament")).message
    form = await night.boss.select(hub, "cup-new", "argentino 4")
    rules = {o["label"]: o["value"] for o in form.form["components"][0]["component"]["options"]}
    chosen = {"rules": [rules["No flor"], rules["To 30"]], "format": ["swiss"], "length": ["3"]}
    await night.submit(form, **chosen, pace=["relaxed"], start="20:30")
    assert "time zone" in hub.text
    await night.submit(await night.boss.click(hub, "Back to the form"), start="20:30 Bucharest")
    night.id = hub.find("cup-name").split(":")[2]
    await night.boss.fill(await night.boss.click(hub, "Name it"), "Copa *Zap*")
    await night.boss.select(hub, "places", "8")
    await night.boss.select(hub, "switches", "weekly")
    for said in (
        "Copa \\*Zap\\*",
        "No flor",
        "To 30",
        "Swiss",
        "of three",
        "Relaxed",
        "0 of 16",
        "week",
    ):
        assert said in night.board.text
    rules = (await club.ana.click(night.board, "How it works")).text
    assert all(stated in rules for stated in ("opponents' wins", "1 day", "neither", "5 days"))


async def test_a_partner_is_mentioned_and_accepts_or_declines(club):
    night = Night(club)
    await night.create("cruce 4")
    entry = (await club.ana.click(night.board, "Enter")).message
    await club.ana.select(entry, "cup-ask", club.bruno)
    await club.bruno.click(club.mentions()[0], "Decline")
    await club.ana.select(entry, "cup-ask", club.carla)
    (invitation,) = club.mentions()
    assert invitation.pings == [club.carla.id]
    assert "isn't for you" in (await club.dinu.click(invitation, "Accept")).text
    assert "Ana & Carla" in (await club.carla.click(invitation, "Accept")).text
    assert "Ana & Carla" in night.board.text
    await club.ana.click(night.board, "Withdraw")
    assert "Ana" not in night.board.text


async def test_an_entrant_reaches_their_match_and_anyone_a_table(club):
    night = Night(club)
    await night.begin(4, pace=["casual"])
    bout = night.event.bouts[0]
    (first,), (second,) = night.sides(bout)
    mine = (await first.click(night.board, "My match")).message
    await first.click(mine, "I'm here")
    assert f"once these have come: {second.name}" in mine.text
    bout = await night.gather(bout, but=[first])
    assert second.panels(bout.table)
    await first.click(mine, "Look again")
    assert (await first.click(mine, "My hand")).message.controls("refresh")
    link = f"/{bout.channel}/{club.public(bout.table).id})"
    assert link in (await night.boss.click(night.board, "Watch")).text
    results = (await first.click(night.board, "Results")).message
    assert first.name in results.alt
    await first.click(results, "As text")
    assert f"{first.name} – {second.name}" in results.text
    await first.click((await first.click(mine, "Withdraw")).message, "cup-leave-yes")
    assert f"{first.name} withdrew" in night.said
    assert "no longer needs this table" in club.public(bout.table).text


async def test_each_of_the_organisers_acts_is_confirmed_and_told(club):
    night, eva = Night(club), club.member("Eva")
    await night.begin(4)
    await night.act("Pause")
    assert "Paused" in night.board.text
    await night.act("Resume")
    await night.act("Give more time", "15 minutes")
    await night.act("Replace a player", "Ana", eva)
    assert eva.id in club.mentions()[-1].pings
    event = await night.run(until=lambda event: len(event.played) == 2)
    loser = event.entries[3].members[0].name
    assert "undone" in await night.act("Correct a result", "Semi-finals, tie 1", loser)
    await night.act("Cancel the tournament")
    for line in (
        "paused it",
        "resumed it",
        "by 15 minutes",
        "Eva in the place of Ana",
        "undone: 2",
    ):
        assert line in night.said
    assert "called off" in night.board.text


async def test_without_threads_or_with_its_messages_gone_it_goes_on(club):
    night = Night(club)
    night.boss.channel = club.channel_without("create_public_threads")
    await night.begin(2)
    assert night.event.bouts[0].channel == night.boss.channel.id
    await club.delete(night.board)
    assert night.board.exists
    await club.delete_channel(night.boss.channel)
    await club.wait(DAY)
    night.boss.channel = club.channel
    hub = (await night.boss.slash("tournament")).message
    copy = (await night.boss.select(hub, "cup-open", night.id)).message
    menu = (await night.boss.click(copy, "Organise")).message
    await night.boss.click(menu, "Resume")
    await night.boss.click(menu, "cup-do")
    await club.delete_channel(club.handle(night.event.bouts[0].channel))
    assert (await night.run()).status == "finished"


async def test_a_void_reaches_the_bracket_through_the_feed(club):
    night = Night(club)
    await night.begin(4)
    event = await night.run(until=lambda event: event.played)
    await night.boss.forge(night.board, f"tb1:void-yes:{event.played[0].table}")
    assert "voided, and will be played again" in night.said
    assert len(night.event.bouts) == 2


async def test_the_role_and_the_listing_follow_a_weekly_event(club):
    night, crown = Night(club), club.guild.create_role("champion")
    server = club.env.backend.get_guild(club.guild.id)
    settings = await night.create(pace=["casual"])
    assert "could give yourself" in (await night.boss.select(settings, "role", crown)).text
    senior = club.guild.create_role("senior", permissions=discord.Permissions(manage_roles=True))
    server.roles[senior.id].position = server.roles[crown.id].position + 1
    club.env.backend.add_member_role(club.guild.id, night.boss.id, senior.id)
    await club.restart()
    await night.boss.select(settings, "role", crown)
    await night.boss.select(settings, "switches", "weekly", "listed")
    for players in (club.players[:2], club.players[2:]):
        assert len(server.scheduled_events) == 1
        await night.enter(players)
        await night.act("Give more time", "1 hour")
        await club.wait(night.event.plan.starts_at - club.bot.core.clock.wall() + MINUTE)
        event = await night.run()
        holders = [user for user, member in server.members.items() if crown.id in member.role_ids]
        assert holders == list(event.entries[0].users)
        sheets = (await club.ana.click(night.board, "Export")).message.files
        rows = list(csv.reader(sheets[1].decode("utf-8-sig").splitlines()))
        assert rows[1] == [event.entries[0].members[0].name, "1", "1", "1", "0"]
        [(night.id,)] = club.sql("SELECT id FROM events WHERE live")


async def test_discords_failures_neither_block_an_event_nor_shorten_a_wait(club):
    night = Night(club)
    await night.create(pace=["casual"])
    await night.enter(club.players[:2])
    club.fail("POST", f"/channels/{club.channel.id}/messages", 400, 200000, times=3)
    await night.act("Start now")
    assert night.event.bouts[0].call
    club.mend()
    await club.server_outage(60 * MINUTE)
    assert not night.event.paused
    bout = await night.gather(night.event.bouts[0])
    await night.concede(bout)
    result = club.public(bout.table)
    assert not result.controls("rematch")
    winner = night.event.entries[0].users[0]
    assert "1 of 2" in (await club.everyone[winner].click(result, "My match")).text


async def test_the_bracket_is_posted_again_below_a_rounds_calls(club):
    night = Night(club)
    await night.begin(8)
    assert night.board.id > max(bout.call for bout in night.event.bouts)
    assert len([message for message in club.messages() if "My match" in message.labels]) == 1


async def test_nobody_forfeits_while_the_channel_is_shut_to_the_bot(club):
    night = Night(club)
    await night.begin(2)
    channel = club.bot.get_channel(club.channel.id)
    for allowed, seconds in ((False, DAY), (True, 4 * MINUTE)):
        with club.env._bot_scope():
            await channel.set_permissions(channel.guild.me, send_messages=allowed)
        await club.env.settle()
        await club.wait(seconds)
        assert night.event.bouts
    await club.wait(MINUTE + 1)
    assert "forfeited" in night.said


async def test_the_menus_lead_back_and_long_lists_turn_their_pages(club):
    night = Night(club)
    await night.create(format=["swiss"])
    menu = await night.menu()
    await night.boss.click(menu, "Settings")
    assert "Places: 32" in menu.choices("places")
    await night.boss.click(menu, "Organise")
    await night.boss.click(menu, "Cancel the tournament")
    await night.boss.click(menu, "Never mind")
    await night.enter(night.people(22))
    await night.act("Start now")
    watching = (await club.ana.click(night.board, "Watch")).message
    first = watching.text
    await club.ana.click(watching, "Next")
    assert (first.count("waiting for"), watching.text.count("waiting for")) == (10, 1)
    hub = (await club.ana.slash("tournament")).message
    assert "No tournament has been won" in (await club.ana.click(hub, "Hall of champions")).text


async def test_a_call_follows_a_pause_and_more_time(club):
    night = Night(club)
    await night.begin(2)
    (bout,) = night.event.bouts

    def shown():
        return [
            int(t) for t in re.findall(r"<t:(\d+)", night.message(bout.channel, bout.call).text)
        ]

    (first,) = shown()
    await night.act("Give more time", "15 minutes")
    assert shown() == [pytest.approx(first + 15 * MINUTE, abs=30)]
    await night.act("Pause")
    assert shown() == []
    await club.wait(60 * MINUTE)
    await night.act("Resume")
    assert shown() == [pytest.approx(first + 75 * MINUTE, abs=30)]
    assert night.event.bouts[0].call == bout.call


@pytest.mark.parametrize("power", ["ban_members", "in a channel", "organising"])
async def test_a_role_with_powers_is_neither_picked_nor_given(club, power):
    """An organiser decides who wins, and so who would get it."""
    night, crown = Night(club), club.guild.create_role("champion")
    server = club.env.backend.get_guild(club.guild.id)
    senior = club.guild.create_role("senior", permissions=discord.Permissions(manage_roles=True))
    server.roles[senior.id].position = server.roles[crown.id].position + 1
    club.env.backend.add_member_role(club.guild.id, night.boss.id, senior.id)
    await club.restart()
    settings = await night.create()
    await night.boss.select(settings, "role", crown)
    role = club.bot.get_guild(club.guild.id).get_role(crown.id)
    if power == "organising":
        hub = (await night.boss.slash("tournament")).message
        await night.boss.select(hub, "cup-organisers", crown)
    elif power == "in a channel":
        with club.env._bot_scope():
            await club.bot.get_channel(club.channel.id).set_permissions(role, manage_messages=True)
    else:
        server.roles[crown.id].permissions = discord.Permissions(ban_members=True).value
        await club.restart()
    await club.env.settle()
    assert "no powers" in (await night.boss.select(settings, "role", crown)).text
    await night.enter(club.players[:2])
    await night.act("Start now")
    await night.run()
    assert not any(crown.id in member.role_ids for member in server.members.values())
    assert "couldn't hand over" in night.said


async def test_a_call_that_its_thread_refuses_is_made_in_the_channel(club):
    night = Night(club)
    await night.begin(2)
    club.fail("POST", f"/channels/{night.event.bouts[0].channel}/messages", 400, 50083, times=99)
    await night.act("Replace a player", "Ana", club.member("Eva"))
    (bout,) = night.event.bouts
    assert bout.call
    assert bout.channel == club.channel.id


async def test_whoever_came_first_gets_their_hand_and_all_do_for_the_next_match(club):
    night = Night(club)
    await night.begin(2, length=["3"])
    bout = await night.gather(night.event.bouts[0])
    players = [player for side in night.sides(bout) for player in side]
    for _ in range(2):
        await club.wait(2)
        (bout,) = night.event.bouts
        assert [len(player.panels(bout.table)) for player in players] == [1, 1]
        await night.concede(bout)


async def test_an_event_is_listed_only_for_those_who_can_see_its_channel(club):
    night = Night(club)
    await night.create()
    await night.enter([club.bruno])
    other = club.guild.create_text_channel("other")
    club.ana.channel = club.bruno.channel = night.boss.channel = other
    assert "Tournament 1" in (await club.ana.slash("tournament")).text
    with club.env._bot_scope():
        channel = club.bot.get_channel(club.channel.id)
        await channel.set_permissions(channel.guild.me, view_channel=True)
        await channel.set_permissions(channel.guild.default_role, view_channel=False)
    await club.env.settle()
    asking = (club.ana, club.bruno, night.boss)
    listed = ["Tournament 1" in (await who.slash("tournament")).text for who in asking]
    assert listed == [False, True, True]
