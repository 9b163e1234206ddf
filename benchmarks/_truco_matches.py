"""Truco matches between any two players, with signals on."""

from collections.abc import Iterator
from random import Random

from engine.arena import Estimate, Outcome, setup_for, win_rate
from engine.dealing import keyed_shuffle
from engine.game import Options
from engine.games import GAMES
from engine.match import Match
from engine.players.decision import Player
from engine.seats import TEAMS, team_of


def finished(
    key: str,
    ours: Player,
    theirs: Player,
    seed: int,
    matches: int,
    seats: int = 4,
    options: Options | None = None,
) -> Iterator[Match]:
    """Ours is team 0 in the first of each pair, then team 1.

    A pair shares its deals and the players' draws, so that luck cancels where they play alike.
    """
    game = GAMES[key]
    setup = setup_for(game, seats, options)
    for number in range(matches):
        pair, side = divmod(number, TEAMS)
        shuffle = keyed_shuffle(f"{seed}:{pair}".encode())
        match = Match.start(game, setup)
        while not match.over:
            if match.needs_deal:
                match = match.dealt(shuffle)
                signallers: range | tuple[int] = range(seats)
            else:
                seat = match.waiting[0]
                random = Random(f"{seed}:{pair}:{match.deals}:{len(match.state.events)}")
                player = ours if team_of(seat) == side else theirs
                match = match.moved(seat, player(match.view(seat), random, 1.0).move, shuffle)
                signallers = (seat,)  # nobody else's best card has changed
            match = match.signalled(signallers)
        yield match


def share_won(matches: Iterator[Match]) -> Estimate:
    won = (number % TEAMS in match.state.winners for number, match in enumerate(matches))
    return win_rate([Outcome(each, 0, 0) for each in won])


def described(rate: Estimate) -> str:
    return f"{rate.value:.3f} (95% interval {rate.low:.3f} to {rate.high:.3f})"


def as_json(rate: Estimate) -> dict[str, object]:
    return {"win_rate": rate.value, "interval": [rate.low, rate.high]}
