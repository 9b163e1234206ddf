"""An event and its real tables, on a real database."""

import asyncio

import pytest

from bot.store import finding as store
from bot.tables.model import Denied, Ending, Pace
from bot.tournaments import brackets
from bot.tournaments.brackets import Format, How
from bot.tournaments.model import Member, Status
from bot.tournaments.running import next_due
from bot.usecases import leaving, managing, outages, privacy
from bot.usecases import showing as tables
from bot.usecases.tournaments import entering, finding, organising, showing
from bot.usecases.tournaments.running import take_in_voids, tend
from tests.bot.tournaments.cup import asker
from tests.bot.usecases.room import CHANNEL, DAY, GUILD, HOUR, MINUTE, forget

WAIT = 30 * MINUTE


def champion(event):
    return brackets.placings(event.bracket)[0].entrant


def live_tables(room):
    return [table for (table,) in room.sql("SELECT id FROM tables WHERE live")]


async def test_a_tie_opens_as_soon_as_its_own_sides_are_free(cup):
    event = await cup.begin(8)
    for bout in event.bouts[:2]:
        event = await cup.win(bout)
    assert [event.bracket.ties[bout.tie].round for bout in event.bouts] == [1, 1, 2]


async def test_partners_sit_opposite_and_play_by_the_events_rules(cup, room):
    event = await cup.begin(4, "paulista", 4, options={"clean_pack": 1})
    table = await room.table((await cup.gather(event.bouts[0])).table)
    assert [tuple(s.user for s in table.seats[side::2]) for side in (0, 1)] == [
        entry.users for entry in event.entries
    ]
    assert (table.options["clean_pack"], table.pace) == (1, Pace.CASUAL)
    with pytest.raises(Denied, match="cup-fixed-pace"):
        await leaving.vote_pace(room.house, asker(7001), table.id, Pace.RELAXED)


async def test_best_of_three_goes_on_without_another_call(cup):
    event = await cup.begin(2, best_of=3)
    call = event.bouts[0].call
    for winner in (1, 0):
        event = await cup.win(event.bouts[0], winner)
        assert event.bouts[0].table
        assert event.bouts[0].call == call
    event = await cup.win(event.bouts[0], 1)
    assert (champion(event), event.bracket.ties[0].result.score) == (1, (1, 2))


async def test_no_table_opens_for_half_a_pair_and_it_forfeits(cup, room):
    event = await cup.begin(4, "paulista", 4)
    await cup.gather(event.bouts[0], but=event.entries[0].users[:1])
    assert (await cup.wait(WAIT - 1)).live
    event = await cup.wait(1)
    assert (champion(event), event.bracket.ties[0].result.how) == (1, How.FORFEIT)
    assert not room.sql("SELECT * FROM tables")


async def test_the_wait_starts_only_when_the_call_is_posted(cup, room):
    await cup.create(2)
    room.time += HOUR
    await tend(room.house, cup.id)
    room.time += DAY
    assert (await cup.wait(0)).bouts
    assert (await cup.wait(WAIT)).status is Status.CANCELLED
    assert not await finding.titles(room.house, GUILD)


async def test_a_second_forfeit_puts_a_side_out(cup):
    event = await cup.begin(4, format=Format.ROUND_ROBIN)
    for _ in range(2):
        await cup.gather(event.bout_of(3), but=event.entries[3].users)
        for bout in event.bouts:
            if bout != event.bout_of(3):
                await cup.win(bout)
        for bout in (await cup.settle()).bouts:
            await cup.gather(bout, but=event.entries[3].users)
        event = await cup.wait(WAIT)
    assert event.bracket.gone == (3,)
    assert cup.said.count("dropped") == 1


async def test_a_table_that_everybody_has_left_holds_nothing_up(cup, room):
    bout = await cup.gather((await cup.begin(2, pace=Pace.LIVE)).bouts[0])
    while not (await room.table(bout.table)).paused:
        await room.next_chore(bout.table)
    await cup.settle()
    assert (await cup.wait(4 * MINUTE)).live
    assert (await cup.wait(MINUTE)).bracket.ties[0].result.order == ()
    assert (await room.table(bout.table)).ending is Ending.CALLED_OFF


async def test_a_relaxed_round_has_one_deadline_at_which_the_leader_goes_on(cup, room):
    event = await cup.begin(8, pace=Pace.RELAXED)
    began, (first, *others) = event.begins_at, event.bouts
    first = await cup.gather(first)
    table = await room.play_until(first.table, lambda table: any(table.match.state.score))
    for bout in others:
        await cup.wait(HOUR)
        event = await cup.win(bout)
    assert [bout.ends_at - began for bout in event.bouts] == pytest.approx([3 * DAY, 6 * DAY])
    await cup.gather(event.bouts[1])
    event = await cup.wait(first.ends_at - room.house.clock.now())
    leader = first.playing[table.match.state.score.index(max(table.match.state.score))]
    assert event.bracket.ties[first.tie].winners == (leader,)
    assert "out-of-time" in cup.said


