"""Whoever stays and wins gets the win, and whoever leaves while behind takes the loss."""

from contextlib import suppress
from random import Random

import pytest

from bot.tables import play
from bot.tables.model import Away, Denied, Ending, Pace, Phase, Place
from bot.tables.schedule import deadline
from bot.tables.turns import awaited
from bot.usecases import leaving, lobbies, playing, rematch
from engine.moves import Move
from tests.bot.usecases.room import (
    ANA,
    BRUNO,
    CHANNEL,
    DAY,
    HOUR,
    MINUTE,
    PEOPLE,
    forget,
    under_way,
)


def lead(table, seat):
    standing = list(table.game.standing(table.match.state))
    return standing.pop(table.side_of(seat)) - max(standing)


def results(room, table_id):
    """By user: whether they won, and by how much their rating moved."""
    query = (
        "SELECT user, won, CASE WHEN rated > late"
        " THEN rating - round(1000 + 40 * (coalesce(mu, 25) - 25)) ELSE 0 END"
        " FROM results JOIN outcomes ON result = id WHERE table_id = ? AND user IS NOT NULL"
    )
    return {user: (won, (by > 0) - (by < 0)) for user, won, by in room.sql(query, table_id)}


async def waiting_for(room, *, ahead, **asked):
    """A match for two that waits for the one who is ahead, or behind: its id, them, the other."""

    def there(table):
        leads = [lead(table, seat) for seat in awaited(table)]
        return under_way(table) and leads and (leads[0] > 0 if ahead else leads[0] < 0)

    while True:
        table_id = await room.start(seats=2, **asked)
        while slow := await room.awaited(table_id):
            if there(await room.table(table_id)):
                return table_id, slow, BRUNO if slow.id == ANA.id else ANA
            await room.move(table_id)


async def until_away(room, table_id, who, away=Away.TIMED_OUT):
    table = await room.table(table_id)
    while table.seats[table.own_seat(who.id)].away is not away:
        table = await room.next_chore(table_id)
    return table


async def refusal(call):
    with pytest.raises(Denied) as refused:
        await call
    return refused.value.key


async def test_the_one_behind_cannot_put_a_computer_in_the_leaders_seat(room):
    table_id, leader, behind = await waiting_for(room, ahead=True)
    room.time += 11 * MINUTE
    call = leaving.call_stand_in(room.house, behind, table_id)
    assert await refusal(call) == "stand-in-not-on-leader"
    await leaving.resign(room.house, behind, table_id)
    assert results(room, table_id) == {leader.id: (1, 1), behind.id: (0, -1)}


async def test_whoever_calls_the_stand_in_and_then_resigns_loses_rated(room):
    table_id, slow, caller = await waiting_for(room, ahead=False)
    room.time += 11 * MINUTE
    await leaving.call_stand_in(room.house, caller, table_id)
    await leaving.resign(room.house, caller, table_id)
    assert results(room, table_id) == {slow.id: (1, 1), caller.id: (0, -1)}


async def test_a_win_can_be_claimed_once_the_quitters_own_clock_has_run_out(room):
    table_id, quitter, leader = await waiting_for(room, ahead=False)
    began = room.time
    room.time += 11 * MINUTE
    await leaving.call_stand_in(room.house, leader, table_id)
    await room.awaited(table_id)
    assert await refusal(leaving.claim_win(room.house, leader, table_id)) == "nothing-to-claim"
    await room.restart()
    await until_away(room, table_id, quitter)
    assert room.time - began == pytest.approx(DAY, abs=1)
    assert (await leaving.claim_win(room.house, leader, table_id)).ending is Ending.CLAIMED
    assert results(room, table_id) == {leader.id: (1, 1), quitter.id: (0, -1)}


async def test_nothing_can_be_claimed_from_someone_who_came_back(room):
    table_id, slow, other = await waiting_for(room, ahead=True)
    await until_away(room, table_id, slow)
    await leaving.come_back(room.house, slow, table_id)
    assert await refusal(leaving.claim_win(room.house, other, table_id)) == "nothing-to-claim"


async def test_a_turn_that_ran_out_is_played_and_the_next_clock_is_shorter(room):
    table_id, slow, _ = await waiting_for(room, ahead=False)
    table = await until_away(room, table_id, slow)
    seat, version = table.own_seat(slow.id), table.match.version
    await leaving.come_back(room.house, slow, table_id)
    own_move = playing.move(room.house, slow, table_id, version, table.match.view(seat).legal[0])
    assert await refusal(own_move) == "turn-ran-out"
    assert (await room.next_chore(table_id)).match.version == version + 1
    for turn in (4 * HOUR, DAY):
        while (await room.awaited(table_id)).id != slow.id:
            await room.move(table_id)
        left = deadline(await room.table(table_id)) - room.house.clock.now()
        assert left == pytest.approx(turn, abs=1)
        await room.move(table_id)


async def test_when_both_vanish_the_one_who_was_behind_loses_though_they_left_last(room):
    table_id, leader, behind = await waiting_for(room, ahead=True)
    table = await until_away(room, table_id, leader)
    while table.live:
        table = await room.next_chore(table_id)
    assert table.seats[table.own_seat(behind.id)].left_behind
    assert results(room, table_id) == {leader.id: (1, 0), behind.id: (0, -1)}


