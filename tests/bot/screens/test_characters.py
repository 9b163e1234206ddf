"""The computers' nicknames and emblems."""

import pytest

from bot.languages import LANGUAGES, words_in
from bot.regions import characters
from bot.screens.names import emblem_at, names_at
from cards_art.drawings.emblems import EMBLEMS
from cards_art.emblems import emblem_sprite
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match
from tests.bot.seating import table_at


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_computer_has_its_own_name_and_emblem_and_is_called_a_bot(game, language):
    seats = max(game.seat_counts)
    table = table_at(Match.start(game, Setup(seats)))
    assert emblem_at(table, 0) == ""
    for seat in range(seats):
        table = table.with_seat(seat, user=None, computer=True)
    names = names_at(table, words_in(language))
    assert names.drawn == names.plain == tuple(f"Bot {n}" for _, n in characters(game)[:seats])
    assert max(map(len, names.plain)) <= 11
    emblems = {emblem_at(table, seat) for seat in range(seats)}
    assert len(emblems) == seats
    assert emblems <= EMBLEMS.keys()


def test_every_emblem_is_used_and_looks_different():
    assert {key for game in GAMES.values() for key, _ in characters(game)} == EMBLEMS.keys()
    sprites = (emblem_sprite(key, 40, "panel") for key in EMBLEMS)
    drawn = {tuple(bytes(strip.pixels) for strip in sprite.strips) for sprite in sprites}
    assert len(drawn) == len(EMBLEMS)
