"""What every game must keep to, whatever its rules."""

import json
from collections import deque
from itertools import islice
from random import Random

import pytest

from bot.edge.payloads import payload_of, scenes_in
from bot.languages import words_in
from bot.screens.message import Reader
from bot.screens.panel import panel_screen
from bot.screens.table import table_screen
from bot.store.codec import decode_entry, encode_entry
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.moves import Move, Refused, offered
from engine.options import usual_options
from engine.players import LEVELS
from engine.records.reading import read_record
from engine.records.replaying import Replay
from engine.records.writing import write_record
from engine.selfplay import positions
from tests.bot.seating import table_at
from tests.cards_art.pixels import drawn
from tests.random_play import legal_moves, random_positions, redealt

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))

LONGEST_DEAL = 100
WORDS = """raise accept decline drop envido real-envido falta-envido flor me-achico contraflor
contraflor-al-resto con-flor-envido pass stay keep"""


def last(matches):
    return deque(matches, maxlen=1)[0]


def any_moves(game):
    return [
        *map(Move, WORDS.split()),
        *(Move(verb, (card,)) for verb in ("play", "down", "discard") for card in game.pack.cards),
        *(Move(verb, numbers=(n,)) for verb in ("bid", "blind") for n in (0, 1, 4, 7, 70, 75, 240)),
        *(Move("trump", suit=suit) for suit in "ocx"),
        Move("split", numbers=(-1, 2, 2)),
        Move("split"),
    ]


def test_every_deal_ends_and_somebody_is_always_awaited(game):
    for seed in range(60):
        moves = 0
        for match in random_positions(game, seed):
            moves = 0 if match.state.deal_over else moves + 1
            assert moves < LONGEST_DEAL
            assert bool(match.waiting) == bool(legal_moves(match)) != match.state.deal_over
            assert all(game.legal(match.state, seat) for seat in match.waiting)


@pytest.mark.parametrize("level", LEVELS)
def test_every_match_between_computers_ends(game, level):
    setup = Setup(game.usual_seats, usual_options(game, game.usual_seats))
    for seed in range(1 if level == "hard" else 5):
        played = positions(game, setup, [level] * setup.seats, seed, effort=0.1)
        assert last(islice(played, 5000)).over


def test_an_illegal_move_is_refused_and_changes_nothing(game):
    random, candidates = Random(1), any_moves(game)
    for seed in range(8):
        for match in random_positions(game, seed):
            before = repr(match.state)
            for move in random.sample(candidates, 12):
                seat = random.randint(-1, match.setup.seats)
                seated = 0 <= seat < match.setup.seats
                if move.verb == "split" or not (seated and offered(move, match.view(seat).legal)):
                    with pytest.raises(Refused):
                        match.then(Moved(seat, move))
            assert repr(match.state) == before


def test_a_stored_log_and_a_record_replay_to_the_same_state(game):
    for seed in range(25):
        match = last(random_positions(game, seed))
        stored = [
            decode_entry(game, encode_entry(entry), match.setup.options) for entry in match.log
        ]
        assert Match.start(game, match.setup, stored) == match
        replay = Replay(read_record(json.dumps(write_record(match)).encode()))
        assert replay.events == list(match.history)
        assert (replay.state.score, replay.state.hands) == (match.state.score, match.state.hands)


def shown(match, seat, reader):
    table = table_at(match)
    if seat is None:
        return table_screen(table, reader, 0)
    return panel_screen(table, seat, reader, 0, recap=True)


def test_redealing_hidden_cards_changes_nothing_that_a_seat_is_shown(game):
    random, compared = Random(2), 0
    for seed in range(1000):
        for match in random_positions(game, seed, deals=2):
            seat = random.choice([None, *range(match.setup.seats)])
            other = redealt(match, seat, random) if random.random() < 0.4 else None
            if other is None:
                continue
            assert other.view(seat) == match.view(seat)
            reader = Reader(words_in("en"), text_only=compared % 3 == 1)
            screens = shown(match, seat, reader), shown(other, seat, reader)
            assert screens[0] == screens[1]
            if compared % 15 == 0:
                sent = [payload_of(each, list(map(drawn, scenes_in(each)))) for each in screens]
                assert sent[0] == sent[1]
            compared += 1
        if compared >= 300:
            return
    pytest.fail("too few positions could be dealt otherwise")


def test_the_redeal_does_change_what_other_seats_see(game):
    random = Random(3)
    match = next(random_positions(game, 0, setup=Setup(game.usual_seats)))
    other = redealt(match, 0, random)
    reader = Reader(words_in("en"))
    assert any(shown(match, seat, reader) != shown(other, seat, reader) for seat in (1, 2, 3))


def test_two_matches_share_one_copy_of_each_move_and_past_event(game):
    first, second = (last(random_positions(game, 0, setup=Setup(4, {}))) for _ in range(2))
    moves = [[entry for entry in m.log if isinstance(entry, Moved)] for m in (first, second)]
    assert moves[0]
    assert list(map(id, moves[0])) == list(map(id, moves[1]))
    assert list(map(id, first.earlier)) == list(map(id, second.earlier))
