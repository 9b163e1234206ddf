"""Clicks, silences, resignations, deletions and restarts, in a seeded random order."""

from itertools import cycle
from random import Random

import pytest

from bot.tables.model import Pace, Phase
from engine.games import GAMES
from tests.bot.club import DAY, HOUR, MINUTE, english


async def tap_anything(club, random):
    player = random.choice(club.players)
    if random.random() < 0.2:
        await player.slash(random.choice(["hand", "tables"]))
    usable = [(m, part) for m in player.sees() for part in m.parts if "custom_id" in part]
    message, control = random.choice(usable[-40:])
    values = [random.choice(control["options"])["value"]] if "options" in control else None
    answer = await player.forge(message, control["custom_id"], values)
    assert english("went-wrong") not in answer.text


async def disturb(club, table_id, random):
    table = await club.table(table_id)
    present = [club.everyone[seat.user] for seat in table.seats if seat.present]
    match random.choices(range(8), [10, 8, 3, 0.5, 1, 1, 1, 1])[0]:
        case 0:
            await tap_anything(club, random)
        case 1 if table.phase is Phase.PLAYING and not table.paused:
            await club.move(table_id, random)
        case 2:
            await club.wait(random.choice([5, 45, 2 * MINUTE, 11 * MINUTE, 2 * HOUR]))
        case 3 if table.phase is Phase.PLAYING and present:
            await club.resign(random.choice(present), table_id)
        case 4:
            public = [message for message in club.messages() if message.stored.visible_to(0)]
            await club.delete(random.choice(public))
        case 5:
            await club.restart(down_for=random.choice([0, HOUR]))
        case 6:
            for _ in range(7):
                await club.ana.chat()
        case 7:
            club.fail("PATCH", "/channels/*", 503)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
async def test_every_table_ends_once_and_leaves_nothing_behind(club, seed):
    random = Random(seed)
    tables = [
        await club.start(game, random.sample(club.players, random.randint(2, 4)), pace=pace)
        for game, pace in zip(list(GAMES)[seed::3], cycle(random.sample(list(Pace), 2)))
    ]
    for _ in range(80):
        await disturb(club, random.choice(tables), random)
    club.mend()
    await club.wait(7 * DAY)

    assert not club.sql("SELECT id FROM tables WHERE live OR due_at OR untidy")
    finished = club.sql("SELECT id FROM tables WHERE phase = 'finished' ORDER BY id")
    assert {(table_id,) for table_id in tables} <= set(finished)
    assert club.sql("SELECT table_id FROM results ORDER BY table_id") == finished
    assert not club.mentions()
    core = club.bot.core
    assert (len(core.background), len(core.outbox), len(club.bot.panels)) == (0, 0, 0)
    for table_id in tables:
        assert club.stored(table_id) == await club.table(table_id)
        results = [m for m in club.messages() if f"tb1:replay:{table_id}" in m.ids]
        assert sum(message.stored.visible_to(0) for message in results) <= 1
