"""The estimate of each panel's height keeps to its limit. `benchmarks.panels` checks the truth."""

from itertools import islice

import pytest

from benchmarks.panels._sampling import panels
from bot.edge.icons import SUITS
from bot.screens.message import Picture, Row
from engine.games import GAMES

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_panel_fits_and_can_be_refreshed(game):
    tallest = 720 if game.key in ("touti", "toruro") else 640
    for about, screen, estimate in islice(panels(game, 1, dict.fromkeys(SUITS, 1)), 6000):
        assert estimate <= tallest, (about, [block for block in screen if isinstance(block, str)])
        assert isinstance(screen[0], Picture)
        buttons = [button for block in screen if isinstance(block, Row) for button in block.buttons]
        ways_on = ("refresh", "rematch", "next-match")
        assert any(b.enabled and b.id.split(":")[1] in ways_on for b in buttons)
