"""Tables for the tests of the Cruce, Touti and Toruro players."""

from collections.abc import Iterator

import pytest

from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.players import decide
from engine.records.notation import read_move
from engine.selfplay import positions

sound_players = pytest.mark.parametrize("level", ["medium", "hard"])

# Every option, and Toruro at every size. With ten seats all in, the stock runs out.
TABLES = {
    "cruce": ("cruce", Setup()),
    "touti": ("touti", Setup()),
    "touti-must-beat": ("touti", Setup(4, {"must_beat": 1})),
    "touti-contract": ("touti", Setup(4, {"contract_scoring": 1})),
    "touti-both": ("touti", Setup(4, {"must_beat": 1, "contract_scoring": 1})),
    "cruce-2": ("cruce", Setup(2)),
    "cruce-3": ("cruce", Setup(3)),
    "cruce-2-long": ("cruce", Setup(2, {"target": 21, "two_clear": 1}, (17, 18))),
    "cruce-3-long": ("cruce", Setup(3, {"target": 15, "two_clear": 1}, (12, 13, 9))),
    "cruce-4-long": ("cruce", Setup(4, {"target": 15, "two_clear": 1}, (12, 13))),
    "toruro-3": ("toruro", Setup(3, {"all_play_first": 1})),
    "toruro-4": ("toruro", Setup(4, {"all_play_first": 1, "must_beat": 1})),
    "toruro-5": ("toruro", Setup(5, {"deal_limit": 15})),
    "toruro-6": ("toruro", Setup(6, {"all_play_on_ace": 1, "deal_limit": 2})),
    "toruro-7": ("toruro", Setup(7, {"must_beat": 1})),
    "toruro-8": ("toruro", Setup(8, {"all_play_first": 1, "deal_limit": 24})),
    "toruro-9": ("toruro", Setup(9)),
    "toruro-10": ("toruro", Setup(10, {"all_play_first": 1, "all_play_on_ace": 1, "must_beat": 1})),
}


def turns(table: str, level: str, seed: int, deals: int = 1) -> Iterator[Match]:
    """Each position of the first deals in which a move is awaited. Hard thinks its least."""
    key, setup = TABLES[table]
    for match in positions(GAMES[key], setup, [level] * setup.seats, seed, effort=0):
        if match.waiting:
            yield match
        elif match.deals == deals:
            return


def stacked(
    key: str,
    hands: str,
    moves: str = "",
    *,
    turn_up: str | None = None,
    score: tuple[int, ...] = (),
    stock: str = "",
    **options: int,
) -> Match:
    """Seat 0 is the lead seat. Short hands are filled from the pack, and a bare card is played."""
    game = GAMES[key]
    named = [hand.split() for hand in hands.split("|")]
    taken, size = {turn_up, *hands.replace("|", " ").split(), *stock.split()}, game.hand_size_for
    rest = [card for card in game.pack.cards if card not in taken]
    dealt = tuple((*h, *(rest.pop() for _ in range(size(len(named)) - len(h)))) for h in named)
    deal = Deal(dealt, turn_up, (*stock.split(), *rest))
    match = Match.start(game, Setup(len(dealt), options, score), [deal])
    for text in filter(None, map(str.strip, moves.split(","))):
        move = read_move(f"play {text}" if text in game.pack.cards else text, game.pack)
        match = match.then(Moved(match.waiting[0], move))
    return match


def choices(level: str, match: Match) -> set[str]:
    """What the awaited seat does under a few seeds, with cards in alphabetical order."""
    view = match.view(match.waiting[0])
    assert len(view.legal) > 1
    moves = (decide(match.game.key, level, view, seed, 0.4).move for seed in range(2))
    return {str(move.in_any_order()).removeprefix("play ") for move in moves}
