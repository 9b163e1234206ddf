"""Nobody gets a tie by leaving, and nobody is pestered."""

import json

import pytest

from bot.store import members
from bot.tables import endings
from bot.tables.model import Away, Denied, Ending, Pace
from bot.tournaments import matches
from bot.tournaments.model import Member, Status
from bot.usecases import rematch
from bot.usecases.tournaments import entering, finding, organising
from tests.bot.tournaments.cup import asker
from tests.bot.usecases.room import GUILD, HOUR, MINUTE, forget


async def dealt(cup, room, seats):
    bout = await cup.gather((await cup.begin(seats, "paulista", seats)).bouts[0])
    table = await room.table(bout.table)
    for seat in range(seats):
        table = table.with_seat(seat, moves=1)
    return await cup.settle(), table


def winners(cup, event, table, later=0):
    now = cup.house.events.now(event.guild)
    after = matches.heard(event, now._replace(clock=now.clock + later), table)
    return after.bracket.ties[0].winners


def with_an_idler(table):
    return table.with_seat(0, moves=0, stand_in_moves=1, away=Away.TIMED_OUT)


async def test_a_stand_in_wins_no_tie_for_someone_who_never_moved(cup, room):
    event, table = await dealt(cup, room, 4)
    won = endings.finish(with_an_idler(table), Ending.PLAYED)._replace(ranks=(0, 1))
    assert winners(cup, event, won) == (1,)


@pytest.mark.parametrize(
    ("away", "ending"), [(Away.RESIGNED, Ending.RESIGNED), (Away.TIMED_OUT, Ending.CLAIMED)]
)
async def test_leaving_while_an_opponent_is_late_wins_no_tie(cup, room, away, ending):
    event, table = await dealt(cup, room, 4)
    table = with_an_idler(table).with_seat(1, away=away).with_seat(3, away=away)
    assert winners(cup, event, endings.finish(table, ending)) == (0,)


async def test_at_the_deadline_a_stand_ins_lead_is_no_use_to_one_who_left_behind(cup, room):
    event, table = await dealt(cup, room, 2)
    table = await room.play_until(table.id, lambda table: any(table.match.state.score))
    leader = table.match.state.score.index(max(table.match.state.score))
    assert winners(cup, event, table, event.plan.span) == (leader,)
    table = table.with_seat(leader, moves=1, away=Away.TIMED_OUT, left_behind=True)
    assert winners(cup, event, table, event.plan.span) == (1 - leader,)


@pytest.mark.parametrize("best_of", [1, 3])
@pytest.mark.parametrize(("others_hours", "leader_wins"), [(0, False), (20, True)])
async def test_a_leader_gains_nothing_by_stalling(cup, room, best_of, others_hours, leader_wins):
    event = await cup.begin(2, "cruce", pace=Pace.RELAXED, best_of=best_of)
    bout = await cup.gather(event.bouts[0])
    if best_of == 1:
        table = await room.play_until(bout.table, lambda table: any(table.match.state.score))
        leader = bout.playing[table.match.state.score.index(max(table.match.state.score))]
    else:
        leader, event = 1, await cup.win(bout, 1)
    while event.live:
        table_id = event.bouts[0].table or bout.table
        leads = (await room.awaited(table_id)).id in event.entries[leader].users
        event = await cup.wait((20 if leads else others_hours) * HOUR)
        await room.move(table_id)
    assert (event.bracket.ties[0].winners == (leader,)) is leader_wins
    assert ("stalled" in cup.said) is not leader_wins


async def test_being_forgotten_buys_no_more_mentions_of_a_partner(cup):
    await cup.create(0, "cruce", 4)

    async def ask_afresh():
        await forget(cup.house, 7001)
        await entering.enter(cup.house, asker(7001), cup.id)
        await entering.ask(cup.house, asker(7001), cup.id, 7002)

    for _ in range(3):
        await ask_afresh()
    with pytest.raises(Denied, match="cup-asked-today"):
        await ask_afresh()


async def test_a_start_put_far_back_has_its_check_in_again(cup):
    await cup.create(2, pace=Pace.LIVE)
    await cup.wait(HOUR - 10 * MINUTE)
    await entering.enter(cup.house, asker(7001), cup.id)
    assert (await cup.act(organising.extend, 15, 0)).entries[0].members[0].checked_in
    event = await cup.act(organising.extend, 24 * 60, 1)
    assert event.status is Status.ENTRY
    assert not event.entries[0].members[0].checked_in
    assert (await cup.wait(24 * HOUR + 11 * MINUTE)).status is Status.CHECK_IN
    assert cup.said.count("check-in") == 2


async def test_nobody_is_put_into_a_side_that_has_withdrawn(cup):
    await cup.begin(4)
    await entering.withdraw(cup.house, asker(7001), cup.id, sure=True)
    with pytest.raises(Denied, match="cup-no-such-entrant"):
        await cup.act(organising.replace, 7001, Member(9000, "New"))


async def test_someone_who_got_no_place_is_not_told_that_they_never_entered(cup):
    await cup.begin(3, places=2)
    with pytest.raises(Denied, match="cup-not-playing"):
        await entering.appear(cup.house, asker(7003), cup.id)


async def test_titles_follow_names_and_those_left_out_but_the_role_does_not(cup, room):
    await cup.begin(2, role=55)
    event = await cup.run()
    (champion,) = event.entries[0].users
    await room.house.database.write(members.remember, GUILD, champion, "Renamed")
    assert [title.name for title in await finding.titles(cup.house, GUILD)] == ["Renamed"]
    await room.house.database.write(members.toggle_left_out, GUILD, [(champion, "Renamed")])
    assert await finding.titles(cup.house, GUILD) == []
    assert await finding.role_holders(cup.house, event) == ((champion,), set())


async def test_a_rematch_of_a_tie_is_a_friendly(cup, room):
    await cup.begin(2)
    event = await cup.run()
    old = await room.table(event.played[0].table)
    new = await rematch.rematch(cup.house, asker(7001), old.id, old.place, new_teams=False)
    assert not new.event


async def test_an_event_is_stored_by_name_and_what_is_missing_takes_its_default(cup, room):
    event = await cup.begin(4)
    stored = json.loads(room.sql("SELECT document FROM events")[0][0])
    assert stored["plan"]["game_key"] == "paulista"
    assert stored["drawn"]["ties"][-1]["feeds"][0] == {"tie": 0, "winner": True}
    del stored["empty_weeks"]
    shuffled = json.dumps(stored, sort_keys=True)
    await room.house.database.write(
        lambda db: db.execute("UPDATE events SET document = ?", (shuffled,)).rowcount
    )
    cup.house.events.drop(cup.id)
    assert await cup.house.events.get(cup.id) == event


async def test_no_tie_is_given_to_a_side_that_was_disqualified(cup):
    await cup.begin(4)
    event = await cup.run(until=lambda event: event.played)
    loser = event.played[0].order[1]
    await cup.act(organising.disqualify, event.entries[loser].users[0])
    with pytest.raises(Denied, match="cup-no-such-entrant"):
        await cup.act(organising.correct, event.played[0].tie, (loser,), 0)