async def test_a_pause_stops_waits_and_new_tables_but_keeps_results(cup, room):
    playing, waiting = (await cup.begin(4)).bouts
    playing = await cup.gather(playing)
    await cup.wait(WAIT - MINUTE)
    await cup.act(organising.pause)
    event = await cup.win(playing)
    assert event.bracket.ties[playing.tie].result
    await cup.wait(DAY)
    await cup.act(organising.resume, None)
    await cup.act(organising.extend, 5, 0)
    with pytest.raises(Denied, match="cup-changed"):
        await cup.act(organising.extend, 5, 0)
    assert not (await cup.wait(6 * MINUTE - 1)).bracket.ties[waiting.tie].result
    assert (await cup.wait(1)).bracket.ties[waiting.tie].result


async def test_a_replacement_is_called_and_plays_at_a_new_table(cup, room):
    old = await cup.gather((await cup.begin(2)).bouts[0])
    event = await cup.act(organising.replace, 7001, Member(7009, "Late"))
    assert not live_tables(room)
    assert event.bouts[0].call != old.call
    assert (await room.table((await cup.gather(event.bouts[0])).table)).players == {7002, 7009}


async def test_a_correction_undoes_what_it_said_it_would(cup, room):
    await cup.begin(4)
    event = await cup.run(until=lambda event: len(event.played) == 2)
    await cup.win(event.bouts[0])
    await cup.gather(event.bouts[1])
    with pytest.raises(Denied, match="cup-changed"):
        await cup.act(organising.correct, 0, (3,), 1)
    event = await cup.act(organising.correct, 0, (3,), 2)
    assert not live_tables(room)
    assert [event.expected(bout) for bout in event.bouts] == [(0, 2), (3, 1)]
    assert [played.tie for played in event.played] == [0, 1]


async def test_correcting_the_final_moves_the_title(cup, room):
    await cup.begin(2)
    await cup.run()
    event = await cup.act(organising.correct, 0, (1,), 0)
    assert [t.user for t in await finding.titles(room.house, GUILD)] == [*event.entries[1].users]
    assert cup.said.count("podium") == 2


async def test_cancelling_closes_its_tables_and_ends_the_repeats(cup, room):
    await cup.gather((await cup.begin(2, weekly=True)).bouts[0])
    await cup.act(organising.cancel)
    assert not live_tables(room)
    assert room.sql("SELECT live, pending FROM events") == [(0, 0)]


async def test_a_closed_or_corrupt_table_is_played_again(cup, room):
    first, second = [await cup.gather(bout) for bout in (await cup.begin(4)).bouts]
    await managing.close(room.house, GUILD, first.table)
    room.sql("UPDATE tables SET document = '[' WHERE id = ?", second.table)
    await room.restart()
    assert champion(await cup.run()) == 0
    assert cup.said.count("replay") == 2


async def test_a_voided_match_is_replayed_unless_a_later_one_rests_on_it(cup, room):
    async def void(table_id):
        await managing.void(room.house, GUILD, table_id)
        for _ in range(2):
            await take_in_voids(room.house, await cup.settle())
        return await cup.settle()

    event = await cup.win((await cup.begin(4)).bouts[0])
    event = await void(event.played[0].table)
    assert [bout.tie for bout in event.bouts] == [1, 0]
    event = await cup.run(until=lambda event: len(event.played) == 3)
    assert (await void(event.played[-1].table)).bracket == event.bracket
    assert [key for key in cup.said if "void" in key] == ["void-replayed", "void-stands"]


@pytest.mark.parametrize("matches", [None, 0, 1, 4])
async def test_someone_forgotten_leaves_no_trace_and_a_sound_bracket(cup, room, matches):
    await cup.create(4, "paulista", 2)
    user = 7001
    if matches is not None:
        user = (await cup.act(organising.start_now)).entries[0].users[0]
        for bout in (await cup.run(until=lambda event: len(event.played) == matches)).bouts:
            await cup.gather(bout)
    assert await forget(room.house, user)
    event = await cup.settle()
    event = await cup.act(organising.start_now) if event.entering else event
    assert (await cup.run()).status is Status.FINISHED
    for table in ("events", "event_people", "titles"):
        kept = str(room.sql(f"SELECT * FROM {table}"))
        assert f"Player{user}" not in kept
        assert not any(f"{before}{user}," in kept for before in "([, ")


