"""Trying several choices on the same deals, each in its own block of lanes."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.players.tricks.auction._expecting import expected, play_on
from engine.players.tricks.auction._judgement import ALL_BOOKISH, Company, Judgement
from engine.players.tricks.auction.hand_value import trumps_first
from engine.players.tricks.auction.lanes import Grid, Row, exchange, first, joined
from engine.players.tricks.auction.layout import Layout, only, resume
from engine.players.tricks.auction.playout import Playout
from engine.players.tricks.auction.sampling import Holdings
from engine.tricks.auction import AuctionView

Results: TypeAlias = list[tuple[int, ...]]  # by deal: the points that each side went on to take


class Contract(NamedTuple):
    bidder: int
    trump: Row  # by suit, the deals in which it is trumps
    opening: Card | None = None  # Cruce's first card, unless the rules of thumb are to choose it


def try_cards(
    layout: Layout,
    view: AuctionView,
    holdings: Holdings,
    count: int,
    cards: Sequence[Card],
    step: int = 1,
    company: Company = ALL_BOOKISH,
) -> list[Results]:
    """Points that don't bring a side to a further multiple of `step` are left out."""
    every, copies = first(count * len(cards)), joined([1] * len(cards), count)
    hands = [repeated(layout.spread(holding), copies) for holding in holdings]
    playout = resume(layout, view, hands, every, [each * copies for each in company.bookish])
    playout.lay(layout.spread(_blocks(cards, count)))
    return finished(playout, view, count, step, company.judgement)


def try_contracts(
    layout: Layout,
    view: AuctionView,
    hands: list[Grid],
    count: int,
    contracts: Sequence[Contract],
    step: int = 1,
    company: Company = ALL_BOOKISH,
) -> list[Results]:
    variant, block = layout.variant, first(count)
    every, copies = first(count * len(contracts)), joined([1] * len(contracts), count)
    trump = _joined_rows([contract.trump for contract in contracts], count)
    bidder = _joined_rows([only(each.bidder, block, view.seats) for each in contracts], count)
    hands = [trumps_first(repeated(hand, copies), trump) for hand in hands]
    leader = bidder if variant.melds_by_leading else only(view.lead, every)
    bookish = [lanes * copies for lanes in company.bookish]
    playout = Playout(variant, every, hands, bidder, leader, bookish)
    if variant.melds_by_leading:
        given = _blocks([contract.opening for contract in contracts], count)
        opening = expected(playout, company.judgement, naming=True)
        for rows in zip(opening, trumps_first(layout.spread(given), trump), strict=True):
            exchange(*rows, sum(given.values()))
        playout.lay(opening)
    return finished(playout, view, count, step, company.judgement)


def _blocks(cards: Sequence[Card | None], count: int) -> dict[Card, int]:
    return {card: first(count) << count * block for block, card in enumerate(cards) if card}


def repeated(hand: Grid, copies: int) -> Grid:
    return [[lanes * copies for lanes in row] for row in hand]


def _joined_rows(rows: Sequence[Row], count: int) -> Row:
    return [joined(blocks, count) for blocks in zip(*rows, strict=True)]


@cache
def _rounding(taken: int, step: int) -> bytes:
    return bytes(max(points - (taken + points) % step, 0) for points in range(256))


def finished(
    playout: Playout, view: AuctionView, count: int, step: int, judgement: Judgement = ()
) -> list[Results]:
    play_on(playout, judgement)
    width = playout.every.bit_length()
    by_side = (
        tally.values(width).translate(_rounding((points + bonus) % step, step))
        for tally, points, bonus in zip(playout.points, view.points, view.bonuses, strict=True)
    )
    results = list(zip(*by_side, strict=True))
    return [results[start : start + count] for start in range(0, width, count)]
