"""Counts the choices that another move beats in every deal that fits the view.

Usage: python -m benchmarks.blunders [GAME...] [--level LEVEL] [--positions N] [--seed S]
                                     [--show] [--json]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from benchmarks._game_names import add_games
from benchmarks.blunders import _auction, _toruro, _truco
from benchmarks.blunders.judging import Blunder, Family
from engine.dealing import shuffle_with
from engine.game import AnyGame
from engine.games import GAMES
from engine.match import Match, Moved
from engine.moves import Move
from engine.players import decide

FAMILIES: Mapping[str, Family] = {
    "truco": _truco.FAMILY,
    "cruce": _auction.FAMILY,
    "touti": _auction.FAMILY,
    "toruro": _toruro.FAMILY,
}
_SHARE_JUDGED = 0.3


def positions(game: AnyGame, random: Random) -> Iterator[Match]:
    """Some of the choices in single deals, between easy players and now and then a wild move."""
    shuffle = shuffle_with(random)
    while True:
        setup = FAMILIES[game.family].setup(game, random)
        match = Match.start(game, setup).dealt(shuffle).signalled(range(setup.seats))
        while match.waiting:
            seat = match.waiting[0]
            view = match.view(seat)
            if len(view.legal) > 1 and random.random() < _SHARE_JUDGED:
                yield match
            level = "random" if random.random() < 0.1 else "easy"
            move = decide(game.key, level, view, random.getrandbits(32)).move
            match = match.moved(seat, move, shuffle).signalled(range(setup.seats))


def blunders(
    game: AnyGame, level: str, count: int, seed: int
) -> Iterator[tuple[Match, Move, Blunder]]:
    for number, match in enumerate(islice(positions(game, Random(seed)), count)):
        move = decide(game.key, level, match.view(match.waiting[0]), number).move
        if blunder := FAMILIES[game.family].judge(match, move, Random(number)):
            yield match, move, blunder


def _described(match: Match, move: Move, blunder: Blunder) -> str:
    view = match.view(match.waiting[0])
    past = ", ".join(f"{each.seat} {each.move}" for each in match.log if isinstance(each, Moved))
    return (
        f"{match.setup} {getattr(view, 'turn_up', '') or ''}\n  {past}\n"
        f"  seat {view.seat} holds {' '.join(view.hand)}: {move}, {blunder}"
    )


def main() -> None:
    games = [key for key, game in GAMES.items() if game.family in FAMILIES]
    parser = argparse.ArgumentParser(description="The computers' blunders in random positions.")
    add_games(parser, games)
    parser.add_argument("--level", choices=("random", "easy", "medium", "hard"))
    parser.add_argument("--positions", type=int, default=1000, help="for each game and level")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each position found")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    rows = []
    for key in args.games:
        for level in [args.level] if args.level else ["medium", "hard"]:
            every, most = Counter[str](), Counter[str]()
            for match, move, blunder in blunders(GAMES[key], level, args.positions, args.seed):
                (every if blunder.in_every_deal else most)[blunder.kind] += 1
                if args.show and not args.json:
                    print(_described(match, move, blunder))
            rows.append({"game": key, "level": level, "every_deal": every, "most_deals": most})
            if not args.json:
                print(
                    f"{key:<10} {level:<7} beaten in every deal: {every.total()} {dict(every)}, "
                    f"in most and never better: {most.total()} {dict(most)}",
                    flush=True,
                )
    if args.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
