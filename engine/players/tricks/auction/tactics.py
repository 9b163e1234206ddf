"""Choosing a card by rules of thumb, in every lane at once."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.players.tricks.auction.facts import Facts
from engine.players.tricks.auction.lanes import Grid
from engine.players.tricks.auction.playout import SUITS, Playout, no_cards


class Rule(NamedTuple):
    """Play one of `cards`, by the first of `ranks` that fits. The words name `Facts`."""

    cards: str
    ranks: tuple[int, ...]
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class Tactics(NamedTuple):
    """The first rule that fits decides. The last must fit any legal card."""

    naming: Sequence[Rule]  # Cruce's first card
    leading: Sequence[Rule]
    following: Sequence[Rule]
    drawing: "Tactics | None" = None  # while a stock lasts, if different


def choose(playout: Playout, tactics: Tactics, *, naming_trumps: bool = False) -> Grid:
    facts, chosen, undecided = Facts(playout), no_cards(playout.variant), playout.every
    present = tactics.drawing if playout.stock and tactics.drawing else tactics
    leading = tactics.naming if naming_trumps else present.leading
    for rule in present.following if playout.place else leading:
        suits = []
        for suit in SUITS:
            lanes = undecided
            for fact in rule.when:
                lanes = lanes and lanes & getattr(facts, fact)[suit]
            for fact in rule.unless:
                lanes = lanes and lanes ^ lanes & getattr(facts, fact)[suit]
            if lanes:
                suits.append((getattr(facts, rule.cards)[suit], chosen[suit], lanes))
        for rank in rule.ranks:
            if rank < playout.variant.ranks:
                for cards, picks, lanes in suits:
                    if cards[rank] and (found := cards[rank] & lanes & undecided):
                        picks[rank] |= found
                        undecided ^= found
        if not undecided:
            break
    return chosen


def play_out(playout: Playout, tactics: Tactics, *, naming_trumps: bool = False) -> None:
    if naming_trumps:
        playout.lay(choose(playout, tactics, naming_trumps=True))
    playout.finish(partial(choose, tactics=tactics))
