"""What a player takes who plays as medium does, but for one habit.

Usage: python -m benchmarks.tricks_habits [GAME...] [--level LEVEL] [--matches N] [--seed S]
                                          [--json]
"""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks._game_names import add_games
from benchmarks._trick_matches import TRICK_GAMES, described, figures, outcomes_of
from engine.cards import rank_of, suit_of
from engine.moves import PASS, Move
from engine.players import LEVELS, PLAYERS
from engine.players.decision import Decision, Player
from engine.tricks.auction import AuctionView
from engine.tricks.game import TrickView
from engine.tricks.toruro import KEEP, STAY

# Whether the habit allows a move. Where it allows none, medium is free.
Habit = Callable[[Any, Move], bool]


def _aces(view: TrickView, cards: Iterable[str]) -> int:
    return sum(rank_of(card) in ("A", "1") for card in cards)


def _trumps(view: TrickView, cards: Iterable[str]) -> int:
    return sum(suit_of(card) == view.trump for card in cards)


def _bids(when: Callable[[AuctionView], bool]) -> Habit:
    """Over an opponent, and no further than a bid that is often made."""

    def habit(view: AuctionView, move: Move) -> bool:
        rival = view.bidder is None or (view.bidder - view.waiting[0]) % len(view.score) > 0
        return (
            bool(move.numbers) and rival and view.bid in (0, 1, 2, *range(70, 110)) and when(view)
        )

    return habit


def _leads(count: Callable[[TrickView, Iterable[str]], int]) -> Habit:
    return lambda view, move: not view.table and move.verb == "play" and count(view, move.cards) > 0


_AUCTION: Mapping[str, Habit] = {
    "always-bid": _bids(lambda _: True),
    "never-bid": lambda _, move: move == PASS,
    "always-open": _bids(lambda view: view.bidder is None),
    "always-overbid": _bids(lambda view: view.bidder is not None),
    "bid-on-two-aces": _bids(lambda view: _aces(view, view.hand) > 1),
    "bid-when-behind": _bids(
        lambda view: view.score[view.waiting[0] % len(view.score)] < max(view.score)
    ),
    "lead-aces": _leads(_aces),
    "lead-trumps": _leads(_trumps),
}
_TORURO: Mapping[str, Habit] = {
    "always-stay": lambda _, move: move == STAY,
    "never-stay": lambda _, move: move == PASS,
    "stay-on-any-trump": lambda view, move: move == (STAY if _trumps(view, view.hand) else PASS),
    "stay-on-two-trumps": lambda view, move: (
        move == (STAY if _trumps(view, view.hand) > 1 else PASS)
    ),
    "stay-first": lambda view, move: move == STAY and not view.players,
    "never-exchange": lambda _, move: move == KEEP,
}
# Hard's training meets the first two of each game, and none of the others.
HABITS = {"cruce": _AUCTION, "touti": _AUCTION, "toruro": _TORURO}


def with_habit(key: str, habit: Habit) -> Player:
    def player(view: TrickView, random: Random, effort: float) -> Decision:
        allowed = tuple(move for move in view.legal if habit(view, move))
        return PLAYERS[key]["medium"](replace(view, legal=allowed or view.legal), random, effort)

    return player


def main() -> None:
    parser = argparse.ArgumentParser(description="What one-line habits take from a computer.")
    add_games(parser, TRICK_GAMES)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--matches", type=int, default=200, help="for each habit")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    rows = []
    for key in args.games:
        for name, habit in HABITS[key].items():
            players = with_habit(key, habit), PLAYERS[key][args.level]
            found = figures(key, outcomes_of(key, *players, args.seed, args.matches))
            rows.append({"game": key, "habit": name, **found})
            if not args.json:
                print(f"{key:<7} {name:<19} {described(found)}", flush=True)
    if args.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
