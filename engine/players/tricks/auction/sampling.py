"""Dealing the unseen cards at random, differently in each lane."""

from collections.abc import Iterator, Mapping, Sequence
from math import comb
from random import Random
from typing import TypeAlias

from engine.cards import Card
from engine.players.tricks.auction.lanes import Lanes, Row, exchange, first

Seats: TypeAlias = tuple[int, ...]
Holdings: TypeAlias = list[dict[Card, Lanes]]  # by seat: the lanes in which it holds each card

# Each round halves the variance that the starting order leaves behind.
_SHUFFLE_ROUNDS = 14


def deal_unseen(
    holders: Mapping[Card, Seats], room: Sequence[int], width: int, random: Random
) -> Holdings:
    """Each card goes to one of its `holders`, and each seat gets as many as its `room`.

    Cards with the same possible holders form a group. Every way to share out the groups gets
    lanes in proportion to the deals that it stands for, and each group is then shuffled.
    """
    groups: dict[Seats, list[Card]] = {}
    for card in sorted(holders, key=lambda card: (len(holders[card]), holders[card])):
        groups.setdefault(holders[card], []).append(card)
    owners = {card: [0] * len(room) for cards in groups.values() for card in cards}
    shares = list(_shares([(seats, len(cards)) for seats, cards in groups.items()], tuple(room)))
    total = sum(ways for ways, _ in shares)
    counted, start = random.randrange(total), 0
    for ways, seats in shares:
        counted += ways * width
        end = counted // total
        if lanes := first(end) ^ first(start):
            for row, seat in zip(owners.values(), seats, strict=True):
                row[seat] |= lanes
        start = end
    for seats, cards in groups.items():
        if len(seats) > 1:
            _shuffle([owners[card] for card in cards], width, random)
    return [{card: row[seat] for card, row in owners.items()} for seat in range(len(room))]


def in_random_order(
    holding: Mapping[Card, Lanes], size: int, width: int, random: Random
) -> Holdings:
    """A pile of `size` cards in each lane, shuffled: the lanes in which each card lies where."""
    places = [[0] * len(holding) for _ in range(size)]
    due = [first(width)] + [0] * size  # by place: where it is the next to be filled
    for card, lanes in enumerate(holding.values()):
        for place in reversed(range(size)):
            places[place][card] = filled = due[place] & lanes
            due[place] ^= filled
            due[place + 1] |= filled
    _shuffle(places, width, random)
    return [dict(zip(holding, row, strict=True)) for row in places]


def _shares(groups: list[tuple[Seats, int]], room: tuple[int, ...]) -> Iterator[tuple[int, Seats]]:
    """Each way to share out the groups: how many deals it stands for, and a seat for each card."""
    if not groups:
        yield 1, ()
        return
    (seats, size), *later = groups
    seat, others = seats[0], seats[1:]
    fewest = max(size - sum(room[other] for other in others), 0)
    for count in range(fewest, min(size, room[seat]) + 1):
        left = (*room[:seat], room[seat] - count, *room[seat + 1 :])
        for ways, rest in _shares([(others, size - count), *later] if others else later, left):
            yield ways * comb(size, count), (seat,) * count + rest


def _shuffle(owners: list[Row], width: int, random: Random) -> None:
    for _ in range(_SHUFFLE_ROUNDS):
        random.shuffle(owners)
        for one, other in zip(owners[::2], owners[1::2], strict=False):
            exchange(one, other, random.getrandbits(width))
