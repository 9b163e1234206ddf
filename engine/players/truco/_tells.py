"""What a team's public play in a finished hand gives away about the kind of player that it is.

A tell is a number: one thing that was done, in one kind of spot. scripts/truco_training/tells.hpp
mirrors them.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from engine.cards import Card
from engine.events import Events, Kind
from engine.players.truco._inputs import count_said, standing_of
from engine.players.truco.actions import Action
from engine.players.truco.history import conduct_in
from engine.players.truco.knowledge import FACE_DOWN, NO_CARD
from engine.seats import TEAMS, other_team, team_of, team_seats
from engine.truco.rounds import ROUNDS
from engine.truco.state import Topic
from engine.truco.styles import Style, strengths

# Where each kind of tell begins. Tables of more than two have a second set.
_CARD, _BET, _ORDER, _KEPT, _HONESTY, _BIDDING, _COUNT, _EACH_SIZE = accumulate(
    (0, 756, 1344, 120, 420, 1008, 192, 288)
)
_BEATEN_BY = (2, 4, 8, 12, 18, 26)  # cards of the pack, for each grade after the best
_HIDDEN, _UNSEEN, _GRADES = 7, 8, 9
_UNPLAYED = 5  # after the standings
_RAN = 8  # the bit after those of the bets


class Table(NamedTuple):
    style: Style
    seats: int
    with_envido: bool
    clean_pack: bool


class _Laid(NamedTuple):
    power: int = NO_CARD
    grade: int = _UNSEEN
    standing: int = _UNPLAYED
    to_beat: int = NO_CARD
    last: bool = False  # at a full table


@cache
def _grades(table: Table, turn_up: Card | None) -> Mapping[Card, tuple[int, int]]:
    """Each card's strength and grade."""
    powers = strengths(table.style, turn_up, table.clean_pack)
    return {
        card: (power, bisect_right(_BEATEN_BY, sum(other > power for other in powers.values())))
        for card, power in powers.items()
    }


class Tells:
    def __init__(self, table: Table, hand: Events) -> None:
        self._table, self._lead = table, hand[0].seat + 1
        self._conduct = conduct_in(hand, table.seats)
        self._with_envido = table.with_envido
        self._first: int | None = None  # the team that took the first round
        self._laid = [[_Laid()] * ROUNDS for _ in range(table.seats)]
        self._bets = [[0] * ROUNDS for _ in range(table.seats)]
        for seat, conduct in enumerate(self._conduct):
            for number, bet in conduct.bets:
                self._bets[seat][number] |= 1 << bet
        self._follow(hand)

    def _follow(self, hand: Events) -> None:
        turn_up = next((event.cards[0] for event in hand if event.kind is Kind.TURNED), None)
        grades, number, down, best = _grades(self._table, turn_up), 0, 0, [NO_CARD] * TEAMS
        for event in hand:
            kind, seat = event.kind, event.seat
            if kind in (Kind.PLAYED, Kind.PLAYED_DOWN):
                power, grade = grades[event.cards[0]] if event.cards else (FACE_DOWN, _HIDDEN)
                ours, theirs = best[team_of(seat)], best[other_team(team_of(seat))]
                down, best[team_of(seat)] = down + 1, max(ours, power)
                standing, last = standing_of(power, ours, theirs), down == self._table.seats
                self._laid[seat][number] = _Laid(power, grade, standing, theirs, last)
            elif kind in (Kind.WON_ROUND, Kind.TIED):
                if kind is Kind.WON_ROUND and not number:
                    self._first = team_of(seat)
                number, down, best = number + 1, 0, [NO_CARD] * TEAMS
            elif kind is Kind.DECLINED and event.detail == Topic.TRUCO:
                self._bets[seat][number] |= _RAN
            elif kind is Kind.FLOR:
                self._with_envido = False

    def of(self, team: int) -> list[int]:
        start = _EACH_SIZE if self._table.seats > TEAMS else 0
        return [start + tell for tell in (*self._in_the_rounds(team), *self._in_the_envido(team))]

    def _in_the_rounds(self, team: int) -> Iterator[int]:
        seats, staked = team_seats(team, self._table.seats), False
        first = 2 if self._first is None else self._first != team
        for number in range(ROUNDS):
            stage, bets = 3 * number - 2 + first if number else 0, 0
            there = [s for s in seats if self._bets[s][number] or self._laid[s][number] != _Laid()]
            for seat in there:
                bets |= self._bets[seat][number]
                yield from self._of_a_seat(seat, number, stage, staked)
            if there:
                best = min(laid.grade for seat in seats for laid in self._laid[seat][number:])
                yield _HONESTY + ((stage * _RAN + bets % _RAN) * _GRADES + best) * 2 + staked
            staked = staked or any(by_round[number] % _RAN for by_round in self._bets)

    def _of_a_seat(self, seat: int, number: int, stage: int, staked: bool) -> Iterator[int]:
        power, grade, standing, to_beat, last = self._laid[seat][number]
        yield _CARD + ((stage * 6 + standing) * 2 + last) * _GRADES + grade
        yield _BET + (stage * 6 + standing) * 32 + self._bets[seat][number] * 2 + staked
        for kept in self._laid[seat][number + 1 :]:
            if min(power, kept.power) >= 0:
                order = (kept.power >= power) + (kept.power > power)
                spot = ((number * 5 + standing) * 2 + last) * 3 + order
                yield _ORDER + spot * 2 + (kept.power > to_beat)
                yield _KEPT + spot * _HIDDEN + kept.grade

    def _in_the_envido(self, team: int) -> Iterator[int]:
        for seat in team_seats(team, self._table.seats) if self._with_envido else ():
            bets = sum(1 << bet - Action.ACCEPT for bet in self._conduct[seat].count_bets)
            yield _BIDDING + (seat - self._lead) % self._table.seats * 32 + bets
            if (said := count_said(self._conduct[seat])) is not None:
                yield _COUNT + bets * 9 + said
