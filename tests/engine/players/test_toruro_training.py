"""The trainer's Toruro is the engine's, and it tells a network what the player does."""

from itertools import chain

import numpy as np
import pytest

from engine.cards import SPANISH_40
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.moves import PASS
from engine.players import decide
from engine.players.tricks._trained import toruro_inputs
from engine.players.tricks._trained.network import layers_of
from engine.players.tricks.toruro.model import _numbering
from engine.tricks.toruro import STAY
from engine.tricks.toruro_state import Stage
from scripts.tricks_training.selfplay import Plan, train
from scripts.tricks_training.toruro import BUILD, ToruroArena
from scripts.tricks_training.trying import Style

pytestmark = pytest.mark.slow

GAME = GAMES["toruro"]
SHIPPED = layers_of("toruro")


def deal_from(turned: int, pack: list[int], lead: int, seats: int) -> Deal:
    turn_up = GAME.ranks[-turned] + SPANISH_40.suits[-1]
    names = {number: card for card, number in _numbering(turn_up).items()}
    cards = tuple(map(names.__getitem__, pack))
    starts = (3 * ((seat - lead) % seats) for seat in range(seats))
    return Deal(tuple(cards[at : at + 3] for at in starts), turn_up, cards[3 * seats :])


# With more seats the stock may run out, and the two shuffle it differently.
@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_match_in_training_goes_as_it_would_at_the_table(seats: int) -> None:
    arena, random = ToruroArena(seats, limited=1, varied=0.5), np.random.default_rng(seats)
    styles = random.choice([Style.MEDIUM, Style.ALWAYS, Style.NEVER], (25, seats))
    tables = arena.tables(styles, random)
    results, _ = arena.play(tables, {Style.LEARNER: arena.learner(1)})
    for table, by_seat, chips, first, deals in zip(tables, styles, *results, strict=True):
        packs, told = np.zeros((deals[0], 40), np.uint8), np.zeros(20_000, np.int32)
        BUILD.call("trace", table, packs, told)
        names = "deal_limit", "all_play_first", "all_play_on_ace"
        options = dict(zip(names, table[2:5].tolist(), strict=True))
        match, inputs = Match.start(GAME, Setup(seats, options)), []
        for number, (turned, *pack) in enumerate(packs.tolist()):
            match = match.then(deal_from(turned, pack, number, seats))
            while match.waiting:
                view = match.view(match.waiting[0])
                move = decide("toruro", "medium", view, 0).move
                if view.stage is Stage.STAYING:
                    inputs += [*chain(*toruro_inputs.suits(view)), *toruro_inputs.values(view)]
                    move = {Style.ALWAYS: STAY, Style.NEVER: PASS}.get(by_seat[view.seat], move)
                match = match.then(Moved(view.seat, move))
        assert match.over
        assert list(GAME.standing(match.state)) == chips.tolist()
        assert list(match.state.winners) == np.flatnonzero(first).tolist()
        assert inputs == told[: len(inputs)].tolist()


def chips_among_mediums(arena: ToruroArena, learner) -> float:
    tables = arena.tables(first_seat(4000, arena.seats, None), np.random.default_rng(0))
    results, _ = arena.play(tables, {Style.LEARNER: learner})
    return results.chips[:, 0].sum() / results.deals[:, 0].sum()


def first_seat(count: int, seats: int, _random: object) -> np.ndarray:
    return np.tile([Style.LEARNER] + [Style.MEDIUM] * (seats - 1), (count, 1))


def test_a_new_network_learns_most_of_what_the_shipped_one_knows() -> None:
    arena = ToruroArena(5, limited=1)
    new, shipped = arena.learner(1), arena.learner(1).load(SHIPPED)
    before = chips_among_mediums(arena, new)
    list(train(Plan([arena], first_seat, 24_000, 0.01), {Style.LEARNER: new}, 1))
    gap = chips_among_mediums(arena, shipped) - before
    assert chips_among_mediums(arena, new) - before > gap / 2 > 0.1
