"""Nobody can ping a member without end, or keep a channel to themselves."""

import pytest

from bot.store import finding
from bot.tables.lobby import occupant
from bot.tables.model import Ending, Person, Place
from bot.usecases import leaving, lobbies, rematch
from bot.usecases.house import Asker
from tests.bot.usecases.room import ANA, BRUNO, CARLA, CHANNEL, DAY, DINU, GUILD, forget, under_way
from tests.bot.usecases.test_leaving import refusal, results


async def ghost_ping(room, host, guest, table_id=None):
    table_id = table_id or await room.lobby([host])
    table = await lobbies.invite(room.house, host, table_id, [guest.person])
    await lobbies.remove(room.house, host, table_id, occupant(table, 1))


def stranger(number):
    return Asker(Person(100 + number, f"S{number}"), GUILD)


async def test_one_person_can_invite_another_three_times_a_day_unless_they_join(room):
    for _ in range(3):
        await ghost_ping(room, ANA, BRUNO)
    await forget(room.house, ANA.id)
    assert await refusal(ghost_ping(room, ANA, BRUNO)) == "limit-invitations-between"
    await ghost_ping(room, ANA, CARLA)
    room.time += DAY
    for _ in range(5):
        table_id = await room.lobby([ANA])
        await lobbies.invite(room.house, ANA, table_id, [BRUNO.person])
        assert (await lobbies.join(room.house, BRUNO, table_id)).seats[1].person


async def test_invitations_are_limited_by_sender_and_by_receiver(room):
    table_id = await room.lobby([ANA])
    for number in range(30):
        await ghost_ping(room, ANA, stranger(number), table_id)
    assert await refusal(ghost_ping(room, ANA, CARLA)) == "limit-invitations-sent"
    for number in range(10):
        await ghost_ping(room, stranger(number), BRUNO)
    assert await refusal(ghost_ping(room, DINU, BRUNO)) == "limit-invitations-received"


async def test_rematches_that_are_cancelled_soon_mention_nobody(room):
    old, mentioned = await room.win([ANA], [BRUNO]), []
    for _ in range(5):
        table = await rematch.rematch(room.house, ANA, old, Place(CHANNEL), new_teams=False)
        mentioned.append((table.seats[1].held, table.seats[1].invited))
        await lobbies.cancel(room.house, ANA, table.id)
    assert mentioned == [(True, True)] * 3 + [(True, False)] * 2


@pytest.mark.parametrize("limit", ["channel", "server"])
async def test_a_full_place_closes_its_stalest_empty_lobby(room, monkeypatch, limit):
    monkeypatch.setattr(finding, f"TABLES_A_{limit.upper()}", 3)
    ids = []
    for people in ([ANA, BRUNO], [ANA], [BRUNO], [CARLA, DINU]):
        ids.append(await room.lobby(people))
        room.time += 1
    endings = [(await room.table(table_id)).ending for table_id in ids]
    assert endings == [None, Ending.CROWDED_OUT, None, None]
    await lobbies.join(room.house, ANA, ids[2])
    assert await refusal(room.lobby([CARLA])) == f"limit-{limit}"


async def test_taking_a_kept_seat_after_a_hand_moves_nobodys_rating_against_a_computer(room):
    old = await room.win([ANA], [BRUNO], "cruce", seats=2)
    new = (await rematch.rematch(room.house, ANA, old, Place(CHANNEL), new_teams=False)).id
    await lobbies.start(room.house, ANA, new)
    await room.play_until(new, lambda table: table.match.deals == 2)
    await rematch.take_kept_seat(room.house, BRUNO, new)
    await room.play_until(new, under_way)
    await leaving.resign(room.house, ANA, new)
    assert results(room, new) == {ANA.id: (0, 0), BRUNO.id: (1, 0)}


async def test_someone_expected_at_a_rematch_is_forgotten_there_too(room):
    old = await room.win([ANA], [BRUNO])
    for finish in (lobbies.cancel, lobbies.start):
        new = await rematch.rematch(room.house, ANA, old, Place(CHANNEL), new_teams=False)
        await finish(room.house, ANA, new.id)
    await forget(room.house, BRUNO.id)
    documents = room.sql("SELECT document FROM tables")
    assert not [text for (text,) in documents if any(f"{c}{BRUNO.id}" in text for c in ":,[")]
