"""What a commit's screens share is taken from a spectator's view, and must suit every seat."""

from itertools import islice

import pytest

from bot.languages import words_in
from bot.screens.message import Reader
from bot.screens.samples import sample_tables
from bot.screens.table import news_before_the_call, position_of
from bot.tables.turns import player_view
from engine.games import GAMES

READERS = [
    Reader(words_in("en")),
    Reader(words_in("en"), "night", shouts=False),
    Reader(words_in("ro", True)),
    Reader(words_in("en"), text_only=True),
]


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_sees_what_its_own_view_alone_would_give(game):
    for seats in GAMES[game].seat_counts:
        for number, table in enumerate(islice(sample_tables(game, 3, seats), 0, 60, 2)):
            for seat in range(seats):
                reader = READERS[(number + seat // 2) % len(READERS)]
                shared = position_of(table, player_view(table, seat), reader)
                alone = shared._replace(public=None)
                assert shared.blocks() == alone.blocks()
                assert news_before_the_call(shared) == news_before_the_call(alone)
