"""A view holds the public events of the match's earlier deals, and nothing else of them."""

from itertools import islice

import pytest

from engine.arena import setup_for
from engine.games import GAMES
from engine.match import Match
from engine.selfplay import positions


@pytest.mark.parametrize("key", GAMES)
def test_every_seat_and_a_spectator_remember_the_same_deals(key):
    game, told = GAMES[key], ()
    setup = setup_for(game)
    for match in islice(positions(game, setup, ["easy"] * setup.seats, 2), 90):
        assert {match.view(seat).earlier for seat in (None, *range(setup.seats))} == {told}
        last = match
        if match.needs_deal:
            told += match.state.events
    assert last.view(0).earlier
    assert Match.start(game, setup, last.log).view(0) == last.view(0)
