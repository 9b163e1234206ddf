"""The reader's own place and the way up, a head-to-head record, and a week's best."""

from random import Random

import pytest

from bot.standings.boards import day_of
from bot.standings.highlights import Feat, HeadToHead
from bot.standings.outcome import Outcome
from bot.store import members, results
from bot.tables.model import Person
from bot.usecases import highlights, managing, standings
from bot.usecases.house import Asker
from tests.bot.usecases.room import ANA, BRUNO, CARLA, DINU, GUILD, NOON

TODAY = day_of(NOON)
MONDAY = TODAY - (TODAY - 1) % 7


async def record(room, winners, losers, day=TODAY, game="cruce"):
    seated = [asker for pair in zip(winners, losers, strict=True) for asker in pair]
    outcomes = [
        Outcome(seat, asker.id, seat % 2, seat % 2, seat % 2 == 0, False, True, {})
        for seat, asker in enumerate(seated)
    ]

    def write(db):
        for asker in seated:
            members.remember(db, GUILD, asker.id, asker.person.name)
        return results.record_outcomes(
            db, room.random.randbytes(6).hex(), GUILD, game, day, outcomes
        )

    return await room.house.database.write(write)


@pytest.mark.parametrize("period", ["week", "season"])
async def test_everyone_opens_on_their_own_page_and_is_told_what_passes_the_next(room, period):
    random, crowd = Random(0), [Asker(Person(n, f"P{n}"), GUILD) for n in range(1, 27)]
    for _ in range(70):
        winner, loser = random.sample(crowd, 2)
        await record(room, [winner], [loser])
    await managing.toggle_left_out(room.house, GUILD, [crowd.pop().person])
    [(_, _, whole), *_] = await standings.export(room.house, GUILD, ["cruce"])
    needs = set()
    for asker in (a for a in crowd if any(line.names == (a.person.name,) for line in whole)):
        _, number = await highlights.opening(room.house, asker, "cruce", period)
        page, _ = await standings.page(room.house, asker, "cruce", period, number)
        [own] = [line for line in page.lines[:10] if line.mine]
        need, count, ahead = await highlights.way_up(room.house, asker, "cruce", period)
        needs.add(need)
        assert (need == "first") == (own.place == 1)
        if need == "wins":
            passes = [(own.wins + n, -own.losses) > (ahead.wins, -ahead.losses) for n in range(99)]
            assert passes.index(True) == count
        elif need == "points":
            assert own.rating + count == ahead.rating + 1 > own.rating
        elif need == "matches":
            assert own.wins + own.losses + count == 5
    assert needs == ({"first", "wins"} if period == "week" else {"first", "points", "matches"})
    assert (await highlights.way_up(room.house, ANA, "cruce", period)).need == "unlisted"


async def test_the_standings_open_on_this_seasons_most_played_game(room):
    assert await highlights.opening(room.house, ANA, "", "season") == ("all", 0)
    for game in ("touti", "touti", "cruce"):
        await room.win([ANA], [BRUNO], game)
    assert (await highlights.opening(room.house, ANA, "", "season"))[0] == "touti"
    podium = await highlights.podium(room.house, GUILD, 1)
    assert (podium.game, [(game, line.names) for game, line in podium.others]) == (
        "touti",
        [("cruce", ("Ana",))],
    )
    await managing.start_season(room.house, GUILD, 2)
    await room.win([ANA], [BRUNO], "mineiro")
    assert (await highlights.opening(room.house, ANA, "", "season"))[0] == "mineiro"


async def test_head_to_head_tells_rivals_from_partners_and_leaves_out_what_is_void(room):
    await record(room, [ANA], [BRUNO])
    await record(room, [BRUNO, CARLA], [DINU, ANA])
    await record(room, [ANA, DINU], [CARLA, BRUNO])
    await record(room, [ANA, BRUNO], [CARLA, DINU])
    await record(room, [ANA], [CARLA])
    await managing.void(room.house, GUILD, await room.win([BRUNO], [ANA]))
    assert await highlights.head_to_head(room.house, ANA, BRUNO.id) == HeadToHead(3, 2, 1, 1, 1)


async def test_a_week_counts_its_own_days_and_nobody_who_is_left_out(room):
    for day in (MONDAY - 1, MONDAY + 7):
        await record(room, [DINU], [CARLA], day, "touti")
    for day in (MONDAY, MONDAY + 1):
        await record(room, [ANA, CARLA], [BRUNO, DINU], day)
    assert (await highlights.week(room.house, GUILD, MONDAY)).streak == Feat(("Ana", "Carla"), 2)
    [ana, _] = await record(room, [ANA], [BRUNO], MONDAY + 6)
    week = await highlights.week(room.house, GUILD, MONDAY)
    assert (week.matches, week.streak) == (3, Feat(("Ana",), 3))
    assert week.climb == Feat(("Ana",), ana.after - 1000, "cruce")
    assert [line.names for line in (*week.champions, *week.pairs)] == [("Ana",), ("Ana", "Carla")]
    await managing.toggle_left_out(room.house, GUILD, [ANA.person])
    assert "Ana" not in str(await highlights.week(room.house, GUILD, MONDAY))
