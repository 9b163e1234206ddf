"""Rules of thumb for the chance of taking the hand, and of winning the match."""

from bisect import bisect_left, bisect_right
from math import sqrt

from engine.cards import Card, without
from engine.events import Kind
from engine.players.truco.knowledge import Knowledge, best_on_table, losing_tie, round_results
from engine.seats import team_of
from engine.truco.rounds import ROUNDS, hand_winner
from engine.truco.view import TrucoView

# Each call by the opponents counts as if they held this many more cards for each that they do.
_RESPECT_FOR_A_CALL = 0.3
# An opponent with cards to choose from beats a card more often than one with a single card.
_WORTH_OF_A_CHOICE = 0.3
# By round, how many unseen cards each of theirs counts as: players keep their best.
_KEPT = (1, 1.6, 1.85)


class Odds:
    """Counts the unseen cards that beat ours, and takes the partners' unknown ones as average."""

    def __init__(self, view: TrucoView, known: Knowledge) -> None:
        self._view, self._known = view, known
        self._team = known.team
        self._unseen = sorted(known.strength[card] for card in known.unseen)
        self._results = round_results(view)
        played = {play.seat for play in view.table}
        rivals = [s for s in range(view.seats) if team_of(s) != self._team and s not in view.out]
        calls = sum(
            event.kind is Kind.CALLED and event.seat in rivals and event.detail in known.style.calls
            for event in view.events
        )
        wariness = _KEPT[len(view.rounds)] + _RESPECT_FOR_A_CALL * calls
        later = ROUNDS - 1 - len(view.rounds)
        to_come = sum(seat not in played for seat in rivals)
        self._threats_now = to_come * (1 + _WORTH_OF_A_CHOICE * later) * wariness
        self._threats_later = len(rivals) * later * wariness
        self._to_play = known.seat not in played
        cards = self._partner_cards()
        self._partner = [power for power, _ in cards]
        self._playable = [place for place, (_, seat) in enumerate(cards) if seat not in played]
        self._ours, self._theirs = best_on_table(view, known)
        self._losing_tie = losing_tie(view, known)

    def overall(self) -> float:
        if self._to_play:
            return max(map(self.playing, self._view.hand))
        return self._with(self._ours, [self._known.strength[card] for card in self._view.hand])

    def playing(self, card: Card) -> float:
        strength = self._known.strength
        kept = [strength[other] for other in without(self._view.hand, card)]
        return self._with(max(self._ours, strength[card]), kept)

    def _partner_cards(self) -> list[tuple[int, int]]:
        """Strengths, each with its seat. Unknown cards are spread over those that they could be."""
        known, cards = self._known, []
        for number, (seat, holds, limit) in enumerate(known.partners, 1):
            if seat in self._view.out:
                continue
            pool = self._unseen[: bisect_right(self._unseen, limit)] or [0]
            unknown = (self._view.held[seat] - len(holds)) * len(known.partners)
            places = range(number, unknown + 1, len(known.partners))
            cards += [(pool[len(pool) * place // (unknown + 1)], seat) for place in places]
            cards += [(known.strength[card], seat) for card in holds]
        return cards

    def _with(self, down: int, kept: list[int]) -> float:
        partner = self._partner
        if not self._playable:
            return self._chance(down, kept + partner)
        return max(
            self._chance(max(down, partner[place]), kept + partner[:place] + partner[place + 1 :])
            for place in self._playable
        )

    def _chance(self, down: int, kept: list[int]) -> float:
        stands = self._beats(down) ** self._threats_now if down >= self._theirs else 0.0
        kept, tie = sorted(kept, reverse=True), self._losing_tie
        if tie and down == self._theirs == tie.strength:
            if_it_stands = float(tie.team != self._team)
        else:
            if_it_stands = self._after(None if down == self._theirs else self._team, kept)
        return stands * if_it_stands + (1 - stands) * self._after(1 - self._team, kept)

    def _after(self, result: int | None, kept: list[int]) -> float:
        """The chance once the present round has gone to that team, or with None is tied."""
        results = [*self._results, result]
        winner = hand_winner(results)
        if winner is not None:
            return float(winner == self._team)
        if len(results) == ROUNDS:
            return 0.5
        best, threats = self._beats(kept[0]), self._threats_later
        if result is None or len(results) == ROUNDS - 1:
            return float(best**threats)
        second = self._beats(kept[1])
        just_one_over_second = threats * second ** (threats - 1)
        if result == self._team:
            return float(best**threats + (1 - best) * just_one_over_second)
        return float(second**threats + (best - second) * just_one_over_second / 2)

    def _beats(self, power: int) -> float:
        """The share of the unseen cards that this one beats, with ties as halves."""
        unseen = self._unseen
        return (bisect_left(unseen, power) + bisect_right(unseen, power)) / (2 * len(unseen))


def _match_chance(known: Knowledge, gain: int) -> float:
    """After our side gains these points, or the other side does if they are negative."""
    we_need, they_need = known.we_need - max(gain, 0), known.they_need - max(-gain, 0)
    if we_need <= 0 or they_need <= 0:
        return float(we_need <= 0)
    lead = 0.8 * (they_need - we_need) / sqrt((we_need + they_need) * known.style.stakes[1])
    return 0.5 + lead / (2 * sqrt(1 + lead * lead))


def break_even(view: TrucoView, known: Knowledge) -> float:
    """The chance at which accepting the open question is as good as declining it."""
    assert view.question is not None
    won = _match_chance(known, view.question.worth_to(known.team))
    lost = _match_chance(known, -known.risked(view.question))
    return (_match_chance(known, -view.question.if_declined) - lost) / (won - lost)
