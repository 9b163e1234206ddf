"""`trucobot arena`: two kinds of computer player, on every core."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from bot.errors import OwnerError
from engine.arena import chips_per_deal, play_one, rotations, setup_for, win_rate
from engine.game import AnyGame, Option, Setup
from engine.games import GAMES

_SWITCHED = {"true": 1, "on": 1, "1": 1, "false": 0, "off": 0, "0": 0}
_MOST_DIGITS = 6


def _either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def _value(option: Option, text: str | None) -> int:
    if not option.numeric:
        if text is not None and text not in _SWITCHED:
            raise OwnerError(f"{option.key} is true or false, not {text!r}")
        return _SWITCHED[text or "true"]
    allowed = _either(option.values) if option.values else "a whole number of up to six digits"
    if text is None:
        raise OwnerError(f"{option.key} needs a value, as in {option.key}=N: {allowed}")
    if not (text.isdecimal() and len(text) <= _MOST_DIGITS and option.allows(int(text))):
        raise OwnerError(f"{option.key} is {allowed}, not {text!r}")
    return int(text)


def _setup(game: AnyGame, seats: int | None, typed: Iterable[str]) -> Setup:
    if seats and seats not in game.seat_counts:
        raise OwnerError(f"{game.key} seats {_either(game.seat_counts)}, not {seats}")
    seats = setup_for(game, seats).seats
    declared = {option.key: option for option in game.options}
    chosen: dict[str, int] = {}
    for text in typed:
        key, *given = (part.strip() for part in text.lower().split("=", 1))
        if key not in declared:
            raise OwnerError(f"{game.key} has no option {key!r}: choose {_either(declared)}")
        option = declared[key]
        value = _value(option, given[0] if given else None)
        if value != option.default and not option.fits(seats):
            raise OwnerError(f"{key} needs {_either(option.seats)} seats, not {seats}")
        if chosen.setdefault(key, value) != value:
            raise OwnerError(f"{key} is given twice, with different values")
    return setup_for(game, seats, chosen)


def main(args: Namespace) -> int:
    game = GAMES[args.game]
    setup = _setup(game, getattr(args, "seats", None), getattr(args, "option", ()))
    play = partial(play_one, args.game, args.a, args.b, args.seed, setup=setup)
    with ProcessPoolExecutor(args.jobs) as pool:
        results = pool.map(play, range(args.matches), chunksize=1 + args.matches // 500)
        outcomes = list(tqdm(results, total=args.matches, unit="match", file=sys.stderr))
    wins = win_rate(outcomes)
    name, figure = "win_rate", wins
    if not game.in_teams:
        name, figure = "chips_per_deal", chips_per_deal(outcomes, rotations(game, setup.seats))
    if args.json:
        asked = {key: getattr(args, key) for key in ("game", "a", "b", "matches", "seed")}
        found = {"win_rate": wins.value, name: figure.value, "interval": [figure.low, figure.high]}
        print(json.dumps(asked | {"seats": setup.seats, "options": setup.options} | found))
    else:
        rules = "".join(f", {key}={value}" for key, value in setup.options.items())
        table = f"{args.game} for {setup.seats}{rules}"
        print(f"{table}: {args.a} against {args.b}, {args.matches} matches, seed {args.seed}")
        print(f"{name} {figure.value:.3f} (95% interval {figure.low:.3f} to {figure.high:.3f})")
    return 0
