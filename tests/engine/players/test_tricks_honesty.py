"""A move depends on the seat's view and the seed, and on nothing else."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from engine.cards import Card, Cards
from engine.game import Deal
from engine.match import Entry, Match, Moved, Reshuffled
from engine.moves import Refused
from engine.players import LEVELS, decide
from tests.engine.players.tricks_tables import turns

TABLES = ("cruce", "cruce-2", "cruce-3", "touti", "touti-both", "toruro-5", "toruro-10")


def with_cards_swapped(log: Sequence[Entry], one: Card, other: Card) -> Iterator[Entry]:
    def swapped(cards: Cards) -> Cards:
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    for entry in log:
        match entry:
            case Deal(hands, turn_up, stock):
                yield Deal(tuple(map(swapped, hands)), turn_up, swapped(stock))
            case Moved(seat, move):
                yield Moved(seat, move._replace(cards=swapped(move.cards)))
            case Reshuffled(stock):
                yield Reshuffled(swapped(stock))


def redealt(match: Match, seat: int, random: Random) -> Match:
    """The same moves on other hidden cards, after each swap that would have gone unnoticed."""
    view = match.view(seat)
    shown = (card for event in view.events for card in event.cards)
    seen = {*view.hand, *getattr(view, "discarded", ()), *shown}
    hidden = [card for card in match.game.pack.cards if card not in seen]
    for _ in range(8 if len(hidden) > 1 else 0):
        log = with_cards_swapped(match.log, *random.sample(hidden, 2))
        with suppress(Refused):
            twin = Match.start(match.game, match.setup, log)
            match = twin if twin.state.events == view.events else match
    return match


@pytest.mark.parametrize("table", TABLES)
def test_other_hidden_cards_get_the_same_move(table: str) -> None:
    random, compared = Random(1), 0
    sample = (match for seed in range(9) for match in islice(turns(table, "easy", seed), 0, 99, 5))
    for seed, match in enumerate(islice(sample, 12)):
        key, seat = match.game.key, match.waiting[0]
        twin = redealt(match, seat, random)
        compared += twin.state.hands != match.state.hands
        for level in LEVELS:
            decision = decide(key, level, match.view(seat), seed, 0.05)
            assert decide(key, level, twin.view(seat), seed, 0.05) == decision
    assert compared >= (4 if table == "cruce-2" else 8)  # after its stock, nothing is hidden


def decisions() -> list[str]:
    return [
        repr(decide(match.game.key, level, match.view(match.waiting[0]), seed, 0.05))
        for table in TABLES
        for seed, match in enumerate(islice(turns(table, "medium", 2), 0, None, 6))
        for level in LEVELS
    ]


def test_a_fresh_process_with_other_hashes_decides_the_same() -> None:
    other_hashes = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-c", f"from {__name__} import decisions; print(decisions())"],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": other_hashes},
        text=True,
    )
    assert printed.strip() == str(decisions())
