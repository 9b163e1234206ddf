"""Cruce, Touti and Toruro matches between any two players, on the arena's deals and seeds."""

from collections.abc import Sequence
from random import Random

from engine.arena import Estimate, Outcome, chips_per_deal, rotations, setup_for, win_rate
from engine.dealing import keyed_shuffle
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match
from engine.players.decision import Player

TRICK_GAMES = ("cruce", "touti", "toruro")


def play_one(
    key: str, ours: Player, theirs: Player, seed: int, number: int, setup: Setup
) -> Outcome:
    """Ours takes each side in turn on the same deals, as in `engine.arena.play_one`."""
    game = GAMES[key]
    group, side = divmod(number, game.sides(setup.seats))
    shuffle, seeds = keyed_shuffle(str((seed << 32) + group).encode()), Random((seed << 32) + group)
    match = Match.start(game, setup)
    while not match.over:
        if match.needs_deal:
            match = match.dealt(shuffle)
            continue
        seat = match.waiting[0]
        player = ours if game.side_of(seat, setup.seats) == side else theirs
        move = player(match.view(seat), Random(seeds.getrandbits(64)), 1.0).move
        match = match.moved(seat, move, shuffle)
    return Outcome(side in match.state.winners, game.standing(match.state)[side], match.deals)


def outcomes_of(
    key: str, ours: Player, theirs: Player, seed: int, matches: int, seats: int | None = None
) -> list[Outcome]:
    setup = setup_for(GAMES[key], seats)
    return [play_one(key, ours, theirs, seed, number, setup) for number in range(matches)]


def figures(key: str, outcomes: Sequence[Outcome], seats: int | None = None) -> dict[str, Estimate]:
    found = {"win_rate": win_rate(outcomes)}
    if not GAMES[key].in_teams:
        found["chips_a_deal"] = chips_per_deal(outcomes, rotations(GAMES[key], seats))
    return found


def described(found: dict[str, Estimate]) -> str:
    return ", ".join(
        f"{name} {x:.3f} ({low:.3f} to {high:.3f})" for name, (x, low, high) in found.items()
    )
