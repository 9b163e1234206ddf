"""Hard against the hard of an earlier commit, at four seats. Needs the repository's history.

Usage: python -m benchmarks.truco_released [--commit C] [--level L] [--game G] [--any-answers]
                                           [--matches N] [--seed S] [--json]
"""

import argparse
import json
from dataclasses import replace
from random import Random

from benchmarks._released_players import RELEASED, players_at
from benchmarks._truco_matches import as_json, described, finished, share_won
from engine.players import LEVELS, truco
from engine.players.decision import Decision, Player
from engine.players.truco.knowledge import knowledge_of
from engine.truco.view import TrucoView


def _shown_held_cards(player: Player) -> Player:
    """The released players take `open_hands` for what a partner still holds, not was dealt."""

    def decide(view: TrucoView, random: Random, effort: float) -> Decision:
        if view.open_hands:
            known = knowledge_of(view)
            view = replace(view, open_hands=((known.partner, known.partner_holds),))
        return player(view, random, effort)

    return decide


def earlier_player(key: str, level: str = "hard", commit: str = RELEASED) -> Player | None:
    """None for a style that the commit did not have."""
    levels = players_at(commit, "truco").get(key)
    return _shown_held_cards(levels[level]) if levels else None


def main() -> None:
    parser = argparse.ArgumentParser(description="Hard's win rate against an earlier hard.")
    parser.add_argument("--commit", default=RELEASED)
    parser.add_argument("--level", choices=LEVELS, default="hard", help="of both sides")
    parser.add_argument("--game", choices=truco.PLAYERS, action="append", help="only these")
    parser.add_argument("--any-answers", action="store_true", help="under that table rule")
    parser.add_argument("--matches", type=int, default=2000, help="for each style")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    rows, options = [], {"any_answers": int(args.any_answers)}
    for key in args.game or truco.PLAYERS:
        if earlier := earlier_player(key, args.level, args.commit):
            ours = truco.PLAYERS[key][args.level]
            rate = share_won(finished(key, ours, earlier, args.seed, args.matches, 4, options))
            rows.append({"game": key, **as_json(rate)})
            if not args.json:
                print(f"{key:<10} {described(rate)}", flush=True)
    if args.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
