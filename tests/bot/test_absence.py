"""Clocks, alerts, stand-ins and resigning, on virtual time."""

import re
from itertools import cycle

import discord
import pytest

from bot.tables.model import Away, Ending, Pace, Phase
from engine.games import GAMES
from tests.bot.club import DAY, HOUR, MINUTE, english


def away(club, table_id, player):
    table = club.stored(table_id)
    return table.seats[table.seat_of(player.id)].away


def seconds_left(message):
    return int(re.search(r"<t:(\d+):R>", message.text)[1]) - discord.utils.utcnow().timestamp()


def won(club):
    return dict(club.sql("SELECT user, won FROM outcomes WHERE user IS NOT NULL"))


@pytest.mark.parametrize(
    ("game", "pace", "turn"),
    list(zip(GAMES, cycle(Pace), cycle([90, 10 * MINUTE, DAY]))),
)
async def test_a_computer_stands_in_at_the_deadline_until_one_tap(club, game, pace, turn):
    table_id = await club.start(game, pace=pace, **({"seats": 4} if game == "toruro" else {}))
    slow, before = await club.next_player(table_id), await club.version(table_id)
    assert seconds_left(club.public(table_id)) == pytest.approx(turn, abs=2)
    await club.wait(turn - 3)
    assert away(club, table_id, slow) is None
    await club.wait(6)
    assert await club.version(table_id) > before
    assert f"standing in for {slow.name}" in club.public(table_id).text
    [told] = club.mentions()
    assert told.pings == [slow.id]
    assert "standing in for you" in told.stored.content
    await slow.click(told, "back")
    assert away(club, table_id, slow) is None
    assert not told.exists


async def test_time_spent_down_costs_nobody_a_turn(club):
    table_id = await club.start(pace="casual")
    player = await club.next_player(table_id)
    await club.wait(4 * MINUTE)
    await club.restart(down_for=3 * DAY)
    assert seconds_left(await player.hand(table_id)) == pytest.approx(6 * MINUTE, abs=2)
    await club.wait(5 * MINUTE)
    assert away(club, table_id, player) is None
    await club.wait(2 * MINUTE)
    assert away(club, table_id, player) is Away.TIMED_OUT


async def test_after_an_outage_only_tables_with_minutes_to_go_are_shown_again(club):
    casual, relaxed = await club.start(pace="casual"), await club.start(pace="relaxed")
    await club.wait(4 * MINUTE)
    quiet = club.public(relaxed).id, club.public(relaxed).text
    await club.restart(down_for=2 * HOUR)
    assert seconds_left(club.public(casual)) == pytest.approx(6 * MINUTE, abs=2)
    assert (club.public(relaxed).id, club.public(relaxed).text) == quiet


@pytest.mark.parametrize(("outage", "shown_left"), [(5, 85), (MINUTE, 90)])
async def test_a_gateway_outage_is_shown_unless_it_was_a_blink(club, outage, shown_left):
    table_id = await club.start(pace="live")
    await club.lose_gateway(outage)
    assert seconds_left(club.public(table_id)) == pytest.approx(shown_left, abs=2)


async def test_the_pace_changes_when_everyone_agrees(club):
    table_id = await club.start(players=club.players[:3])
    for player in club.players[:3]:
        assert club.stored(table_id).pace is Pace.RELAXED
        await player.select(await player.more(table_id), "pace", "live")
    await club.next_player(table_id)
    assert seconds_left(club.public(table_id)) == pytest.approx(90, abs=2)


async def test_the_next_hand_is_dealt_by_itself_and_the_summary_stays_readable(club):
    table_id = await club.start()
    await club.finish_deal(table_id)
    [scored] = [
        line for line in club.public(table_id).text.splitlines() if re.search(r"\+\d", line)
    ]
    await club.wait(31)
    assert club.stored(table_id).match.deals == 2
    assert scored in (await club.member("Eva").click(club.public(table_id), "summary")).text


async def test_a_slow_player_gets_one_mention_and_a_brisk_one_none(club):
    table_id = await club.start()
    await club.wait(20)
    await club.move(table_id)
    assert not club.mentions()
    slow = await club.next_player(table_id)
    await club.wait(3 * MINUTE)
    await club.restart()
    await club.wait(5 * HOUR)
    [mention] = club.mentions()
    assert mention.pings == [slow.id]
    await slow.click((await slow.click(mention, "hand")).message, "move")
    assert not mention.exists


