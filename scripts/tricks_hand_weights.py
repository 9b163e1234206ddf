"""Rebuild the weights by which Cruce and Touti hands are valued.

    python -m scripts.tricks_hand_weights

Seat 0 names trumps, all play by the rules of thumb, and the points of seat 0's side are
fitted to the features of its hand by least squares. Run it after changing the rulebook.
"""

from pathlib import Path
from random import Random

from engine.players.tricks.auction import hand_weights
from engine.players.tricks.auction.hand_value import side_features, trump_features
from engine.players.tricks.auction.lanes import Lanes, Row, at_least, first, joined, union
from engine.players.tricks.auction.layout import Layout, layout_for, only
from engine.players.tricks.auction.playout import SEATS, TRUMPS, Playout
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.sampling import deal_unseen
from engine.players.tricks.auction.tactics import play_out
from engine.tricks.cruce import Cruce
from engine.tricks.touti import Touti

DEALS = 1 << 20
SWEEPS = 3000
HEADER = '''"""Written by scripts/tricks_hand_weights.py: base, trump and side weights."""

WEIGHTS: dict[str, tuple[int, tuple[int, ...], tuple[int, ...]]] = {
'''


def fit(layout: Layout) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
    variant, every = layout.variant, first(DEALS)
    size = (len(layout.spots) - variant.stock) // variant.seats
    room = [size] * variant.seats + [1] * variant.stock
    holders = dict.fromkeys(layout.spots, tuple(range(len(room))))
    holdings = deal_unseen(holders, room, DEALS, Random(0))
    hands = [layout.spread(holding) for holding in holdings]
    bidder = only(0, every, variant.seats)
    if variant.melds_by_leading:
        leader = bidder
    else:
        leader = [
            joined([0] * seat + [first(DEALS // SEATS)], DEALS // SEATS) for seat in range(SEATS)
        ]
    playout = Playout(variant, every, hands, bidder, leader)
    play_out(playout, RULEBOOK[variant], naming_trumps=variant.melds_by_leading)

    trump, *sides = hands[0]
    trumps = [[lanes] for lanes in trump_features(trump)]
    others = zip(*(side_features(side, every) for side in sides), strict=True)
    features = [[every], *trumps, *map(list, others)]
    weights = least_squares(features, playout.points[0].digits, plausible_trumps(hands[0]))
    return weights[0], tuple(weights[1 : len(trumps) + 1]), tuple(weights[len(trumps) + 1 :])


def plausible_trumps(hand: list[Row]) -> Lanes:
    """Where trumps are at most one card shorter than the longest suit."""
    counts = [at_least(row, len(row)) for row in hand]
    longer = (
        two_more & ~own
        for row in counts
        for own, two_more in zip(counts[TRUMPS], row[1:], strict=False)
    )
    return counts[TRUMPS][0] & ~union(longer)


def least_squares(features: list[Row], digits: Row, where: Lanes) -> list[int]:
    """By coordinate descent, with no weight below zero. A feature counts the lanes in its row."""

    def product(row: Row, lanes: Lanes) -> int:
        return sum((part & lanes & where).bit_count() for part in row)

    gram = [[sum(product(row, lanes) for lanes in other) for other in features] for row in features]
    targets = [
        sum(product(row, lanes) << digit for digit, lanes in enumerate(digits)) for row in features
    ]
    weights = [0.0] * len(features)
    for _ in range(SWEEPS):
        for index, (row, target) in enumerate(zip(gram, targets, strict=True)):
            error = target - sum(cell * weight for cell, weight in zip(row, weights, strict=True))
            weights[index] = max(weights[index] + error / max(row[index], 1), 0)
    return [round(weight) for weight in weights]


def main() -> None:
    layouts = [
        *(layout_for(Cruce(), True, "", seats) for seats in reversed(Cruce.seat_counts)),
        *(layout_for(Touti(), must_beat, "") for must_beat in (False, True)),
    ]
    lines = [f'    "{layout.variant.key}": {fit(layout)},\n' for layout in layouts]
    Path(hand_weights.__file__).write_text(HEADER + "".join(lines) + "}\n")


if __name__ == "__main__":
    main()
