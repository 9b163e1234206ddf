"""The contract and the leak test at each size of each game: with no rule, each alone, and all."""

import json
from random import Random

import pytest

from bot.languages import words_in
from bot.screens.message import Reader
from bot.store.codec import decode_entry, encode_entry
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match
from engine.records.reading import read_record
from engine.records.replaying import Replay
from engine.records.writing import write_record
from tests.random_play import every_rule_on, legal_moves, random_positions, redealt
from tests.test_contract import shown

pytestmark = pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(game, seats, id=f"{game.key}-{seats}")
        for game in GAMES.values()
        for seats in game.seat_counts
    ],
)


def setups(game, seats):
    every = every_rule_on(game, seats)
    for options in ({}, *({key: value} for key, value in every.items()), every):
        yield Setup(seats, options, score_that_shows(game, options))


def score_that_shows(game, options):
    if options.get("pica_pica"):
        return (5, 0)
    return (12 - game.style.stakes[0],) * 2 if options.get("open_iron") else ()


def test_every_deal_ends_and_is_stored_and_recorded_as_it_was_played(game, seats):
    for seed, setup in enumerate(setups(game, seats)):
        pack = set(game.pack_for(setup.options).cards)
        for match in random_positions(game, seed, deals=2, setup=setup):
            assert bool(match.waiting) == bool(legal_moves(match)) != match.state.deal_over
            assert all(game.legal(match.state, seat) for seat in match.waiting)
            assert pack.issuperset(sum(match.state.hands, ()))
        stored = [decode_entry(game, encode_entry(entry), setup.options) for entry in match.log]
        assert Match.start(game, setup, stored) == match
        replay = Replay(read_record(json.dumps(write_record(match)).encode()))
        assert replay.events == list(match.history)


def worth_comparing(match, seat):
    """Where a table has a secret of its own, the comparison must reach it."""
    view, options = match.view(seat), match.setup.options
    if options.get("pica_pica"):
        return bool(view.duels)
    if match.game.key == "cruce" and view.seats == 2:
        return view.stock < 8
    return True


def compared_positions(game, setup, random):
    for seed in range(200):
        for match in random_positions(game, seed, deals=2, setup=setup):
            seat = random.choice([None, *range(setup.seats)])
            wanted = random.random() < 0.25 and worth_comparing(match, seat)
            if other := wanted and redealt(match, seat, random):
                yield match, other, seat


def test_redealing_hidden_cards_changes_nothing_that_a_seat_is_shown(game, seats):
    random = Random(seats)
    for setup in setups(game, seats):
        positions = compared_positions(game, setup, random)
        for number in range(6):
            match, other, seat = next(positions)
            assert other.view(seat) == match.view(seat)
            reader = Reader(words_in("en"), text_only=bool(number % 2))
            assert shown(match, seat, reader) == shown(other, seat, reader)
