"""What a bidding network is told. The player and the trainer both run this code."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.players.tricks._trained.network import FLAG, Number, Reading
from engine.players.tricks.auction._bookish import SURE
from engine.players.tricks.auction.lanes import Grid, Row, at_least
from engine.players.tricks.auction.playout import ACE, KING, QUEEN, TEN, Variant

_LONGEST = 6


class _Scale(NamedTuple):
    first_bid: int
    bid_step: int
    bids: tuple[int, ...]  # edges, as are the rest
    needs: tuple[int, ...]
    leads: tuple[int, ...]


_CRUCE = _Scale(1, 1, (0, 1, 2, 3, 4, 6), (1, 2, 3, 4, 5, 7, 11, 21), (-9, -2, -1, 0, 1, 2, 9))
_TOUTI = _Scale(
    70,
    10,
    (0, 1, 2, 3, 5, 8, 17),
    (0, 30, 60, 90, 130, 200, 350, 700),
    (-400, -150, -50, 0, 50, 150, 400),
)


class Standing(NamedTuple):
    """Seats and sides are counted from the mover's. Bids are in steps: the lowest is 1."""

    needs: Sequence[Number]  # by side: what it lacks of the target
    two_clear: Number
    place: Number  # the mover's, after the lead seat
    bidder: Number  # -1 for none
    bid: Number
    opened: Sequence[Number]  # by seat, as are the rest: its first bid
    said: Sequence[Number]  # its last bid
    refused: Sequence[Number]  # the lowest bid that it could have made when it passed
    habit: Sequence[Number]  # 1 if it bids on anything, -1 if it never does
    bookish: Sequence[Number]  # the chance that it plays by the book, out of SURE


def suits(hand: Grid) -> list[Row]:
    return [
        [*row, *at_least(row, _LONGEST), row[KING] & row[QUEEN], row[ACE] & row[TEN]]
        for row in hand
    ]


def readings(variant: Variant, standing: Standing, *, naming: bool = False) -> list[Reading]:
    """Only the trainer asks a network to name trumps: at the table the search does."""
    scale, seats = _CRUCE if variant.melds_by_leading else _TOUTI, range(variant.seats)
    amount = scale.first_bid + (standing.bid - 1) * scale.bid_step
    return [
        (1, FLAG),
        (standing.two_clear, FLAG),
        (variant.must_beat, FLAG),
        *((need, scale.needs) for need in standing.needs),
        *((need - standing.needs[0], scale.leads) for need in standing.needs[1:]),
        (standing.place, tuple(seats)),
        *((standing.bidder == seat, FLAG) for seat in seats),
        *((said, scale.bids) for said in standing.said),
        *((refused, (0, 1, 2, 4)) for refused in standing.refused),
        *((opened, (1, 2, 8)) for opened in standing.opened if not variant.melds_by_leading),
        *((sign * habit, FLAG) for habit in standing.habit[1:] for sign in (1, -1)),
        (naming, FLAG),
        (standing.bid, tuple(range(min(scale.bids[-1], 12) + 1))),
        # Whether the standing bid, or one of the next, would bring a side to the target.
        *((need - amount, tuple(scale.bid_step * n for n in range(5))) for need in standing.needs),
        *((chance, (0, SURE)) for chance in standing.bookish[1:] if variant.partners),
    ]
