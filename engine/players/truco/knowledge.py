"""What a seat can tell about the cards from its view."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.seats import other_team, partners_of, team_of
from engine.truco import styles
from engine.truco.state import Play
from engine.truco.styles import ARGENTINO, MINEIRO, PAULISTA, Style
from engine.truco.view import TrucoView

STYLES = {style.key: style for style in (PAULISTA, MINEIRO, ARGENTINO)}

# Strengths, as engine.truco.styles numbers them.
NO_CARD = -2
FACE_DOWN = -1
A_TWO = 8
TOP_CARD = 10
BEST_CARD = 13


class Knowledge(NamedTuple):
    style: Style
    strength: Mapping[Card, int]
    seat: int
    team: int
    we_need: int  # points, to win the match
    they_need: int
    partner: int
    partner_holds: Cards  # as far as is known
    partner_limit: int  # no other card of the partner's is stronger
    unseen: Cards  # in the pack's order

    def power(self, play: Play) -> int:
        return FACE_DOWN if play.card is None else self.strength[play.card]


def all_plays(view: TrucoView) -> list[Play]:
    return [*(play for finished in view.rounds for play in finished.plays), *view.table]


def knowledge_of(view: TrucoView) -> Knowledge:
    assert view.seat is not None
    style = styles.STYLES[view.style]
    strength = view.strength
    partner = (*partners_of(view.seat, view.seats), view.seat)[0]
    seen = {*view.dealt, view.turn_up, *(play.card for play in all_plays(view))}
    signal = dict(view.signals).get(partner)
    holds = dict(view.open_hands).get(partner)
    if holds is None:
        holds = (signal,) if signal and signal not in seen and view.held[partner] else ()
    seen.update((*holds, signal))
    unseen = tuple(card for card in style.pack.cards if card not in seen)
    limit = strength[signal] if signal else BEST_CARD
    team = team_of(view.seat)
    needs = style.target - view.score[team], style.target - view.score[other_team(team)]
    return Knowledge(style, strength, view.seat, team, *needs, partner, holds, limit, unseen)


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
    if known.style is not PAULISTA or view.last_call is None:
        return None
    team, cards_down = view.last_call
    return LosingTie(team, max(map(known.power, view.table[:cards_down]))) if cards_down else None