@pytest.mark.parametrize("alerts", ["dm", "closed", "off"])
async def test_alerts_go_where_the_player_asked(club, alerts):
    table_id = await club.start()
    slow = await club.next_player(table_id)
    await slow.prefer("alerts", "off" if alerts == "off" else "dm")
    if alerts == "closed":
        club.fail("POST", "/channels/*/messages", 403, 50007)
    await club.wait(3 * MINUTE)
    sent = [message for message in club.messages() if "it's your turn" in message.text]
    in_channel = [message.stored.channel_id == club.channel.id for message in sent]
    assert in_channel == {"dm": [False], "closed": [True], "off": []}[alerts]
    assert all(f"/channels/{club.guild.id}/{club.channel.id}/" in m.text for m in sent)
    await club.move(table_id)
    assert not any(message.exists for message in sent)


async def test_the_others_may_call_the_stand_in_and_the_absent_can_still_win(club):
    table_id = await club.start()
    gone, first, partner, second = await club.seated_from_turn(table_id)
    early = await first.click(await first.more(table_id), "stand-in")
    assert english("too-soon-for-stand-in", minutes=10) in early.text
    await club.wait(10 * MINUTE + 1)
    for player in (first, partner, second):
        assert away(club, table_id, gone) is None
        await player.click(await player.more(table_id), "stand-in")
    assert away(club, table_id, gone) is Away.CALLED
    await club.resign(first, table_id)
    await club.resign(second, table_id)
    assert won(club) == {gone.id: 1, partner.id: 1, first.id: 0, second.id: 0}


async def test_whoever_resigns_loses_even_if_the_partner_goes_on_to_win(club):
    ana, bruno, carla, dinu = club.players
    table_id = await club.start()
    menu = await ana.more(table_id)
    await ana.click(menu, "resign")
    await ana.click(menu, "dismiss")
    assert away(club, table_id, ana) is None
    await club.resign(ana, table_id)
    await club.finish_deal(table_id)
    refused = await ana.forge(club.public(table_id), f"tb1:back:{table_id}")
    assert english("you-resigned") in refused.text
    await club.resign(bruno, table_id)
    await club.resign(dinu, table_id)
    assert won(club) == {ana.id: 0, bruno.id: 0, carla.id: 1, dinu.id: 0}
    assert [c.after > c.before for c in club.stored(table_id).ratings] == [0, 0, 1, 0]


async def test_toruro_goes_on_without_the_leaver_who_ranks_last(club):
    table_id = await club.start("toruro", club.players[:3], seats=3)
    await club.resign(club.bruno, table_id)
    table = await club.finish(table_id)
    assert (table.ending, table.ranks[1]) == (Ending.PLAYED, 2)


async def test_an_empty_table_pauses_then_closes_against_the_first_to_go(club):
    table_id = await club.start("cruce", club.players[:2], pace="live")
    first, second = await club.seated_from_turn(table_id)
    await club.wait(10 * MINUTE)
    paused = club.stored(table_id)
    assert "Paused" in club.public(table_id).text
    await club.wait(DAY - HOUR)
    assert club.stored(table_id).match == paused.match
    await club.wait(HOUR)
    assert club.stored(table_id).ending is Ending.FORFEITED
    assert won(club) == {first.id: 0, second.id: 1}
    assert all(change.after <= change.before for change in club.stored(table_id).ratings)


async def test_a_paused_table_goes_on_when_someone_returns(club):
    table_id = await club.start(players=[club.ana], pace="live")
    await club.wait(12 * HOUR)
    await club.ana.click(club.public(table_id), "back")
    await club.moves(table_id, 2)
    assert club.stored(table_id).phase is Phase.PLAYING


async def test_someone_who_left_the_server_is_just_absent(club):
    table_id = await club.start(pace="live")
    gone = await club.next_player(table_id)
    await club.remove(gone)
    await club.wait(95)
    assert away(club, table_id, gone) is Away.TIMED_OUT
    await club.finish_deal(table_id)


async def test_a_match_is_played_over_a_week_with_a_restart_each_day(club):
    table_id = await club.start()
    for _ in range(7):
        await club.moves(table_id, 2)
        await club.wait(20 * HOUR)
        assert len(club.mentions()) == 1
        await club.restart(down_for=4 * HOUR)
    table = await club.finish(table_id)
    assert table.ending is Ending.PLAYED
    assert not any(seat.stand_in_moves for seat in table.seats)
    assert len(won(club)) == 4
    assert not club.mentions()
