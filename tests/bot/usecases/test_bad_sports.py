"""Ways of taking a match or a rating from someone that run through a second feature."""

import pytest

from bot.screens._leaving import remedy
from bot.screens.series import result_lines
from bot.tables import absence
from bot.tables import series as rules
from bot.tables.model import Ending, Pace
from bot.tables.turns import awaited
from bot.usecases import leaving, lobbies, rematch, series
from bot.usecases.tournaments import entering, organising
from tests.bot.club import english
from tests.bot.tournaments.cup import Cup, asker
from tests.bot.usecases.room import ANA, BRUNO, CARLA, HOUR, MINUTE, forget, under_way
from tests.bot.usecases.test_leaving import lead, refusal, results, until_away
from tests.bot.usecases.test_privacy import ZEBEDEU, dump
from tests.bot.usecases.test_series import begun


async def test_forgetting_in_a_match_that_goes_on_makes_no_new_opponent_each_time(room):
    for _ in range(5):
        table_id = await room.start([ANA, BRUNO], "toruro", seats=3)
        await room.play_until(table_id, under_way)
        await forget(room.house, BRUNO.id)
        await leaving.resign(room.house, ANA, table_id)
    assert room.sql("SELECT rated FROM results") == [(1,)] * 3 + [(0,)] * 2


async def test_a_latecomer_who_never_moves_takes_no_rating_from_the_others(room):
    table_id = await room.lobby([ANA, BRUNO], "toruro", seats=3)
    await lobbies.invite(room.house, ANA, table_id, [CARLA.person])
    await lobbies.start(room.house, ANA, table_id)
    await room.play_until(table_id, lambda table: table.match.deals > 1)
    await rematch.take_kept_seat(room.house, CARLA, table_id)
    for quitter in (CARLA, BRUNO):
        await leaving.resign(room.house, quitter, table_id)
    won = (await room.finish(table_id)).won(0)
    assert results(room, table_id) == {ANA.id: (won, 1), BRUNO.id: (0, -1), CARLA.id: (0, 0)}


async def test_whoever_stays_wins_a_series_that_the_other_leaves(room):
    table = await leaving.resign(room.house, BRUNO, await begun(room, best_of=5))
    assert "The series goes to Ana." in result_lines(table, english)[-1]


async def test_a_series_match_lost_by_a_stand_in_called_early_is_played_again(room):
    while True:
        table_id = await begun(room)
        slow = await room.awaited(table_id)
        room.time += 11 * MINUTE
        await leaving.call_stand_in(room.house, BRUNO if slow.id == ANA.id else ANA, table_id)
        table = await room.finish(table_id)
        if not table.won(table.own_seat(slow.id)):
            break
    assert rules.score(table) == (0, 0)
    again = await series.next_match(room.house, slow, table_id)
    assert (again.series.number, again.series.wins) == (1, (0, 0))


async def test_no_stand_in_is_called_early_in_a_tournament(room):
    cup = Cup(room)
    event = await cup.begin(2, pace=Pace.RELAXED)
    table = await room.table((await cup.gather(event.bouts[0])).table)
    room.time += 11 * MINUTE
    other = 1 - awaited(table)[0]
    call = leaving.call_stand_in(room.house, asker(table.seats[other].user), table.id)
    assert await refusal(call) == "stand-in-not-in-cup"
    about, button = remedy(table, other, english)
    assert (about, button.enabled) == (english("stand-in-not-in-cup"), False)


async def test_being_forgotten_does_not_undo_an_organisers_removal(room):
    cup = Cup(room)
    await cup.create(2)
    await entering.enter(room.house, ZEBEDEU, cup.id)
    await cup.act(organising.disqualify, ZEBEDEU.id)
    await forget(room.house, ZEBEDEU.id)
    assert str(ZEBEDEU.id) not in dump(room)
    assert await refusal(entering.enter(room.house, ZEBEDEU, cup.id)) == "cup-banned"
    assert len((await entering.enter(room.house, CARLA, cup.id)).entries) == 3


@pytest.mark.parametrize(
    ("pace", "wanted", "later", "becomes"),
    [
        (Pace.RELAXED, Pace.LIVE, 6 * HOUR, Pace.RELAXED),
        (Pace.RELAXED, Pace.LIVE, 9 * MINUTE, Pace.LIVE),
        (Pace.CASUAL, Pace.RELAXED, 6 * HOUR, Pace.RELAXED),
    ],
)
async def test_an_old_vote_springs_no_faster_clock_on_its_voter(room, pace, wanted, later, becomes):
    table_id = await room.start(seats=2, pace=pace)
    await leaving.vote_pace(room.house, ANA, table_id, wanted)
    room.time += later
    assert (await leaving.vote_pace(room.house, BRUNO, table_id, wanted)).pace is becomes
    assert (await leaving.vote_pace(room.house, ANA, table_id, wanted)).pace is wanted


async def test_nor_does_the_resignation_of_the_one_who_had_not_voted(room):
    table_id = await room.start([ANA, BRUNO, CARLA], "toruro", seats=3)
    for voter in (ANA, BRUNO):
        await leaving.vote_pace(room.house, voter, table_id, Pace.LIVE)
    room.time += 6 * HOUR
    assert (await leaving.resign(room.house, CARLA, table_id)).pace is Pace.RELAXED


@pytest.mark.parametrize("resigns", [False, True])
async def test_a_win_over_computers_too_is_claimed_only_from_the_front(room, resigns):
    table_id = await room.start([ANA, BRUNO], "toruro", seats=5)
    first = await room.awaited(table_id)
    stayer = BRUNO if first.id == ANA.id else ANA
    if resigns:
        await leaving.resign(room.house, first, table_id)
    else:
        await until_away(room, table_id, first)
    table = await room.table(table_id)
    seat, state = table.own_seat(stayer.id), table.match.state
    assert lead(table, seat) <= 0
    assert not absence.may_claim(table, seat), table.game.standing(state)
    while table.live and lead(table, seat) <= 0:
        await room.move(table_id)
        table = await room.table(table_id)
    assert (await leaving.claim_win(room.house, stayer, table_id)).ending is Ending.CLAIMED
