"""Series, finding a game and the standings' news, through the real client."""

from datetime import timedelta

import discord
import pytest

from bot.tables import series
from bot.tables.model import Phase
from tests.bot.club import DAY, english

WEEK = 7 * DAY


def newest(club):
    return club.sql("SELECT id FROM tables ORDER BY number DESC")[0][0]


def saying(club, text):
    return [message for message in club.messages() if text in message.text]


async def test_play_gathers_four_people_and_brings_each_a_hand(club):
    offers = [(await player.slash("play")).message for player in club.players[:3]]
    table_id = newest(club)
    assert "3 more people" in offers[0].text
    assert "1 more person" in offers[2].text
    assert club.public(table_id).labels == ["Join", "Start", "Leave", "Options", "Rules"]
    await club.dinu.slash("play")
    await club.wait(0.1)
    assert club.stored(table_id).phase is Phase.PLAYING
    assert [len(player.panels(table_id)) for player in club.players] == [1] * 4
    assert not any(offer.exists for offer in offers)


async def test_play_offers_computers_at_once(club):
    assert (await club.ana.slash("help")).text.splitlines()[1].startswith("`/play`")
    offer = (await club.ana.slash("play", game="cruce")).message
    await club.ana.click(offer, "play-now")
    assert club.stored(newest(club)).game_key == "cruce"
    assert [panel.id for panel in club.ana.panels(newest(club))] == [offer.id]
    assert await club.move(newest(club))


async def test_a_challenge_is_answered_in_one_tap(club):
    ana, bruno, carla, dinu = club.players
    await ana.use_menu("Challenge", bruno)
    [mention] = club.mentions()
    assert mention.pings == [bruno.id]
    assert "Ana challenges you" in mention.stored.content
    await bruno.click(mention, "Accept")
    await club.wait(0.1)
    assert len(club.stored(newest(club)).seats) == 2
    assert ana.panels(newest(club))
    assert bruno.panels(newest(club))

    await dinu.prefer("alerts", "off")
    await ana.slash("play", against=bruno, and_against=dinu, partner=carla)
    assert [mention.pings for mention in club.mentions()] == [[bruno.id], [carla.id]]
    await dinu.click(club.public(newest(club)), "Decline")
    assert english("ending-declined") in club.public(newest(club)).text
    assert club.mentions() == []
    assert (await ana.use_menu("Challenge", ana)).text == english("challenge-twice")


async def test_a_call_is_posted_once_and_can_be_answered_or_stopped(club):
    ana, bruno, carla, dinu = club.players
    for player, how_long in ((bruno, "Always"), (carla, "Next 3 hours"), (dinu, "Always")):
        menu = (await player.slash("call-me")).message
        await player.select(menu, "call-me-games", "touti", "cruce")
        await player.click(menu, how_long)
        assert menu.text.startswith("✅")
    await dinu.select(menu, "call-me-games", "truco")
    offer = (await ana.slash("play", game="touti")).message
    club.fail("POST", "/channels/*/messages", 503, times=None)
    await ana.click(offer, "Call players")
    assert club.mentions() == []
    club.mend()
    for _ in range(2):
        await club.restart()
    [call] = club.mentions()
    assert call.pings == [bruno.id, carla.id]
    assert "Ana needs 3 more players" in call.stored.content
    assert (await ana.click(await ana.options(newest(club)), "call")).text == english(
        "called-already"
    )
    await bruno.click(call, "Join")
    assert club.stored(newest(club)).players == {ana.id, bruno.id}
    await carla.click(call, "Stop calling me")
    assert call.exists
    assert not (await carla.slash("call-me")).text.startswith("✅")
    await ana.click(offer, "play-now")
    assert (await carla.click(call, "Join")).message.choices("pick-seat")


async def test_a_managers_role_is_called_instead(club):
    boss, role = club.member("Boss", manager=True), club.role("players", mentionable=True)
    menu = (await boss.slash("setup")).message
    await boss.click(menu, "outreach")
    await boss.select(menu, "tb1:call-role", role)
    assert f"<@&{role.id}>" in (await club.bruno.slash("call-me")).text
    await club.ana.click((await club.ana.slash("play")).message, "call")
    [call] = saying(club, "needs 3 more")
    assert (list(call.stored.ping_role_ids), call.labels) == ([role.id], ["Join"])
    await boss.click(menu, "Use no role")
    assert english("outreach-no-role") in menu.text


