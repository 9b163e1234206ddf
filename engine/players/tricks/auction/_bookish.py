"""Telling from the match's earlier deals which seats follow the rules of thumb.

Every card of a finished deal has been seen, so each choice in it can be held against the book.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from random import Random

from engine.cards import Card, suit_of
from engine.events import Events, Kind
from engine.game import Setup
from engine.players.tricks.auction.bidding import Bidding
from engine.players.tricks.auction.hand_value import appraise
from engine.players.tricks.auction.lanes import Lanes, Row, first
from engine.players.tricks.auction.layout import Layout, layout_for, only
from engine.players.tricks.auction.playout import JACK, SEATS, Playout
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.tactics import choose
from engine.tricks.auction import AuctionGame, AuctionView

SURE = 16
# The chance, out of SURE, by how many choices a seat has made without once leaving the book.
CHANCES = (4, 6, 9, 11, 13, 14, 15, SURE)
_DEALS_REMEMBERED = 5
# Even a bookish player works these out.
_LAST_TRICKS = 3


def bookish_lanes(game: AuctionGame, view: AuctionView, width: int, random: Random) -> Row:
    """By seat: lanes at random, in proportion to the chance."""
    return [_at_random(chance, width, random) for chance in bookish_chances(game, view)]


def _at_random(chance: int, width: int, random: Random) -> Lanes:
    lanes = 0
    for digit in range(SURE.bit_length() - 1):
        half = random.getrandbits(width)
        lanes = lanes | half if chance >> digit & 1 else lanes & half
    return first(width) if chance == SURE else lanes


def bookish_chances(game: AuctionGame, view: AuctionView) -> list[int]:
    """By seat, out of SURE. Only tables of four are followed."""
    if view.seats != SEATS:
        return [0] * view.seats
    rules = view.must_beat, view.contract_scoring
    starts = [at for at, event in enumerate(view.earlier) if event.kind is Kind.DEALT]
    kept, strayed = [0] * SEATS, {view.waiting[0]}
    for start, end in pairwise([*starts[-_DEALS_REMEMBERED:], len(view.earlier)]):
        for seat, by_the_book in _choices(game, *rules, view.earlier[start:end]):
            kept[seat] += 1
            if not by_the_book:
                strayed.add(seat)
    most = len(CHANCES) - 1
    return [0 if seat in strayed else CHANCES[min(kept[seat], most)] for seat in range(SEATS)]


@lru_cache(maxsize=256)
def _choices(
    game: AuctionGame, must_beat: bool, contract_scoring: bool, deal: Events
) -> list[tuple[int, bool]]:
    """Whose each was, and whether it was the book's. A word counts only if it wasn't."""
    plays = [(event.seat, event.cards[0]) for event in deal if event.kind is Kind.PLAYED]
    if len(plays) < len(game.pack.cards):
        return []
    named = (event.suit for event in deal if event.kind is Kind.TRUMPS)
    layout = layout_for(game, must_beat, next(named, suit_of(plays[0][1])))
    hands = [layout.grid((card for s, card in plays if s == seat), 1) for seat in range(SEATS)]
    setup = Setup(SEATS, {"contract_scoring": contract_scoring})
    table = replace(game.view(game.start(setup), None), dealer=deal[0].seat)
    bidding, odd_words = Bidding(game, table), []
    worths = [appraise(layout.variant, hand, 1).points.values(1)[0] for hand in hands]
    for seat, amount, bidder, standing in words_in(deal):
        offers = bidding.offers(seat, bidder, standing)
        if amount != next((bid for bid, needed in offers if worths[seat] >= needed), 0):
            odd_words.append((seat, False))
    bidder = [event.seat for event in deal if event.kind is Kind.BID][-1]
    playout = Playout(layout.variant, 1, hands, only(bidder, 1), only(plays[0][0], 1))
    return [*odd_words, *_cards_chosen(layout, playout, plays)]


def words_in(deal: Events) -> Iterator[tuple[int, int, int | None, int]]:
    """Who spoke, the bid or 0, and the bidder and bid that then stood."""
    bidder, standing = None, 0
    for kind, seat, amount, *_ in deal:
        if kind in (Kind.BID, Kind.PASSED):
            yield seat, amount, bidder, standing
        if kind is Kind.BID:
            bidder, standing = seat, amount


def _cards_chosen(
    layout: Layout, playout: Playout, plays: list[tuple[int, Card]]
) -> Iterator[tuple[int, bool]]:
    variant = layout.variant
    for number, (seat, card) in enumerate(plays[: -_LAST_TRICKS * SEATS]):
        spots = map(layout.spots.__getitem__, layout.cards(playout.legal()))
        if len({(suit, min(rank, JACK + 1)) for suit, rank in spots}) > 1:
            naming = variant.melds_by_leading and not number
            usual = choose(playout, RULEBOOK[variant], naming_trumps=naming)
            yield seat, bool(layout.lanes(usual, card))
        playout.lay(layout.grid((card,), 1))
