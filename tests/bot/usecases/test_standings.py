"""The standings, a player's record, a result and the export give one answer."""

from contextlib import suppress
from random import Random

import pytest

from bot.standings.boards import ALL_TIME, day_of
from bot.standings.rating import PROVISIONAL_MATCHES
from bot.tables.model import Denied
from bot.usecases import daily, leaving, managing, names, standings
from tests.bot.usecases.room import ANA, BRUNO, CARLA, DAY, DINU, GUILD, PEOPLE, forget, under_way
from tests.bot.usecases.test_leaving import refusal, until_away, waiting_for

GAMES = ("paulista", "mineiro")


async def lines(room, game="paulista", **asked):
    return (await standings.page(room.house, ANA, game, ALL_TIME, **asked))[0].lines


def renamed(asker, name):
    return asker._replace(person=asker.person._replace(name=name))


async def test_a_winner_who_was_away_keeps_a_rating_and_ranks_above_the_loser(room):
    table_id, leader, behind = await waiting_for(room, ahead=True)
    await until_away(room, table_id, leader)
    await leaving.resign(room.house, behind, table_id)
    first, second = await lines(room)
    assert (first.names, first.rating, first.provisional) == ((leader.person.name,), 1000, True)
    assert second.rating < 1000
    assert (await standings.stats(room.house, GUILD, leader.id)).games["paulista"].ratings[
        -1
    ] == 1000


async def test_a_pair_of_whom_one_resigned_has_lost_everywhere(room):
    table_id = await room.start(PEOPLE)
    for quitter in (ANA, BRUNO, DINU):
        await leaving.resign(room.house, quitter, table_id)
    assert (await standings.stats(room.house, GUILD, CARLA.id)).partner == ("Ana", 0, 1)
    assert {(line.wins, line.losses) for line in await lines(room, pairs=True)} == {(0, 1)}


async def test_someone_left_out_is_nobodys_partner_or_rival(room):
    await room.win([ANA, CARLA], [BRUNO, DINU])
    [(carla, out)] = await managing.members_named(room.house, GUILD, " cÁrl")
    assert not out
    await managing.toggle_member(room.house, GUILD, carla.id)
    assert (await standings.stats(room.house, GUILD, ANA.id)).partner is None
    assert [r.name for r in (await standings.stats(room.house, GUILD, DINU.id)).rivals] == ["Ana"]
    assert await refusal(managing.members_named(room.house, GUILD, "Zed")) == "nobody-named"


async def test_standings_by_seat_count_share_the_games_rating(room):
    await room.win([ANA], [BRUNO], seats=2)
    await room.win([ANA], [BRUNO], seats=4)
    await room.win([ANA], [BRUNO], seats=4)
    found = [(await lines(room, seats=seats))[0] for seats in (0, 2, 4)]
    assert [line.wins for line in found] == [3, 1, 2]
    assert len({line.rating for line in found}) == 1
    assert not await lines(room, seats=6)


async def test_a_void_corrects_its_own_result_and_the_later_ones(room):
    ids = [await room.win([ANA], [BRUNO]) for _ in range(4)]
    told = []
    room.house.feed.listen(lambda _, table: told.append(table))
    await managing.void(room.house, GUILD, ids[0])
    assert [(table.id, table.voided) for table in told] == [(i, i == ids[0]) for i in ids]
    assert told[-1].ratings[0].after == 1205
    assert not told[0].ratings


async def test_a_new_name_reaches_the_standings_and_a_match_under_way(room):
    await room.win([ANA], [BRUNO])
    table_id = await room.start()
    await names.noticed(room.house, GUILD, renamed(ANA, "Anita").person)
    assert (await lines(room))[0].names == ("Anita",)
    assert (await leaving.resign(room.house, BRUNO, table_id)).seats[0].name == "Anita"
    assert (await lines(room))[0].names == ("Anita",)


@pytest.mark.parametrize("seed", range(3))
async def test_all_four_agree_whatever_has_happened(room, seed):
    random, house, people, ids = Random(seed), room.house, list(PEOPLE), []
    for step in range(30):
        chance, who = random.random(), random.randrange(len(people))
        room.time += DAY * (random.random() < 0.1)
        if chance < 0.15 and ids:
            await managing.void(house, GUILD, ids.pop(random.randrange(len(ids))))
        elif chance < 0.2:
            await managing.start_season(house, GUILD, 2)
        elif chance < 0.25:
            await forget(house, people[who].id)
        elif chance < 0.35:
            people[who] = renamed(people[who], f"Name {step}")
            await names.noticed(house, GUILD, people[who].person)
        else:
            seated = random.sample(people, random.choice([2, 2, 4]))
            ids.append(await room.start(seated, random.choice(GAMES)))
            await room.play_until(ids[-1], under_way if chance < 0.9 else bool)
            for quitter in random.sample(seated, len(seated)):
                with suppress(Denied):
                    await leaving.resign(house, quitter, ids[-1])
        await check_agreement(room, people, [await room.table(table_id) for table_id in ids])


async def check_agreement(room, people, tables):
    exported = await standings.export(room.house, GUILD, GAMES)
    for game, _, sheet in exported[: len(GAMES)]:
        page = await lines(room, game)
        assert [line._replace(mine=False) for line in page] == sheet
        by_name = {line.names[0]: line for line in page}
        for person in people:
            record = (await standings.stats(room.house, GUILD, person.id)).games.get(game)
            played = [t for t in tables if t.game_key == game and t.seat_of(person.id) is not None]
            assert bool(record) == bool(played) == (person.person.name in by_name)
            if not record:
                continue
            line, wins = by_name[person.person.name], [t.won(t.seat_of(person.id)) for t in played]
            assert (line.wins, line.losses) == record[:2] == (sum(wins), len(wins) - sum(wins))
            after = [c.after for t in played for c in t.ratings if c.seat == t.seat_of(person.id)]
            assert list(record.ratings[1:]) == after
            assert line.rating == (after[-1] if after else None)
            assert line.provisional == (record.rated < PROVISIONAL_MATCHES)


async def play_daily(room, asker, level="easy"):
    return await room.finish((await daily.visit(room.house, asker, level)).attempt.id)


async def streaks(room, asker, table_id=""):
    return [
        line.streak for line in (await daily.own_leaderboard(room.house, asker, table_id)).lines
    ]


async def test_a_resigned_or_voided_daily_keeps_no_streak(room):
    await play_daily(room, ANA)
    room.time += DAY
    second = await play_daily(room, ANA)
    assert await streaks(room, ANA) == [2]
    await managing.void(room.house, GUILD, second.id)
    assert await streaks(room, ANA) == []
    assert await refusal(daily.share(room.house, ANA, second.id, 1)) == "result-void"
    room.time += DAY
    await play_daily(room, ANA)
    assert await streaks(room, ANA) == [1]
    room.time += DAY
    await leaving.resign(room.house, ANA, (await daily.visit(room.house, ANA, "easy")).attempt.id)
    assert await streaks(room, ANA) == [0]


async def test_a_late_daily_opens_its_own_days_board_and_a_newcomer_the_busiest(room):
    late = (await daily.visit(room.house, ANA, "easy")).attempt
    room.time += 2 * DAY
    await leaving.resign(room.house, ANA, late.id)
    board = await daily.own_leaderboard(room.house, ANA, late.id)
    assert (board.day, len(board.lines)) == (day_of(room.time) - 2, 1)
    await leaving.resign(room.house, ANA, (await daily.visit(room.house, ANA, "hard")).attempt.id)
    assert (await daily.own_leaderboard(room.house, BRUNO)).level == "hard"
