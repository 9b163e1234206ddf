"""Between the engine's cards and views and the grids of a playout."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.cards import Card, Cards, suit_of
from engine.events import Kind
from engine.players.tricks.auction.lanes import Grid, Lanes, Row
from engine.players.tricks.auction.playout import (
    CRUCE,
    CRUCE_FOR_THREE,
    CRUCE_FOR_TWO,
    SEATS,
    STRICT_TOUTI,
    TOUTI,
    TRUMPS,
    Playout,
    Variant,
    no_cards,
)
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.cruce import Cruce

_CRUCES = {variant.seats: variant for variant in (CRUCE_FOR_TWO, CRUCE_FOR_THREE, CRUCE)}


class Layout(NamedTuple):
    variant: Variant
    suits: tuple[str, ...]  # trumps first
    spots: Mapping[Card, tuple[int, int]]

    def grid(self, cards: Iterable[Card], lanes: Lanes) -> Grid:
        return self.spread(dict.fromkeys(cards, lanes))

    def spread(self, holding: Mapping[Card, Lanes]) -> Grid:
        grid = no_cards(self.variant)
        for card, lanes in holding.items():
            suit, rank = self.spots[card]
            grid[suit][rank] = lanes
        return grid

    def lanes(self, grid: Grid, card: Card) -> Lanes:
        suit, rank = self.spots[card]
        return grid[suit][rank]

    def cards(self, grid: Grid, lane: int = 0) -> Cards:
        return tuple(card for card in self.spots if self.lanes(grid, card) >> lane & 1)


@cache
def layout_for(game: AuctionGame, must_beat: bool, trump: str, seats: int = SEATS) -> Layout:
    """Until trumps are named, `trump` is empty and the suits keep the pack's order."""
    variant = _CRUCES[seats] if isinstance(game, Cruce) else STRICT_TOUTI if must_beat else TOUTI
    suits = tuple(sorted(game.pack.suits, key=lambda suit: suit != trump))
    spots = {
        rank + suit: (row, column)
        for row, suit in enumerate(suits)
        for column, rank in enumerate(game.ranks)
    }
    return Layout(variant, suits, spots)


def only(seat: int | None, every: Lanes, seats: int = SEATS) -> Row:
    return [every if other == seat else 0 for other in range(seats)]


def resume(
    layout: Layout,
    view: AuctionView,
    hands: list[Grid],
    every: Lanes,
    bookish: Sequence[Lanes] = (),
) -> Playout:
    """The position in the view, with these hands and stock. Its points start from zero."""
    leader = view.table[0].seat if view.table else view.waiting[0]
    hands = [[list(row) for row in hand] for hand in hands]
    for seat, card in view.table:
        suit, rank = layout.spots[card]
        hands[seat][suit][rank] = every
    bidding, leading = only(view.bidder, every, view.seats), only(leader, every, view.seats)
    playout = Playout(layout.variant, every, hands, bidding, leading, bookish)
    played = {card for trick in view.tricks for _, card in trick.plays}
    playout.unplayed = layout.grid((card for card in layout.spots if card not in played), every)
    for event in view.events:
        if event.kind is Kind.MELDED:
            playout.melded[layout.suits.index(event.suit)] = every
    for plays, _ in view.tricks[layout.variant.stock // view.seats :]:
        led = suit_of(plays[0].card)
        for seat, card in plays:
            if suit_of(card) != led:
                voids = playout.voids[(seat - leader) % view.seats]
                voids[layout.suits.index(led)] = every
                if view.must_beat and suit_of(card) != view.trump:
                    voids[TRUMPS] = every
    for _, card in view.table:
        playout.lay(layout.grid((card,), every))
    return playout
