"""Who takes the hand if all the cards are seen and nobody bets again.

A quick model of the rounds, on strengths alone. A test holds it equal to the engine.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from engine.cards import Cards, without
from engine.moves import Move
from engine.players.truco.knowledge import FACE_DOWN, NO_CARD, Knowledge, losing_tie, round_results
from engine.seats import around, other_team, team_of
from engine.truco.rounds import ROUNDS, hand_winner
from engine.truco.state import HandKind
from engine.truco.styles import PAULISTA
from engine.truco.view import TrucoView

_Results: TypeAlias = tuple[int | None, ...]
# The strongest card of a round, the first seat to play one, and whether the other team matched it.
_Table: TypeAlias = tuple[int, int, bool]

_EMPTY: _Table = (NO_CARD, -1, False)
_hand_winner = cache(hand_winner)


class OpenCards:
    def __init__(self, view: TrucoView, known: Knowledge) -> None:
        self._view, self._known = view, known
        self._lead_has_ties = view.count is not None  # as in both styles with an envido
        self._losing_tie = losing_tie(view, known)
        self._results = tuple(round_results(view))
        self._orders = [
            tuple(seat for seat in around(opener, view.seats) if seat not in view.out)
            for opener in range(view.seats)
        ]
        played = {play.seat for play in view.table}
        self._to_play = tuple(seat for seat in self._orders[view.turn] if seat not in played)
        self._table = _EMPTY
        for play in view.table:
            self._table = _laid(self._table, play.seat, known.power(play))
        self._hands: list[list[int]] = []
        self._team = known.team  # whose win a search looks for

    def we_win(self, hands: Sequence[Cards], move: Move | None = None) -> bool:
        """With best play on both sides, from now or from after this card of ours."""
        known, table, to_play = self._known, self._table, self._to_play
        hands = list(hands)
        if move:
            power = FACE_DOWN if move.verb == "down" else known.strength[move.cards[0]]
            hands[known.seat] = without(hands[known.seat], move.cards[0])
            table, to_play = _laid(table, known.seat, power), to_play[1:]
        self._hands = [sorted(known.strength[card] for card in hand) for hand in hands]
        self._team = known.team
        return self._search(table, to_play, self._results)

    def winner(self, hands: Sequence[Cards]) -> int | None:
        """The team that scores, with best play on both sides. After three ties it may be none."""
        if self.we_win(hands):
            return self._known.team
        self._team = other_team(self._known.team)
        may_tie = not self._lead_has_ties and set(self._results) <= {None}
        if may_tie and not self._search(self._table, self._to_play, self._results):
            return None
        return self._team

    def takes_the_hand(self, move: Move) -> bool:
        """Whether this card of ours is the last of the hand, and wins it."""
        if len(self._to_play) > 1 or move.verb == "down":
            return False
        _, first, tied = _laid(self._table, self._known.seat, self._known.strength[move.cards[0]])
        results = (*self._results, None if tied else team_of(first))
        # Nobody plays again, so the other hands are of no account.
        hands = [self._view.hand] * self._view.seats
        return _hand_winner(results) is not None and self.we_win(hands, move)

    def _search(self, table: _Table, to_play: tuple[int, ...], results: _Results) -> bool:
        if not to_play:
            return self._after_round(table, results)
        seat, hand = to_play[0], self._hands[to_play[0]]
        ours = team_of(seat) == self._team
        for place, power in enumerate(hand):
            # Of the cards that change nothing on the table, only the weakest is worth trying.
            if place and power < table[0]:
                continue
            self._hands[seat] = hand[:place] + hand[place + 1 :]
            won = self._search(_laid(table, seat, power), to_play[1:], results)
            self._hands[seat] = hand
            if won == ours:
                return won
        return not ours

    def _after_round(self, table: _Table, results: _Results) -> bool:
        best, opener, tied = table
        team, tie = self._team, self._losing_tie
        if tied and tie and tie.strength == best and results == self._results:
            return tie.team != team
        results = (*results, None if tied else team_of(opener))
        winner = _hand_winner(results)
        if winner is not None:
            return winner == team
        if len(results) == ROUNDS:
            return self._after_three_ties() == team
        if tied and self._lead_has_ties:
            opener = self._view.lead
        return self._search(_EMPTY, self._orders[opener], results)

    def _after_three_ties(self) -> int | None:
        view, style = self._view, self._known.style
        if style is PAULISTA and view.kind is HandKind.ELEVEN:
            return other_team(view.score.index(max(view.score)))
        return team_of(view.lead) if self._lead_has_ties else None


def _laid(table: _Table, seat: int, power: int) -> _Table:
    best, first, _ = table
    if power > best:
        return power, seat, False
    if power == best and team_of(seat) != team_of(first):
        return best, first, True
    return table
