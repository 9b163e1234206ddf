"""Looking one of the seat's own cards further ahead than the rules of thumb."""

from collections import defaultdict
from collections.abc import Sequence
from math import isqrt
from operator import itemgetter, mul, sub

from engine.cards import Card
from engine.moves import Move, play
from engine.players.tricks.auction.lanes import Lanes, Tally, exchange, first, joined, union
from engine.players.tricks.auction.layout import layout_for, resume
from engine.players.tricks.auction.outlook import Outlook, outlook_in
from engine.players.tricks.auction.playout import SUITS, Playout
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.sampling import Holdings
from engine.players.tricks.auction.tactics import choose
from engine.players.tricks.auction.trials import Results, finished, repeated
from engine.tricks.auction import AuctionGame, AuctionView


def with_best_sequel(
    game: AuctionGame, view: AuctionView, cards: Sequence[Card], holdings: Holdings, count: int
) -> dict[Move, tuple[int, float]]:
    """For each card: the total of its prospects, and the contract's chance of going its way.

    In the next trick the seat tries each other card too. It can't see the deal, so it must choose
    the same one wherever it faces the same situation.
    """
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    sequels = [[None, *(other for other in view.hand if other != card)] for card in cards]
    plans = [(card, sequel) for card, each in zip(cards, sequels, strict=True) for sequel in each]
    every, copies = first(count * len(plans)), joined([1] * len(plans), count)
    playout = resume(
        layout, view, [repeated(layout.spread(each), copies) for each in holdings], every
    )
    now, later = defaultdict[Card, Lanes](int), defaultdict[Card, Lanes](int)
    for block, (card, sequel) in enumerate(plans):
        now[card] |= first(count) << count * block
        if sequel:
            later[sequel] |= first(count) << count * block
    tactics, place, wanted = RULEBOOK[layout.variant], playout.place, layout.spread(later)
    playout.lay(layout.spread(now))
    while playout.place:
        playout.lay(choose(playout, tactics))
    holders, situation = playout.holder, Tally()
    for turn in range(view.seats):
        own = holders[(place - turn) % view.seats]
        _note_situation(playout, own, situation)
        usual = choose(playout, tactics)
        tried = [
            [own & a & b for a, b in zip(*rows, strict=True)]
            for rows in zip(wanted, playout.legal(), strict=True)
        ]
        where = union(map(union, tried))
        for rows in zip(usual, tried, strict=True):
            exchange(*rows, where)
        playout.lay(usual)
    results = finished(playout, view, count, game.points_a_bid)
    situations, outlook, size = (
        situation.values(count * len(plans)),
        outlook_in(game, view),
        len(view.hand),
    )
    weighed = {}
    for card, at in zip(cards, range(0, len(plans), size), strict=True):
        faced = situations[at * count : (at + 1) * count]
        total = _best_total(outlook, results[at : at + size], faced)
        weighed[play(card)] = total, outlook.chance(results[at])
    return weighed


def _note_situation(playout: Playout, own: Lanes, situation: Tally) -> None:
    """The seat's place in the trick, and the suit led."""
    situation.add(len(SUITS) * playout.place, own)
    if playout.place:
        for suit in SUITS:
            situation.add(suit, own & playout.led[suit])


def _best_total(outlook: Outlook, by_sequel: Sequence[Results], situations: bytes) -> int:
    """A sequel's gain counts less half its standard error: the best of several is flattered."""
    order = sorted(range(len(situations)), key=situations.__getitem__)
    usual, *others = (
        list(map(outlook.__getitem__, itemgetter(*order)(each))) for each in by_sequel
    )
    gains = [list(map(sub, other, usual)) for other in others]
    total, start = sum(usual), 0
    for situation in sorted(set(situations)):
        end = start + situations.count(situation)
        parts = (each[start:end] for each in gains)
        total += max(0, *(sum(part) - isqrt(sum(map(mul, part, part))) // 2 for part in parts))
        start = end
    return total
