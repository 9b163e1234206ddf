from pathlib import Path

import pytest

from bot.standings.boards import ALL_GAMES
from bot.store import members
from bot.tables.model import Person
from bot.usecases import daily, leaving, managing, privacy, settings, standings
from bot.usecases.house import Asker
from tests import databases
from tests.bot.usecases.room import ANA, BRUNO, DAY, GUILD, forget

ZEBEDEU = Asker(Person(987654321, "Zebedeu"), GUILD)
OTHER = 555444333222


def on_disk(room):
    """Of PostgreSQL only the rows are promised, not its files."""
    if not isinstance(room.path, Path):
        return dump(room).encode()
    return b"".join(path.read_bytes() for path in room.path.parent.glob(f"{room.path.name}*"))


def dump(room):
    return databases.dump(room.path)


async def listed(room, asker=ANA):
    page, _ = await standings.page(room.house, asker, ALL_GAMES, "all")
    return [(*line.names, line.wins, line.losses) for line in page.lines]


async def test_a_forgotten_name_is_in_no_file_of_the_database(room):
    await room.win([ANA], [ZEBEDEU])
    await room.start([ZEBEDEU, BRUNO], "toruro")
    await room.lobby([ANA, ZEBEDEU])
    assert b"Zebedeu" in on_disk(room)
    assert await forget(room.house, ZEBEDEU.id)
    assert b"Zebedeu" not in on_disk(room)
    assert str(ZEBEDEU.id) not in dump(room)


async def test_forgetting_is_finished_after_a_restart_under_one_anonymous_id(room, monkeypatch):
    monkeypatch.setattr(privacy, "_TABLES_AT_ONCE", 2)
    ids = [await room.win([ANA], [ZEBEDEU], seats=2) for _ in range(5)]
    *_, last = await room.house.database.read(members.tables_naming, ZEBEDEU.id, live=False)
    with databases.refusing(room.path, "UPDATE ON tables", f"new.id = '{last}'"):
        assert not await forget(room.house, ZEBEDEU.id)
    assert 0 < dump(room).count("Zebedeu") < 6
    await room.restart()
    assert await privacy.finish_forgetting(room.house)
    assert "Zebedeu" not in dump(room)
    [(anonymous,)] = room.sql("SELECT DISTINCT user FROM outcomes WHERE user < 0")
    assert {(await room.table(table_id)).seats[1].user for table_id in ids} == {anonymous}


@pytest.mark.parametrize("live", [False, True])
async def test_a_table_that_cannot_be_read_is_erased_instead(room, live):
    table_id = await room.start([ANA, ZEBEDEU])
    if not live:
        await leaving.resign(room.house, ANA, table_id)
    room.sql("UPDATE tables SET document = 'Zebedeu {'")
    await room.restart()
    assert await forget(room.house, ZEBEDEU.id)
    assert "Zebedeu" not in dump(room)


async def test_being_forgotten_does_not_lift_a_managers_leave_out(room):
    await room.win([ZEBEDEU], [ANA])
    await managing.toggle_left_out(room.house, GUILD, [ZEBEDEU.person])
    await forget(room.house, ZEBEDEU.id)
    assert str(ZEBEDEU.id) not in dump(room)
    await room.win([ZEBEDEU], [ANA])
    assert await listed(room) == [("Ana", 0, 2)]
    await managing.toggle_left_out(room.house, GUILD, [ZEBEDEU.person])
    assert await listed(room) == [("Zebedeu", 1, 0), ("Ana", 0, 2)]


async def fill_other_server(room):
    there = [person._replace(server=OTHER) for person in (ZEBEDEU, BRUNO)]
    await room.win(there[:1], there[1:])
    await room.start(there)
    await settings.change_server(room.house, OTHER, threads=True)
    await managing.start_season(room.house, OTHER, 2)
    attempt = (await daily.visit(room.house, there[1], "easy")).attempt
    await leaving.resign(room.house, there[1], attempt.id)
    await daily.share(room.house, there[1], attempt.id, 3)
    return there


async def test_a_server_is_erased_thirty_days_after_it_removed_the_bot(room):
    await room.win([ANA], [BRUNO])
    await fill_other_server(room)
    await privacy.server_removed(room.house, OTHER)
    room.time += 29 * DAY
    await privacy.servers_listed(room.house, {GUILD})
    assert "Zebedeu" in dump(room)
    room.time += DAY
    await privacy.erase_removed_servers(room.house)
    assert str(OTHER) not in dump(room)
    assert b"Zebedeu" not in on_disk(room)
    assert len(room.sql("SELECT DISTINCT table_id FROM log")) == 1
    assert await listed(room) == [("Ana", 1, 0), ("Bruno", 0, 1)]


@pytest.mark.parametrize("while_down", [False, True])
async def test_inviting_the_bot_back_in_time_loses_nothing(room, while_down):
    there = await fill_other_server(room)
    before = await listed(room, there[0])
    await privacy.servers_listed(room.house, set())
    room.time += 29 * DAY
    if not while_down:
        await privacy.server_joined(room.house, OTHER)
    room.time += 400 * DAY
    await privacy.servers_listed(room.house, {OTHER})
    assert await listed(room, there[0]) == before != []
