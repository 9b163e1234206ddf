"""How much each team looks like each kind of player, by its tells in the match's earlier hands.

scripts/truco_training/reader.hpp mirrors it, and learns the tells' weights.
"""

from enum import IntEnum
from functools import cache, lru_cache
from typing import TypeAlias

from engine.events import Events
from engine.players.truco._tells import Table, Tells
from engine.players.truco._trained import trained_for
from engine.players.truco.history import usual_hands
from engine.seats import TEAMS
from engine.truco.styles import STYLES
from engine.truco.view import TrucoView

_FADING_BITS = 3  # an eighth with each hand, so that a rival who changes its ways is found out


class Look(IntEnum):
    MIXES = 0  # as hard does, and whoever has studied it
    RELEASED = 1  # the four-seat network
    BY_THUMB = 2  # medium, whatever its temper and habit
    NAIVE = 3
    AIMLESS = 4


# By look: the logarithm of its odds, in 32nds.
Reading: TypeAlias = tuple[int, ...]


def readings(view: TrucoView) -> tuple[Reading, ...]:
    """By team. There are none until a hand has been seen."""
    table = Table(STYLES[view.style], view.seats, view.count is not None, view.rules.clean_pack)
    return _after(table, view.earlier)


def lead_of(look: Look, reading: Reading) -> int:
    """Over the likeliest other look."""
    return reading[look] - max(reading[:look] + reading[look + 1 :])


@lru_cache(maxsize=8)  # every decision of a deal has the same past
def _after(table: Table, earlier: Events) -> tuple[Reading, ...]:
    hands = [_evidence(table, hand) for hand in usual_hands(earlier)]
    return tuple(
        tuple(map(_faded_sum, zip(*team, strict=True))) for team in zip(*hands, strict=True)
    )


def _faded_sum(by_hand: tuple[int, ...]) -> int:
    total = 0
    for evidence in by_hand:
        total += evidence - (total >> _FADING_BITS)
    return total


@lru_cache(maxsize=256)  # and the next deal has one hand more
def _evidence(table: Table, hand: Events) -> tuple[Reading, ...]:
    tells, weights = Tells(table, hand), _weights(table.with_envido, table.seats == 2)
    by_team = ([weights[tell] for tell in tells.of(team)] for team in range(TEAMS))
    return tuple(tuple(sum(row[look] for row in rows) for look in Look) for rows in by_team)


@cache
def _weights(with_envido: bool, for_two: bool) -> list[list[int]]:
    return trained_for(with_envido, for_two).READER.rows()