@pytest.mark.parametrize("answer", ["yes", "no"])
async def test_a_latecomer_asks_the_table_for_a_computers_seat(club, answer):
    ana, bruno, carla, _ = club.players
    table_id = await club.start(players=[ana, bruno])
    await bruno.prefer("alerts", "off")
    menu = (await carla.click(club.public(table_id), "Ask to join")).message
    [seat] = [seat for label, seat in menu.choices("pick-seat").items() if label.endswith("Ana")]
    await carla.select(menu, "pick-seat", seat)
    await club.restart()
    [question] = club.mentions()
    assert question.pings == [ana.id]
    await ana.click(question, "yes")
    assert question.text.endswith("Yet to agree: Bruno")
    await bruno.click(question, answer)
    assert question.text == english(
        "seat-given" if answer == "yes" else "seat-refused", name="Carla"
    )
    told = [message for message in club.messages() if message.pings == [carla.id]]
    assert len(told) == (answer == "yes")
    for message in told:
        await carla.click(message, "hand")
        assert carla.panels(table_id)


@pytest.mark.slow
async def test_a_series_goes_on_by_a_tap_or_by_itself_and_brings_the_panels(club):
    ana, bruno = pair = club.players[:2]
    first = await club.lobby(players=[ana], seats=2)
    await ana.select(await ana.options(first), "series", "5")
    assert "Best of 5" in club.public(first).text
    await bruno.click(club.public(first), "join")
    await ana.click(club.public(first), "start")

    ended = await club.finish(first)
    assert "Rematch" not in club.public(first).labels
    for seconds in (30.1, 1.1):
        await club.wait(seconds)
    second = series.next_id(ended)
    for seat, player in enumerate(pair):
        [panel] = player.panels(second)
        assert panel.id > club.public(second).id
        assert ("you lead 1–0" if ended.won(seat) else "you trail 0–1") in panel.text
    assert "Best of 5, match 2" in club.public(second).text

    third = series.next_id(await club.finish(second))
    await ana.click(club.public(second), "Next match")
    await ana.click(club.public(first), "Next match")
    await club.wait(1.1)
    assert [len(player.panels(third)) for player in pair] == [1, 1]
    await club.resign(bruno, third)
    await club.wait(DAY)
    assert newest(club) == third
    assert "Rematch" in club.public(third).labels


async def test_standings_and_stats_speak_to_the_reader(club):
    await club.win([club.ana], [club.bruno], "cruce")
    page = (await club.bruno.slash("standings")).text
    assert "Cruce · This season" in page
    assert "more rating points to pass Ana" in page
    assert "you 0–1 Ana" in (await club.bruno.slash("stats", player=club.ana)).text


async def test_a_week_is_summed_up_once_and_an_empty_one_not_at_all(club):
    boss = club.member("Boss", manager=True)
    menu = (await boss.slash("setup")).message
    await boss.click(menu, "outreach")
    await boss.click(menu, "Post it in this channel")
    now = discord.utils.utcnow()
    monday = (now + timedelta(7 - now.weekday())).replace(hour=1)
    await club.wait((monday - now).total_seconds())
    assert saying(club, "The week of") == []
    await club.win([club.ana], [club.bruno])
    await club.wait(WEEK)
    await club.restart()
    await club.wait(WEEK)
    [summary] = saying(club, "The week of")
    assert f"{monday:%Y-%m-%d}" in summary.text
    assert "Champion: **Ana**" in summary.text

    await club.win([club.carla], [club.bruno])
    await club.restart(down_for=WEEK)
    assert "Champion: **Carla**" in saying(club, "The week of")[1].text
    await boss.click(menu, "Stop the summary")
    await club.win([club.carla], [club.bruno])
    await club.wait(WEEK)
    assert len(saying(club, "The week of")) == 2


async def test_closing_a_season_posts_its_podium_and_keeps_it(club):
    boss = club.member("Boss", manager=True)
    await club.win([club.ana], [club.bruno])
    for _ in range(2):
        question = (await boss.click((await boss.slash("setup")).message, "season")).message
        yes = question.find("season-yes")
        await club.at_once((boss, question, yes), (boss, question, yes))
    await club.win([club.bruno], [club.ana])
    await club.restart()
    [podium] = saying(club, "is over")
    assert "🥇 Ana\n🥈 Bruno" in podium.text
    kept = (await club.carla.click(podium, "Standings")).message
    assert kept.alt == podium.alt == "Season 1. Truco Paulista. 1. Ana. 2. Bruno"
