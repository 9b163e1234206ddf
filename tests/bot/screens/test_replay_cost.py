"""A replay's step is found from its own deal, however long the match."""

from unittest.mock import patch

import pytest

from bot.languages import words_in
from bot.screens._chapters import chapters_of
from bot.screens.message import Reader
from bot.screens.replay import SPECTATOR, replay_screen
from bot.screens.samples import sample_tables
from engine.game import Deal
from engine.games import GAMES
from engine.match import Match, Moved
from engine.moves import Move


def passed_out(deals):
    table = next(iter(sample_tables("cruce", seed=1)))
    deal, match = table.match.log[0], Match.start(table.game, table.setup)
    for _ in range(deals):
        match = match.then(deal)
        while match.waiting:
            match = match.then(Moved(match.waiting[0], Move("pass")))
    return table._replace(started=match)


def test_a_late_step_replays_no_more_than_an_early_one():
    table, reader = passed_out(100), Reader(words_in("en"))
    replay_screen(table, 0, SPECTATOR, 0, reader)
    with patch.object(Match, "then", autospec=True, side_effect=Match.then) as then:
        screen = replay_screen(table, 0, SPECTATOR, 10**6, reader)
    assert then.call_count <= 4
    assert "500" in "".join(block for block in screen if isinstance(block, str))


def test_a_long_log_is_read_back_as_it_was_played():
    match = passed_out(100).match
    assert Match.start(match.game, match.setup, match.log) == match


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_where_the_whole_log_leads(game):
    whole = list(sample_tables(game, seed=1))[-1].match
    match, states = Match.start(whole.game, whole.setup), {}
    for entry in whole.log:
        match = match.then(entry)
        states[match.version - 1] = match.state
    chapters = chapters_of(whole)
    for step in [*range(0, whole.version, 7), whole.version - 1]:
        assert chapters.at(step).state == states[step]
    assert len(chapters.deals) == sum(isinstance(entry, Deal) for entry in whole.log)
