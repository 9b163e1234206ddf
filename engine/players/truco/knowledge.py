"""What a seat can tell about the cards from its view."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.seats import around, other_team, team_of
from engine.truco import styles
from engine.truco.rounds import hand_winner
from engine.truco.state import Play, Question
from engine.truco.styles import ARGENTINO, MINEIRO, PAULISTA, Style
from engine.truco.view import TrucoView

# Those that the networks have an input for. Uruguayo is Argentino with further inputs.
STYLES = {style.key: style for style in (PAULISTA, MINEIRO, ARGENTINO)}

# Strengths, as engine.truco.styles numbers them.
NO_CARD = -2
FACE_DOWN = -1
A_TWO = 8
TOP_CARD = 10
BEST_CARD = 13  # piezas aside


class _Partner(NamedTuple):
    seat: int
    holds: Cards  # as far as is known
    limit: int  # no other card of its is stronger


class Knowledge(NamedTuple):
    style: Style
    strength: Mapping[Card, int]
    seat: int
    team: int
    we_need: int  # points, to win the match
    they_need: int
    partner: int  # the first of `partners`, or with none the seat itself
    partner_holds: Cards  # as far as is known
    partner_limit: int  # no other card of the partner's is stronger
    unseen: Cards  # in the pack's order
    seats: tuple[int, ...] = ()  # of this hand or duel, in playing order from its own
    partners: tuple[_Partner, ...] = ()  # those who dropped too

    def power(self, play: Play) -> int:
        return FACE_DOWN if play.card is None else self.strength[play.card]

    def risked(self, question: Question) -> int:
        """What the other side scores if we accept and lose."""
        return question.worth_to(other_team(self.team))


def all_plays(view: TrucoView) -> list[Play]:
    return [*(play for finished in view.rounds for play in finished.plays), *view.table]


def knowledge_of(view: TrucoView) -> Knowledge:
    assert view.seat is not None
    strength, team = view.strength, team_of(view.seat)
    seats = around(view.seat, view.seats)
    if view.duel:
        seats = seats[:: view.seats // len(view.duel)]
    seen = {*view.dealt, view.turn_up, *(play.card for play in all_plays(view))}
    for duel in view.duels:
        seen.update(play.card for finished in duel.rounds for play in finished.plays)
        seen.update(play.card for play in duel.table)
    partners = tuple(_partner(view, seat, seen) for seat in seats[2::2])
    seen.update(card for _, dealt in view.open_hands for card in dealt)
    seen.update(card for _, card in view.signals)
    unseen = tuple(card for card in strength if card not in seen)
    we_need, they_need = (view.target - view.score[side] for side in (team, other_team(team)))
    first = partners[0] if partners else _Partner(view.seat, (), BEST_CARD)
    style = styles.STYLES[view.style]
    return Knowledge(
        style, strength, view.seat, team, we_need, they_need, *first, unseen, seats, partners
    )


def _partner(view: TrucoView, seat: int, seen: set[Card | None]) -> _Partner:
    signal = dict(view.signals).get(seat)
    strength = view.strength
    limit = strength[signal or view.tops[0]]
    holds: Cards = (signal,) if signal and signal not in seen and view.held[seat] else ()
    if dealt := dict(view.open_hands).get(seat):
        # Nobody sees a face-down card, but it is most likely the weakest that the signal allows.
        possible = [card for card in dealt if card not in seen and strength[card] <= limit]
        possible.sort(key=lambda card: (strength[card], card == signal))
        holds = tuple(possible[len(possible) - view.held[seat] :])
    return _Partner(seat, holds, limit)


def best_on_table(view: TrucoView, known: Knowledge) -> tuple[int, int]:
    """The strength of our side's best card in this round, and of the other side's."""
    best = [NO_CARD, NO_CARD]
    for play in view.table:
        side = team_of(play.seat) != known.team
        best[side] = max(best[side], known.power(play))
    return best[0], best[1]


class LosingTie(NamedTuple):
    team: int
    strength: int


def as_caller(view: TrucoView, known: Knowledge) -> TrucoView:
    """The view for judging a call: in Paulista it turns a tie with the table into a loss."""
    return replace(view, last_call=(known.team, len(view.table)))


def losing_tie(view: TrucoView, known: Knowledge) -> LosingTie | None:
    """In Paulista, the tie in this round that would cost the last caller's team the hand."""
    if known.style is not PAULISTA or view.rules.plain_ties or view.last_call is None:
        return None
    team, cards_down = view.last_call
    return LosingTie(team, max(map(known.power, view.table[:cards_down]))) if cards_down else None


def round_results(view: TrucoView) -> list[int | None]:
    """The team that took each finished round."""
    return [None if each.winner is None else team_of(each.winner) for each in view.rounds]


def tie_winner(view: TrucoView, known: Knowledge, power: int) -> int | None:
    """The team that takes the hand if this round ties at that strength, if one does."""
    if (losing := losing_tie(view, known)) and losing.strength == power:
        return other_team(losing.team)
    return hand_winner([*round_results(view), None])


def ties_in_vain(view: TrucoView, known: Knowledge, power: int) -> bool:
    """Whether a card of this strength only ties the rivals' best, where a tie loses the hand."""
    ours, theirs = best_on_table(view, known)
    return power == theirs > ours and tie_winner(view, known, power) == other_team(known.team)
