"""Seats are numbered in playing order, and teams alternate."""

from functools import cache
from typing import TypeVar

T = TypeVar("T")

TEAMS = 2


def team_of(seat: int) -> int:
    return seat % TEAMS


def other_team(team: int) -> int:
    return 1 - team


@cache
def team_seats(team: int, seats: int) -> tuple[int, ...]:
    return tuple(range(team, seats, TEAMS))


@cache
def partners_of(seat: int, seats: int) -> tuple[int, ...]:
    return tuple(other for other in team_seats(team_of(seat), seats) if other != seat)


@cache
def around(first: int, seats: int) -> tuple[int, ...]:
    """Every seat in playing order, starting with `first`."""
    first %= seats
    return (*range(first, seats), *range(first))


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[place] = value
    return tuple(changed)


def add(values: tuple[int, ...], place: int, amount: int) -> tuple[int, ...]:
    changed = [*values]
    changed[place] += amount
    return tuple(changed)
