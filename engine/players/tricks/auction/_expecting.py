"""The cards that hard expects: by rule of thumb from bookish seats, by judgement from the rest."""

from functools import partial

from engine.players.tricks.auction._judgement import Judgement, Merits
from engine.players.tricks.auction.facts import Facts
from engine.players.tricks.auction.lanes import Grid, exchange
from engine.players.tricks.auction.playout import Playout
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.tactics import choose


def expected(playout: Playout, judgement: Judgement, *, naming: bool = False) -> Grid:
    """With no judgement, every seat is bookish."""
    if playout.tricks_left == 1:
        return [list(row) for row in playout.hands[playout.place]]
    bookish = playout.bookish[playout.place] if judgement else playout.every
    if bookish == playout.every:
        return choose(playout, RULEBOOK[playout.variant], naming_trumps=naming)
    cards, _ = Merits(playout, Facts(playout), judgement).best(naming=naming)
    if bookish:
        usual = choose(playout, RULEBOOK[playout.variant], naming_trumps=naming)
        for rows in zip(cards, usual, strict=True):
            exchange(*rows, bookish)
    return cards


def play_on(playout: Playout, judgement: Judgement) -> None:
    playout.finish(partial(expected, judgement=judgement))
