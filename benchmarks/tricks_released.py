"""Hard against the hard of an earlier commit. Needs the repository's history.

Usage: python -m benchmarks.tricks_released GAME [--commit C] [--matches N] [--seed S] [--json]

In Toruro it sits among four earlier hards. The figures are the chips a deal by which it does better
than a fifth would have, in the same seat and with the same cards, and how often each comes first.
"""

import argparse
import json
from collections.abc import Iterator
from random import Random
from typing import Any

from benchmarks._released_players import RELEASED, players_at
from benchmarks._trick_matches import TRICK_GAMES, described, figures, outcomes_of
from engine.arena import Outcome, chips_per_deal, setup_for, win_rate
from engine.dealing import keyed_shuffle
from engine.games import GAMES
from engine.match import Match
from engine.moves import Move
from engine.players import PLAYERS
from engine.players.decision import Player


def earlier_hard(key: str, commit: str = RELEASED) -> Player:
    return players_at(commit, "tricks")[key]["hard"]


def _chips_gained(
    ours: Player, theirs: Player, seed: int, group: int
) -> Iterator[tuple[Outcome, Outcome]]:
    """A match in each seat, and the earlier hard's. A decision's seed depends only on its place."""
    game, shuffle = GAMES["toruro"], keyed_shuffle(f"{seed}:{group}".encode())
    setup = setup_for(game)
    known: dict[Any, Move] = {}

    def finished(own_seat: int | None) -> Match:
        match = Match.start(game, setup)
        while not match.over:
            if match.needs_deal:
                match = match.dealt(shuffle)
                continue
            seat, state = match.waiting[0], match.state
            # The earlier hard looks at neither the score nor the past, so its moves can be reused.
            key = match.deals, state.events, state.hands, len(state.lulos)
            move = None if seat == own_seat else known.get(key)
            if move is None:
                random = Random(f"{seed}:{group}:{match.deals}:{len(state.events)}")
                move = (ours if seat == own_seat else theirs)(match.view(seat), random, 1.0).move
            if seat != own_seat and move.verb != "split":
                known[key] = move
            match = match.moved(seat, move, shuffle)
        return match

    usual = finished(None)
    without = game.standing(usual.state)
    for seat in range(setup.seats):
        match = finished(seat)
        gain = game.standing(match.state)[seat] - without[seat]
        yield (
            Outcome(seat in match.state.winners, gain, match.deals),
            Outcome(seat in usual.state.winners, 0, usual.deals),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Hard against an earlier hard.")
    parser.add_argument("game", choices=TRICK_GAMES)
    parser.add_argument("--commit", default=RELEASED)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    ours, theirs = PLAYERS[args.game]["hard"], earlier_hard(args.game, args.commit)
    if args.game == "toruro":
        seats = setup_for(GAMES["toruro"]).seats
        groups = range(max(args.matches // seats, 1))
        pairs = (each for group in groups for each in _chips_gained(ours, theirs, args.seed, group))
        gains, earlier = zip(*pairs, strict=True)
        found = {
            "chips_a_deal_gained": chips_per_deal(gains, seats),
            "win_rate": win_rate(gains),
            "earlier_win_rate": win_rate(earlier),
        }
    else:
        found = figures(args.game, outcomes_of(args.game, ours, theirs, args.seed, args.matches))
    print(json.dumps(found) if args.json else described(found))


if __name__ == "__main__":
    main()
