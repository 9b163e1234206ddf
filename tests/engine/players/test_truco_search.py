"""Hard's search, and every level, in the odd positions that people can reach."""

import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.dealing import make_deal, shuffle_with
from engine.events import Kind
from engine.game import AnyGame
from engine.games import GAMES
from engine.moves import play
from engine.players import LEVELS, decide
from engine.players.truco.deals import fitting_deals
from engine.players.truco.history import conduct_by_seat
from engine.players.truco.knowledge import knowledge_of
from engine.players.truco.open_cards import OpenCards
from engine.players.truco.search import surely_better_card
from engine.seats import team_of
from engine.truco.counts import count_of, is_flor
from engine.truco.state import TrucoState
from engine.truco.styles import STYLES
from tests.engine.players.test_truco_positions import position
from tests.engine.players.truco_tables import drawn_setup

every_style = pytest.mark.parametrize("key", STYLES)


@cache
def wild_states(key: str) -> list[TrucoState]:
    """From random play at random tables, with moves out of turn and signals left stale."""
    game, random = GAMES[key], Random(key)
    states = []
    for number in range(90):
        seats = (2, 4, 6)[number % 3]
        setup = drawn_setup(game, seats, random)
        deal = make_deal(game, seats, shuffle_with(random), 1, setup.options)
        # As if a hand had been played, so that this one may be duels.
        state = game.deal(game.start(setup)._replace(dealt=deal.hands), deal)
        while not state.deal_over:
            if game.may_signal(state, signaller := random.randrange(seats)):
                state = game.signal(state, signaller)
            states.append(state)
            moves = [(seat, move) for seat in range(seats) for move in game.legal(state, seat)]
            weights = [8 if move.verb in ("play", "accept") else 1 for _, move in moves]
            state = game.apply(state, *random.choices(moves, weights)[0])
    return states


def engine_says_won(game: AnyGame, state: TrucoState, team: int, duels: int) -> bool:
    """Minimax over the engine's own face-up cards, to the end of the hand or of this duel."""
    if state.deal_over or len(state.duels) > duels:
        events = state.events
        if len(state.duels) > duels:
            events = events[: max(at for at, e in enumerate(events) if e.kind is Kind.DUEL)]
        return events[-1].team == team
    plays = map(play, state.hands[state.turn])
    won: Iterator[bool] = (
        engine_says_won(game, game.apply(state, state.turn, move), team, duels) for move in plays
    )
    return any(won) if team_of(state.turn) == team else all(won)


@every_style
def test_the_quick_model_equals_the_engine(key: str) -> None:
    game, outcomes = GAMES[key], []
    for state in wild_states(key):
        if state.question or state.blind or state.flors_wait:
            continue
        if sum(len(state.hands[seat]) for seat in state.still_in(0)) > 12:  # too slow
            continue
        view, move = game.view(state, state.turn), play(state.hands[state.turn][-1])
        cards, team = OpenCards(view, knowledge_of(view)), team_of(state.turn)
        outcomes.append(cards.we_win(state.hands))
        assert outcomes[-1] == engine_says_won(game, state, team, len(state.duels))
        after = game.apply(state, state.turn, move)
        assert cards.we_win(state.hands, move) == engine_says_won(
            game, after, team, len(state.duels)
        )
    assert min(outcomes.count(True), outcomes.count(False)) > 50


def test_the_quick_model_knows_that_the_caller_loses_a_tie() -> None:
    hands = "3c 4d Kc|4c 3h Kh|5c 5d 5h|6c 6d 6h"
    moves = (
        "play 3c,play 4c,play 5c,play 6c,play 4d,play 3h,play 5d,play 6d,play Kh,play 5h,play 6h"
    )
    for call, won in (("", True), (",raise,accept", False)):
        view = position("paulista", hands, moves + call)
        assert OpenCards(view, knowledge_of(view)).we_win([("Kc",), (), (), ()]) is won


def test_the_search_overrules_a_card_that_wastes_the_hand() -> None:
    moves = "play 3h,play 5c,play 4h,play 5h,play 6d,play Kc,play 4s"
    view = position("mineiro", "3h 6d Qd|5c Kc 6c|4h 4s 5s|5h 2d 7h", moves)
    known = knowledge_of(view)
    deals = list(fitting_deals(view, known, conduct_by_seat(view), Random(1), 40))
    cards = OpenCards(view, known)
    assert surely_better_card(cards, deals, play("7h"), [play("2d")]) == play("2d")
    assert surely_better_card(cards, deals, play("2d"), [play("7h")]) is None


@every_style
def test_sampled_deals_fit_what_was_revealed(key: str) -> None:
    game, sampled = GAMES[key], 0
    for state in wild_states(key):
        view = game.view(state, game.waiting(state)[0])
        known, conduct = knowledge_of(view), conduct_by_seat(view)
        for hands in fitting_deals(view, known, conduct, Random(1), 0 if view.blind else 1):
            sampled += 1
            shown = [card for event in view.events for card in event.cards]
            cards = [*shown, *(card for hand in hands for card in hand)]
            assert len(set(cards)) == len(cards)
            assert set(cards) <= set(view.pack.cards)
            for seat in state.still_in(0):
                assert len(hands[seat]) == view.held[seat]
                dealt = (*hands[seat], *(card for card in state.dealt[seat] if card in shown))
                if view.count is not None:
                    flor = not view.rules.no_flor
                    assert (flor and is_flor(dealt, view.piezas)) == (seat in view.flors)
                    assert conduct[seat].said in (None, count_of(dealt, view.piezas, flor))
                signal = state.signals[seat]
                if signal and team_of(seat) == known.team:
                    assert signal in hands[seat] or signal not in state.hands[seat]
                    assert all(known.strength[c] <= known.strength[signal] for c in hands[seat])
    assert sampled > 400


@every_style
@pytest.mark.parametrize("level", LEVELS)
def test_any_position_gets_one_of_the_moves_left_in_legal(key: str, level: str) -> None:
    game, random = GAMES[key], Random(1)
    for seed, state in enumerate(wild_states(key)):
        view = game.view(state, game.waiting(state)[-1])
        legal = tuple(random.sample(view.legal, random.randint(1, len(view.legal))))
        move, chance = decide(key, level, replace(view, legal=legal), seed, 0.01)
        assert move in legal
        assert level != "hard" or (chance is not None and 0 <= chance <= 1)


def test_moves_do_not_depend_on_the_hash_seed() -> None:
    script = """
from engine.arena import setup_for
from engine.games import GAMES
from engine.selfplay import positions
for key in ("paulista", "mineiro", "argentino", "uruguayo"):
    *_, match = positions(GAMES[key], setup_for(GAMES[key]), ["hard", "medium", "hard", "easy"], 3)
    print(match.log)
"""
    root = Path(__file__).parents[3]
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    )
    assert b"Moved" in first
    assert first == second
