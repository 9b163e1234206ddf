from random import Random

import pytest

from tests.bot.usecases.room import Room


@pytest.fixture
async def room(database, monkeypatch):
    random = Random(0)
    monkeypatch.setattr("bot.tables.play.SystemRandom", lambda: random)
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: random.randbytes(32).hex())
    room = Room(database)
    await room.open()
    yield room
    await room.close()
