import asyncio
import sys

import pytest

from bot.painting.painter import Painter
from cards_art.scene import ChartScene
from tests.cards_art.pixels import drawn, inflated

SCENES = [ChartScene(f"Chart {n}", (("Ana", (1000, 1000 + n)),)) for n in range(6)]


async def drawn_by(painter):
    await painter.start_worker()
    try:
        return list(map(inflated, await asyncio.gather(*map(painter.draw, SCENES))))
    finally:
        await painter.close()


async def test_the_worker_draws_each_scene_for_whoever_asked(monkeypatch):
    monkeypatch.setattr("bot.painting.painter.render", lambda _: b"drawn in the thread")
    assert await drawn_by(Painter()) == list(map(drawn, SCENES))


@pytest.mark.parametrize(
    "command",
    [[sys.executable, "-c", "pass"], [sys.executable, "-c", "import time; time.sleep(99)"], ["?"]],
    ids=["dies", "hangs", "can't start"],
)
async def test_pictures_are_still_drawn_when_the_worker_fails(command):
    painter = Painter()
    painter.command, painter.patience = command, 0.3
    assert await drawn_by(painter) == list(map(drawn, SCENES))
