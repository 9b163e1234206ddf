"""The head-to-head count that a result shows."""

from bot.screens.message import Reader
from bot.screens.result import result_screen
from bot.store import results
from bot.usecases import leaving
from tests.bot.club import english
from tests.bot.usecases.room import ANA, BRUNO, CARLA, DINU, GUILD


async def count(room, table_id):
    screen = result_screen(await room.table(table_id), Reader(english))
    lines = "\n".join(block for block in screen if isinstance(block, str)).splitlines()
    found = [line for line in lines if "Head to head" in line]
    return found[0].split(": ")[1].replace("**", "") if found else None


async def test_it_counts_the_same_sides_in_the_same_game_but_no_void_result(room):
    first = await room.win([ANA], [BRUNO])
    assert await count(room, first) is None
    await room.win([ANA], [CARLA])
    await room.win([ANA, CARLA], [BRUNO, DINU])
    await room.win([ANA], [BRUNO], "mineiro")
    assert await count(room, await room.win([ANA, DINU], [BRUNO, CARLA])) is None
    await room.win([BRUNO], [ANA])
    assert await count(room, await room.win([ANA], [BRUNO])) == "Ana 2 · Bruno 1"
    await room.house.database.write(results.void, GUILD, first)
    assert await count(room, await room.win([BRUNO], [ANA])) == "Bruno 2 · Ana 1"


async def test_a_person_alone_has_a_count_against_the_computers(room):
    await room.win([ANA], [BRUNO])
    for _ in range(2):
        table_id = await room.start([ANA])
        await leaving.resign(room.house, ANA, table_id)
    assert await count(room, table_id) == "computers 2 · Ana 0"