async def test_a_removed_servers_events_are_erased(cup, room):
    await cup.begin(2, weekly=True)
    await cup.run()
    await privacy.server_removed(room.house, GUILD)
    room.time += 31 * DAY
    await privacy.erase_removed_servers(room.house)
    assert not any(room.sql(f"SELECT * FROM {t}") for t in ("events", "event_people", "titles"))
    with pytest.raises(Denied, match="cup-unknown"):
        await cup.settle()


async def test_an_event_that_cannot_post_times_nobody(cup, room):
    await cup.begin(2)
    await showing.channel_gone(room.house, GUILD, CHANNEL)
    await cup.wait(DAY)
    await showing.follow_reach(room.house, GUILD, lambda _: True)
    assert (await cup.wait(WAIT - 1)).live
    assert not (await cup.wait(1)).live


async def test_heats_go_on_without_a_no_show_or_someone_disqualified(cup, room):
    event = await cup.begin(10, "toruro", 5)
    bout = event.bouts[0]
    *_, cheat, absent = event.expected(bout)
    await cup.gather(bout, but=event.entries[absent].users)
    await cup.gather(event.bouts[1])
    bout = (await cup.wait(WAIT)).bouts[0]
    event = await cup.act(organising.disqualify, event.entries[cheat].users[0])
    table = await room.table(bout.table)
    assert (len(table.seats), len(table.players), table.live) == (4, 3, True)
    assert set((await cup.win(bout)).bracket.ties[0].result.order).isdisjoint({cheat, absent})


async def test_computers_play_people_and_never_each_other(cup, room):
    event = await cup.begin(5, computers=True)
    assert event.bracket.size == 8
    for bout in event.bouts[:2]:
        await cup.gather(bout)
    event = await cup.wait(WAIT)
    assert "walkover" in [tie.result.how for tie in event.bracket.ties if tie.result]
    assert [len(t.people) for t in await room.house.tables.get_many(live_tables(room))] == [1, 2]


async def test_no_limit_on_tables_refuses_an_events(cup, monkeypatch):
    monkeypatch.setattr(store, "TABLES_A_PERSON", 0)
    monkeypatch.setattr(store, "TABLES_A_SERVER", 0)
    await cup.begin(2)
    assert (await cup.run()).status is Status.FINISHED


async def test_the_database_decides_between_two_sets_of_objects(cup, room):
    await cup.create(0, format=Format.SWISS, weekly=True)
    houses = [room.house, await room.open()]
    await asyncio.gather(
        *(entering.enter(houses[n % 2], asker(7001 + n), cup.id) for n in range(4))
    )
    room.time += HOUR
    for house in houses:
        house.events.drop(cup.id)
    await asyncio.gather(*(tend(house, cup.id) for house in houses))
    room.house.events.drop(cup.id)
    event = await cup.settle()
    assert (event.bracket.size, len(event.bracket.ties)) == (4, 2)
    houses[1].events.drop(cup.id)
    appearing = (entering.appear(h, asker(7001 + n), cup.id) for n in range(4) for h in houses)
    await asyncio.gather(*appearing, *(tend(house, cup.id) for house in houses))
    room.house.events.drop(cup.id)
    event = await cup.settle()
    assert sorted(live_tables(room)) == sorted(bout.table for bout in event.bouts)
    assert len(live_tables(room)) == 2


async def test_a_server_out_of_reach_has_its_time_given_back_once(cup, room):
    bout = await cup.gather((await cup.begin(2)).bouts[0])
    await tables.channel_gone(room.house, GUILD, None)
    await cup.settle()
    assert (await cup.wait(DAY)).live
    await showing.follow_reach(room.house, GUILD, lambda _: True)
    await cup.settle()
    await outages.regain(room.house, [bout.table])
    assert (await cup.settle()).bouts[0].ends_at == pytest.approx(bout.ends_at + DAY, abs=1)
    assert (await room.table(bout.table)).place.channel == bout.channel


async def test_a_table_whose_thread_is_deleted_goes_on_in_the_events_channel(cup, room):
    bout = await cup.gather((await cup.begin(2)).bouts[0])
    await room.move(bout.table)
    match = (await room.table(bout.table)).match
    await tables.channel_gone(room.house, GUILD, bout.channel)
    event = await cup.settle()
    assert next_due(event, room.house.events.now(GUILD)) == pytest.approx(room.time + MINUTE, abs=1)
    event = await cup.wait(MINUTE + 1)
    table = await room.table(bout.table)
    assert (table.place.channel, table.place.lost_at, table.match) == (CHANNEL, None, match)
    assert event.bouts[0].ends_at == pytest.approx(bout.ends_at + MINUTE, abs=2)
