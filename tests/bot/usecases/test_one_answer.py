"""What is shown in one place stays true in the others, whatever has happened since."""

from bot.tables.model import Notice
from bot.usecases import (
    daily,
    leaving,
    lobbies,
    managing,
    names,
    privacy,
    rematch,
    series,
    showing,
    standings,
)
from tests.bot.tournaments.cup import Cup, asker
from tests.bot.usecases.room import ANA, BRUNO, CARLA, CHANNEL, DAY, GUILD, forget
from tests.bot.usecases.test_leaving import until_away, waiting_for
from tests.bot.usecases.test_privacy import OTHER, ZEBEDEU, dump, listed
from tests.bot.usecases.test_rivalry import count
from tests.bot.usecases.test_series import begun
from tests.bot.usecases.test_standings import play_daily, renamed, streaks


async def test_a_match_that_nobody_won_is_nobodys_in_the_head_to_head(room):
    table_id, behind, leader = await waiting_for(room, ahead=False)
    room.sql("UPDATE results SET void = TRUE")
    await until_away(room, table_id, behind)
    table = await leaving.resign(room.house, leader, table_id)
    assert [(table.won(seat), table.seats[seat].wins) for seat in (0, 1)] == [(False, 0)] * 2


async def test_a_void_corrects_the_head_to_head_of_later_results(room):
    unrated = await room.start()
    await leaving.resign(room.house, ANA, unrated)
    ids = [await room.win([ANA], [BRUNO]) for _ in range(3)]
    told = []
    room.house.feed.listen(lambda _, table: told.append(table.id))
    await managing.void(room.house, GUILD, unrated)
    assert told == [unrated, *ids]
    await managing.void(room.house, GUILD, ids[1])
    assert [await count(room, later) for later in ids] == [None, None, "Ana 2 · Bruno 0"]


async def test_a_latecomers_record_has_only_the_ratings_that_results_showed(room):
    await room.win([CARLA], [ANA])
    table_id = await room.lobby(seats=4)
    await lobbies.invite(room.house, ANA, table_id, [CARLA.person])
    await lobbies.start(room.house, ANA, table_id)
    await room.play_until(table_id, lambda table: table.match.deals > 1)
    await rematch.take_kept_seat(room.house, CARLA, table_id)
    assert len((await leaving.resign(room.house, BRUNO, table_id)).ratings) == 2
    assert len((await standings.stats(room.house, GUILD, CARLA.id)).games["paulista"].ratings) == 2


async def test_a_series_next_match_brings_no_old_name_back(room):
    first = await room.finish(await begun(room))
    await names.noticed(room.house, GUILD, renamed(ANA, "Anita").person)
    second = await series.next_match(room.house, BRUNO, first.id)
    await leaving.resign(room.house, BRUNO, second.id)
    assert {name for name, *_ in await listed(room)} == {"Anita", "Bruno"}


async def test_nor_does_a_tournament_for_a_newcomer_who_entered_under_it(room):
    cup, anita = Cup(room), renamed(asker(7001), "Anita").person
    event = await cup.begin(2)
    await names.noticed(room.house, GUILD, anita)
    bout = await cup.gather(event.bouts[0])
    await names.noticed(room.house, GUILD, anita)
    await cup.win(bout)
    assert {name for name, *_ in await listed(room)} == {"Anita", "Player7002"}


async def test_leaving_out_someone_who_was_forgotten_since_does_not_put_them_back(room):
    await managing.toggle_left_out(room.house, GUILD, [ZEBEDEU.person])
    await forget(room.house, ZEBEDEU.id)
    assert not await managing.left_out(room.house, GUILD)
    await managing.toggle_left_out(room.house, GUILD, [ZEBEDEU.person])
    assert await managing.left_out(room.house, GUILD) == [ZEBEDEU.person]


async def test_a_mention_that_could_not_be_deleted_keeps_no_forgotten_id(room):
    table_id = await room.lobby([ANA])
    await lobbies.invite(room.house, ANA, table_id, [ZEBEDEU.person])
    await showing.add_notice(room.house, table_id, Notice(ZEBEDEU.id, 0, CHANNEL, 99))
    await showing.lose_place(room.house, table_id, CHANNEL)
    await lobbies.leave(room.house, ZEBEDEU, table_id)
    await forget(room.house, ZEBEDEU.id)
    assert str(ZEBEDEU.id) not in dump(room)


async def test_a_voided_daily_stays_void_when_its_server_is_erased(room):
    attempt = await play_daily(room, ANA._replace(server=OTHER))
    await daily.visit(room.house, ANA)
    await managing.void(room.house, OTHER, attempt.id)
    assert await streaks(room, ANA) == []
    await privacy.server_removed(room.house, OTHER)
    room.time += 30 * DAY
    await privacy.erase_removed_servers(room.house)
    assert not (await daily.leaderboard(room.house, ANA, attempt.day, "easy")).lines