async def test_a_match_resigned_before_real_play_is_a_loss_but_unrated(room):
    table_id = await room.start(seats=2)
    await leaving.resign(room.house, BRUNO, table_id)
    assert results(room, table_id) == {ANA.id: (1, 0), BRUNO.id: (0, 0)}


async def test_a_match_in_which_one_side_never_moved_is_unrated(room):
    table_id = await room.start(seats=2, pace=Pace.LIVE)
    while (asker := await room.awaited(table_id)) is not None:
        await (room.next_chore if asker.id == BRUNO.id else room.move)(table_id)
    assert [moved for _, moved in results(room, table_id).values()] == [0, 0]


async def test_the_daily_cap_survives_being_forgotten(room):
    for _ in range(5):
        await room.win([ANA], [BRUNO], seats=2)
        await forget(room.house, BRUNO.id)
    assert room.sql("SELECT rated FROM results") == [(1,)] * 3 + [(0,)] * 2


async def pass_on(room, table_id):
    while asker := await room.awaited(table_id):
        version = (await room.table(table_id)).match.version
        await playing.move(room.house, asker, table_id, version, Move("pass"))
    return await room.table(table_id)


async def test_a_match_that_ends_level_counts_for_nobody(room):
    table_id = await room.start(PEOPLE[:3], "toruro", seats=3, options={"all_play_first": 0})
    table = await pass_on(room, table_id)
    assert (table.ending, table.drawn) == (Ending.PLAYED, True)
    assert not any(map(table.won, table.people))
    assert not room.sql("SELECT * FROM tallies")


async def test_a_match_ends_at_the_limit_of_deals(room, monkeypatch):
    monkeypatch.setattr(play, "MOST_DEALS", 3)
    table = await pass_on(room, await room.start(PEOPLE, "cruce"))
    assert (table.ending, table.match.deals) == (Ending.TOO_LONG, 3)


class Witness:
    """Keeps its own account of who left, and how, from the feed alone."""

    def __init__(self, room):
        self.room, self.left_behind, self.ended = room, set(), []
        room.house.feed.listen(self.changed)

    def changed(self, before, after):
        for seat in after.people if before and before.phase is Phase.PLAYING else ():
            if after.seats[seat].away is None:
                self.left_behind.discard((after.id, seat))
            elif before.seats[seat].away is None and lead(before, seat) < 0:
                self.left_behind.add((after.id, seat))
        if before and before.live and after.phase is Phase.FINISHED:
            self.check(after)
            self.ended.append(after.ending)

    def check(self, table):
        counted, sitters = results(self.room, table.id), table.seats
        stayed = [seat for seat in table.people if sitters[seat].away is None]
        standing = table.game.standing(table.match.state)
        for seat in () if table.drawn else table.people:
            away, result = sitters[seat].away, counted.get(sitters[seat].user)
            rivals = [s for s in range(len(sitters)) if table.side_of(s) != table.side_of(seat)]
            rival_sides = {table.side_of(s) for s in rivals}
            if away is Away.CALLED:
                assert result is None or result[0], "a loss before their clock ran out"
            elif away is Away.RESIGNED or (away and (table.id, seat) in self.left_behind):
                assert result in ((0, -1), (0, 0))
            elif away:
                assert result[1] <= 0
            elif table.ending is Ending.PLAYED and standing[table.side_of(seat)] == max(standing):
                assert result in ((1, 1), (1, 0))
            elif table.ending is not Ending.PLAYED and len(rival_sides) == 1:
                assert result[0] == (not set(stayed) & set(rivals))


@pytest.mark.parametrize("seed", range(4))
async def test_the_principle_holds_however_people_come_and_go(room, seed):
    random, witness, house = Random(seed), Witness(room), room.house
    for _ in range(8):
        game, seats = random.choice([("paulista", 2), ("mineiro", 4), ("toruro", 3)])
        people = random.sample(PEOPLE, random.randint(2, seats))
        table_id = await room.start(people, game, seats=seats)
        for _ in range(2):
            await wander(room, random, table_id, people)
            with suppress(Denied):
                for person in people:
                    again = await rematch.rematch(
                        house, person, table_id, Place(CHANNEL), new_teams=random.random() < 0.5
                    )
                table_id = (await lobbies.start(house, people[0], again.id)).id
    assert len(set(witness.ended)) >= 3


async def wander(room, random, table_id, people):
    house, vanished = room.house, set()
    acts = [leaving.come_back, leaving.call_stand_in, leaving.claim_win]
    while (table := await room.table(table_id)).live:
        chance, person = random.random(), random.choice(people)
        waited_for = {table.seats[seat].user for seat in awaited(table)}
        with suppress(Denied):
            if chance < 0.003:
                await forget(house, person.id)
            elif chance < 0.01:
                await leaving.resign(house, person, table_id)
            elif chance < 0.07:
                vanished ^= {person.id}
            elif chance < 0.3 or (waited_for & vanished and chance < 0.6):
                room.time += 11 * MINUTE * bool(waited_for)
                if person.id not in vanished:
                    await random.choice(acts)(house, person, table_id)
            elif waited_for and not waited_for & vanished:
                await room.move(table_id)
            else:
                await room.next_chore(table_id)
