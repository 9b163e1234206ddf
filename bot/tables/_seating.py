"""Rearranging a lobby's seats: to another size, into new teams, or around chosen partners."""

from collections.abc import Sequence
from itertools import chain

from bot.tables.model import Denied, Seat
from engine.seats import TEAMS


def _fitted(seats: Sequence[Seat], count: int) -> list[Seat]:
    """Free seats go first, then computers. Longer than `count` if the people don't fit."""
    kept = list(reversed(seats))
    for spare in (Seat(), Seat(computer=True)):
        while len(kept) > count and spare in kept:
            kept.remove(spare)
    return [*reversed(kept), *[Seat()] * (count - len(kept))]


def resized(seats: Sequence[Seat], count: int, *, in_teams: bool) -> tuple[Seat, ...]:
    """Partners stay partners wherever each team's people still fit."""
    if in_teams:
        sides = [_fitted(seats[side::TEAMS], count // TEAMS) for side in range(TEAMS)]
        if sum(map(len, sides)) == count:
            return tuple(chain.from_iterable(zip(*sides, strict=True)))
    fitted = _fitted(seats, count)
    if len(fitted) > count:
        raise Denied("too-few-seats", count=len(fitted))
    return tuple(fitted)


def in_new_teams(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The first seat stays, and the others move round until people have new partners."""
    first, *rest = seats
    turns = [(first, *rest[step:], *rest[:step]) for step in range(1, len(rest))]
    # With few people, some of these would only swap the computers.
    return next((new for new in turns if teams(new) != teams(seats)), (*turns, seats)[0])


def teams(seats: Sequence[Seat]) -> set[frozenset[int]]:
    return {frozenset(s.user for s in seats[side::TEAMS] if s.user) for side in range(TEAMS)}


def with_partners(
    seats: Sequence[Seat], allies: Sequence[int], chosen: Sequence[int]
) -> tuple[Seat, ...]:
    """Each chosen seat swaps with one of the team's: a person's only if there is no other."""
    arranged = list(seats)
    spare = sorted(set(allies) - set(chosen), key=lambda n: (seats[n].user is not None, n))
    for number, place in zip(sorted(set(chosen) - set(allies)), spare, strict=False):
        arranged[number], arranged[place] = arranged[place], arranged[number]
    return tuple(arranged)
