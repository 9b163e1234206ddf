"""Guessing the hidden hands: deals that fit what was proved, weighted by how well they explain
the bids and cards that the others chose.
"""

from bisect import bisect
from itertools import accumulate
from random import Random

from engine.cards import Card
from engine.events import Kind
from engine.players.tricks.auction._bookish import bookish_lanes
from engine.players.tricks.auction._doubts import Doubts
from engine.players.tricks.auction._judgement import Company, Judgement
from engine.players.tricks.auction.lanes import first, picker
from engine.players.tricks.auction.layout import layout_for
from engine.players.tricks.auction.sampling import Holdings, Seats, deal_unseen, in_random_order
from engine.players.tricks.clues import plays_by_trick, ruled_out
from engine.seats import around
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.trick import Duties, TrickRules, powers

_MOST_DOUBT = 40


def likely_hands(game: AuctionGame, view: AuctionView, count: int, random: Random) -> Holdings:
    """The present hands of all the seats in `count` lanes, and then each card of the stock."""
    return likely_deals(game, view, count, random, ())[0]


def likely_deals(
    game: AuctionGame, view: AuctionView, count: int, random: Random, judgement: Judgement
) -> tuple[Holdings, Company]:
    """The hands, and with them a guess in each lane at which seats follow the book."""
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    holders = possible_holders(game, view)
    room = [0 if seat == view.seat else held for seat, held in enumerate(view.held)]
    room += [view.stock] if view.stock else []
    width = count * (len(holders) // 2 + 1)
    holdings = deal_unseen(holders, room, width, random)

    hands = list(map(layout.spread, _as_dealt(view, holdings, width, random)))
    bookish = bookish_lanes(game, view, width, random) if judgement else []
    doubts = Doubts(game, layout, view, hands, first(width), Company(judgement, bookish))

    keep = picker(_resample(doubts.by_lane(), count, random), width)
    holdings = [{card: keep(lanes) for card, lanes in holding.items()} for holding in holdings]
    holdings[view.waiting[0]] = dict.fromkeys(view.hand, first(count))
    if view.stock:
        holdings += in_random_order(holdings.pop(), view.stock, count, random)
    return holdings, Company(judgement, list(map(keep, bookish)))


def _as_dealt(view: AuctionView, holdings: Holdings, width: int, random: Random) -> Holdings:
    """Takes the play back. Any card that the other seat held may be the one that it just drew."""
    every, hands = first(width), [dict(holding) for holding in holdings[: view.seats]]
    hands[view.waiting[0]].update(dict.fromkeys(view.hand, every))
    stock = holdings[view.seats :] + [{}] * (view.stock - 1)
    for number, plays in reversed(list(enumerate(plays_by_trick(view)))):
        if number < len(view.drawn):
            for seat in reversed(around(view.tricks[number].winner, view.seats)):
                drawn = {view.drawn[number]: every}
                if seat != view.seat:
                    size = sum(lanes & 1 for lanes in hands[seat].values())
                    drawn = in_random_order(hands[seat], size, width, random)[0]
                hands[seat].update({card: hands[seat][card] ^ drawn[card] for card in drawn})
                stock.insert(0, drawn)
        for seat, card in plays:
            hands[seat][card] = every
    return hands + stock


def possible_holders(game: AuctionGame, view: AuctionView) -> dict[Card, Seats]:
    seen = {*view.hand, *(card for plays in plays_by_trick(view) for _, card in plays)}
    unseen = [card for card in game.pack.cards if card not in seen]
    duties = Duties(trump=view.must_beat, beat=view.must_beat)
    rules = TrickRules(powers(game.pack, game.ranks), view.trump, duties)
    # With a stock there are no duties at first, and afterwards nothing is left to guess.
    barred = set() if game.has_stock_for(view.seats) else set(ruled_out(view, rules, unseen))
    others = [seat for seat in range(view.seats + bool(view.stock)) if seat != view.seat]
    holders = {card: tuple(s for s in others if (s, card) not in barred) for card in unseen}
    for event in view.events:
        if event.kind is Kind.MELDED:
            holders.update({card: (event.seat,) for card in event.cards if card in holders})
    return holders


def _resample(doubts: bytes, count: int, random: Random) -> list[int]:
    """Lanes at even steps through their weights, so that likely deals come up more often."""
    weights = [0] * min(doubts) + [1 << _MOST_DOUBT >> excess for excess in range(256)]
    bounds = list(accumulate(map(weights.__getitem__, doubts)))
    step = bounds[-1] // count
    return [bisect(bounds, at) for at in range(random.randrange(step), step * count, step)]
