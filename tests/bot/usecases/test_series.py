"""A best of three or five, from the lobby to its last match."""

import asyncio

import pytest

from bot.tables import play
from bot.tables import series as rules
from bot.tables.model import Away, Denied, Phase
from bot.tables.schedule import NEXT_MATCH_AFTER, Chore, next_due
from bot.usecases import chores, leaving, lobbies, managing, rematch, series
from engine.dealing import first_dealer
from tests.bot.usecases.room import ANA, BRUNO, CARLA, DINU, GUILD, PEOPLE, forget


async def begun(room, people=(ANA, BRUNO), game="paulista", best_of=3, switches=(), **asked):
    host, *guests = people
    table_id = await room.lobby([host], game, **{"seats": max(len(people), 2)} | asked)
    await series.set_length(room.house, host, table_id, best_of)
    if switches:
        await lobbies.set_switches(room.house, host, table_id, switches)
    for guest in guests:
        await lobbies.join(room.house, guest, table_id)
    await lobbies.start(room.house, host, table_id)
    return table_id


async def played_through(room, table_id):
    matches = [await room.finish(table_id)]
    while next_due(matches[-1]):
        await room.next_chore(matches[-1].id)
        matches.append(await room.finish(rules.next_id(matches[-1])))
    return matches


def tables(room):
    return room.sql("SELECT count(*) FROM tables")[0][0]


@pytest.mark.parametrize("best_of", [3, 5])
async def test_a_series_runs_until_a_side_has_most_of_it_and_the_lead_passes_on(room, best_of):
    matches = await played_through(room, await begun(room, best_of=best_of))
    wins = [sum(match.won(seat) for match in matches) for seat in (0, 1)]
    assert rules.score(matches[-1]) == tuple(wins)
    assert max(wins) == best_of // 2 + 1 == wins[matches[-1].ranks.index(0)]
    dealers = [match.dealer for match in matches]
    assert dealers == [(dealers[0] + number) % 2 for number in range(len(matches))]
    assert len({match.seed for match in matches}) == len(matches) == tables(room)
    assert room.sql("SELECT count(*) FROM results") == [(len(matches),)]


async def test_three_sides_play_no_more_than_its_length(room):
    table = await room.table(await begun(room, PEOPLE[:3], "cruce"))
    ended = table._replace(phase=Phase.FINISHED, ranks=(1, 2, 0))
    second = ended._replace(series=table.series._replace(number=2, wins=(1, 0, 0)))
    third = ended._replace(series=table.series._replace(number=3, wins=(1, 1, 0)))
    assert rules.goes_on(second)
    assert (rules.score(third), rules.goes_on(third)) == ((1, 1, 1), False)


async def test_an_open_records_next_dealer_follows_from_the_seed_that_was_promised(room):
    first = await room.finish(await begun(room, PEOPLE, switches=["open_record"]))
    second = await series.next_match(room.house, BRUNO, first.id)
    assert second.seed == rules.next_seed(first)
    assert second.dealer == first_dealer(4, play.shuffle_of(second)) == (first.dealer + 1) % 4


async def test_the_next_match_opens_once_whoever_asks(room):
    first = await room.finish(await begun(room))
    other = await room.open()
    room.time += NEXT_MATCH_AFTER + 1
    ana, bruno, _ = await asyncio.gather(
        series.next_match(room.house, ANA, first.id),
        series.next_match(other, BRUNO, first.id),
        chores.do_what_is_due(other.tables, other.thinker, first.id),
    )
    assert ana.id == bruno.id != first.id
    assert tables(room) == 2


@pytest.mark.parametrize("opened", [False, True])
async def test_a_crash_neither_loses_nor_doubles_the_next_match(room, opened):
    first = await room.finish(await begun(room))
    if opened:
        await room.house.tables.create(rules.next_match(first, room.house.clock.now()))
    await room.restart()
    assert first.id in (await room.house.store.due(room.time + NEXT_MATCH_AFTER + 1, 9))[0]
    assert next_due(await room.next_chore(first.id)) is None
    assert tables(room) == 2
    assert (await room.table(rules.next_id(first))).series.wins == rules.score(first)


async def test_resigning_ends_the_series(room):
    table_id = await begun(room)
    assert next_due(await leaving.resign(room.house, BRUNO, table_id)) is None
    for asker, why in ((ANA, "table-over"), (BRUNO, "series-left"), (CARLA, "not-seated")):
        with pytest.raises(Denied, match=why):
            await series.next_match(room.house, asker, table_id)


@pytest.mark.parametrize("people", [(ANA,), (ANA, BRUNO)], ids=["alone", "two"])
async def test_no_match_is_opened_for_people_who_have_vanished(room, people):
    table_id = await begun(room, people, best_of=5)
    while next_due(await room.next_chore(table_id)):
        pass
    assert tables(room) == 1


async def test_a_partner_who_resigned_is_replaced_by_a_computer(room):
    table_id = await begun(room, PEOPLE)
    await leaving.resign(room.house, DINU, table_id)
    first = await room.finish(table_id)
    assert first.seats[3].away is Away.RESIGNED
    second = await series.next_match(room.house, ANA, table_id)
    assert [seat.user for seat in second.seats] == [ANA.id, BRUNO.id, CARLA.id, None]


@pytest.mark.parametrize("what", ["forgotten", "voided"])
async def test_what_happens_between_two_matches_stops_it(room, what):
    first = await room.finish(await begun(room))
    assert next_due(first).chore is Chore.NEXT_MATCH
    if what == "voided":
        await managing.void(room.house, GUILD, first.id)
    else:
        await forget(room.house, BRUNO.id)
    assert room.sql("SELECT due_at FROM tables") == [(None,)]


async def test_guests_must_agree_to_a_longer_game_and_a_rematch_keeps_it(room):
    table_id = await room.lobby(seats=2)
    for asker, length, why in ((BRUNO, 3, "host-only"), (ANA, 4, "bad-choice")):
        with pytest.raises(Denied, match=why):
            await series.set_length(room.house, asker, table_id, length)
    await series.set_length(room.house, ANA, table_id, 5)
    with pytest.raises(Denied, match="guests-must-agree"):
        await lobbies.start(room.house, ANA, table_id)
    ended = await leaving.resign(room.house, ANA, await begun(room, best_of=5))
    again = await rematch.rematch(room.house, ANA, ended.id, ended.place, new_teams=False)
    assert (again.series.best_of, again.series.wins) == (5, ())
    assert again.series.secret not in ("", ended.series.secret)
