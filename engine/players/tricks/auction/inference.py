"""Guessing the hidden hands: deals that fit what was proved, weighted by how well they explain
the bids and cards that the others chose.

A choice that the rules of thumb would not have made only counts against a deal and never rules
it out, because people and other programs have their own habits.
"""

from bisect import bisect
from itertools import accumulate
from random import Random

from engine.cards import Card, suit_of
from engine.events import Kind
from engine.players.tricks.auction.bidding import Bidding
from engine.players.tricks.auction.hand_value import appraise, worth
from engine.players.tricks.auction.lanes import Grid, Lanes, Tally, first, picker, union
from engine.players.tricks.auction.layout import Layout, layout_for, only
from engine.players.tricks.auction.playout import CRUCE, JACK, TRUMPS, Playout
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.sampling import Holdings, Seats, deal_unseen, in_random_order
from engine.players.tricks.auction.tactics import choose
from engine.players.tricks.clues import plays_by_trick, ruled_out
from engine.seats import around, team_of
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.trick import Duties, TrickRules, powers

# Each point of doubt halves a deal's weight.
_ODD_FOLLOW = 2
_ODD_LEAD_OR_DISCARD = 1
# Cruce leaves an opponent few free choices, so each tells more. A partner is a person or hard, and
# strays from the rules of thumb too often for that.
_ODD_FOR_A_CRUCE_OPPONENT = 2
_ODD_TRUMPS = 3
_BID_SHORTFALLS = (0, 4, 8, 14, 22)  # a point of doubt for each that a hand misses its bid by
_JUMP_EXCESSES = (0, 8, 16)  # fewer, because some players never jump
_MOST_DOUBT = 40
_IMPOSSIBLE = 128


def likely_hands(game: AuctionGame, view: AuctionView, count: int, random: Random) -> Holdings:
    """The present hands of all the seats in `count` lanes, and then each card of the stock."""
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    holders = possible_holders(game, view)
    room = [0 if seat == view.seat else held for seat, held in enumerate(view.held)]
    room += [view.stock] if view.stock else []
    width = count * (len(holders) // 2 + 1)
    every = first(width)
    holdings = deal_unseen(holders, room, width, random)

    hands, doubt = list(map(layout.spread, _as_dealt(view, holdings, width, random))), Tally()
    _doubt_bids(Bidding(game, view), layout, view, hands, every, doubt)
    if view.trump:
        _doubt_plays(layout, view, hands, every, doubt)

    keep = picker(_resample(doubt.values(width), count, random), width)
    holdings = [{card: keep(lanes) for card, lanes in holding.items()} for holding in holdings]
    holdings[view.waiting[0]] = dict.fromkeys(view.hand, first(count))
    if view.stock:
        holdings += in_random_order(holdings.pop(), view.stock, count, random)
    return holdings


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


def _doubt_bids(
    bidding: Bidding,
    layout: Layout,
    view: AuctionView,
    hands: list[Grid],
    every: Lanes,
    doubt: Tally,
) -> None:
    floors: dict[int, int] = {}
    ceilings: dict[int, int] = {}
    jumps_declined: dict[int, int] = {}
    bidder, standing = None, 0
    for kind, seat, amount, *_ in view.events:
        if kind is Kind.BID:
            floors[seat] = bidding.promise(seat, bidder, amount)
            for offer in bidding.offers(seat, bidder, standing):
                if offer.amount > amount:
                    jumps_declined[seat] = offer.worth_needed
            bidder, standing = seat, amount
        elif kind is Kind.PASSED and (declined := bidding.next_bid(standing)):
            ceilings[seat] = bidding.promise(seat, bidder, declined)
    for seat, hand in enumerate(hands):
        if seat == view.seat or not (seat in floors or seat in ceilings):
            continue
        points, trump = appraise(layout.variant, hand, every)
        if view.trump and seat == view.bidder:
            points = worth(layout.variant, hand, TRUMPS, every)
            doubt.add(_ODD_TRUMPS, every ^ trump[TRUMPS])
        for shortfall in _BID_SHORTFALLS:
            if seat in floors:
                doubt.add(1, every ^ points.reaches(floors[seat] - shortfall, every))
            if seat in ceilings:
                doubt.add(1, points.reaches(ceilings[seat] + shortfall, every))
        if seat in jumps_declined:
            for excess in _JUMP_EXCESSES:
                doubt.add(1, points.reaches(jumps_declined[seat] + excess, every))


def _doubt_plays(
    layout: Layout, view: AuctionView, hands: list[Grid], every: Lanes, doubt: Tally
) -> None:
    """Replays the deal. Lanes in which it would have announced other melds are impossible."""
    variant, opening = layout.variant, plays_by_trick(view)[0]
    leader = opening[0].seat if opening else view.seat
    bidding, leading = only(view.bidder, every, view.seats), only(leader, every, view.seats)
    playout = Playout(variant, every, hands, bidding, leading)
    announced, impossible, led = [0] * len(layout.suits), 0, ""
    for event in view.events:
        if event.kind is Kind.MELDED:
            announced[layout.suits.index(event.suit)] = every
        if event.kind is not Kind.PLAYED:
            continue
        impossible |= union(map(int.__xor__, playout.melded, announced))
        card = event.cards[0]
        led = led if playout.place else suit_of(card)
        if event.seat != view.seat:
            naming = variant.melds_by_leading and card == opening[0].card
            suit, rank = layout.spots[card]
            row = choose(playout, RULEBOOK[variant], naming_trumps=naming)[suit]
            alike = union(row[JACK + 1 :]) if rank > JACK else row[rank]
            followed = playout.place and suit_of(card) == led
            oddness = _ODD_FOLLOW if followed else _ODD_LEAD_OR_DISCARD
            if variant == CRUCE and team_of(event.seat) != team_of(view.waiting[0]):
                oddness += _ODD_FOR_A_CRUCE_OPPONENT
            doubt.add(oddness, every ^ alike)
        playout.lay(layout.grid((card,), every))
    doubt.add(_IMPOSSIBLE, impossible | union(map(int.__xor__, playout.melded, announced)))


def _resample(doubts: bytes, count: int, random: Random) -> list[int]:
    """Lanes at even steps through their weights, so that likely deals come up more often."""
    weights = [0] * min(doubts) + [1 << _MOST_DOUBT >> excess for excess in range(256)]
    bounds = list(accumulate(map(weights.__getitem__, doubts)))
    step = bounds[-1] // count
    return [bisect(bounds, at) for at in range(random.randrange(step), step * count, step)]
