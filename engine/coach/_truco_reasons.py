"""What is true of a move in Truco, the most telling first."""

from collections.abc import Iterator

from engine.cards import Card
from engine.coach import _truco_counts
from engine.coach._trials import percent
from engine.coach.verdicts import Reason, Why
from engine.moves import Move
from engine.players.truco.knowledge import (
    Knowledge,
    best_on_table,
    round_results,
    tie_winner,
    ties_in_vain,
)
from engine.players.truco.odds import break_even
from engine.seats import other_team, team_of
from engine.truco.rounds import hand_winner
from engine.truco.state import ACCEPT, DECLINE, DROP, RAISE, Topic
from engine.truco.view import TrucoView

_FEW = 6
_SETTLING = (Why.TAKES_HAND, Why.TAKES_ROUND, Why.TIE_WINS)
_NEEDING_A_CHOICE = (Why.PARTNER_HAS_ROUND, Why.CANNOT_BEAT, Why.MUST_WIN_ROUND, Why.HIGHEST)
_BLUFF_UNDER, _THIN_UNDER = 0.45, 0.8
_A_POOR_CHANCE, _A_FAIR_CHANCE = 0.225, 0.375  # where they are quoted as 20% and 40%
_WORTH_LEAVING_IT_TO = 0.35  # the most of the unseen cards that may beat a partner's


def reasons(view: TrucoView, known: Knowledge, move: Move, chance: float) -> Iterator[Reason]:
    """`chance` is the side's, of taking the hand."""
    question = view.question
    on_the_hand = question is not None and question.topic in (Topic.TRUCO, Topic.ELEVEN)
    if move.cards and len(view.hand) > 1 and is_lost(view, known):
        yield Reason(Why.HAND_IS_LOST)
    elif move.verb == "play" and len({known.strength[card] for card in view.hand}) == 1:
        yield from _without_a_choice(view, known, move, chance)
    elif move.cards:
        yield from _for_a_card(view, known, move)
    elif move == RAISE:
        if (question.if_accepted if question else view.stake) >= known.they_need:
            yield Reason(Why.NOTHING_TO_LOSE)
        yield Reason(Why.BLUFF if chance < _BLUFF_UNDER else Why.CALL_ODDS, percent=percent(chance))
    elif question and move == ACCEPT and question.if_declined >= known.they_need:
        yield Reason(Why.RUNNING_LOSES)
    elif question and on_the_hand and move in (ACCEPT, DECLINE):
        why = _for_an_answer(view, known, move, chance)
        yield Reason(why, question.if_declined, None, "", percent(chance), known.risked(question))
    elif move != DROP:
        yield from _truco_counts.reasons(view, known, move)


def drawbacks(view: TrucoView, known: Knowledge, move: Move, chance: float) -> Iterator[Reason]:
    if move == RAISE:
        may_wait = not view.question and len(view.hand) > 1
        if chance < _BLUFF_UNDER:
            if may_wait:  # the reason for an answer or for a last card gives the same figure
                yield from _against_raising(view, chance)
        elif may_wait and (chance >= _THIN_UNDER or not view.rounds):
            yield Reason(Why.CALLS_EARLY)
        elif chance < _THIN_UNDER:
            yield Reason(Why.RAISES_THIN)
    elif move.cards:
        strength, (ours, theirs) = known.strength, best_on_table(view, known)
        weakest, power = min(view.hand, key=strength.__getitem__), strength[move.cards[0]]
        if move.verb == "play" and ties_in_vain(view, known, power):
            yield Reason(Why.TIE_LOSES)
        if power > strength[weakest] and (move.verb == "down" or power < max(ours, theirs)):
            yield Reason(Why.WASTED, card=weakest)


def _for_an_answer(view: TrucoView, known: Knowledge, move: Move, chance: float) -> Why:
    """A chance on the wrong side of the price would argue against the move that it explains."""
    called = view.question is not None and view.question.topic is Topic.TRUCO
    if move == ACCEPT:
        too_low = called and chance < min(break_even(view, known), _A_POOR_CHANCE)
        return Why.CATCHES_BLUFFS if too_low else Why.ACCEPT_ODDS
    too_high = called and chance > max(break_even(view, known), _A_FAIR_CHANCE)
    return Why.RESPECTS_CALL if too_high else Why.DECLINE_ODDS


def _against_raising(view: TrucoView, chance: float) -> Iterator[Reason]:
    if RAISE in view.legal and chance < _BLUFF_UNDER:
        yield Reason(Why.TOO_WEAK_TO_RAISE, percent=percent(chance))


def _without_a_choice(
    view: TrucoView, known: Knowledge, move: Move, chance: float
) -> Iterator[Reason]:
    """With one card, or equal ones, "play your best" and "spend your weakest" are no advice."""
    found = [each for each in _for_a_card(view, known, move) if each.why not in _NEEDING_A_CHOICE]
    yield from (each for each in found if each.why in _SETTLING)
    if len(view.hand) > 1:
        yield Reason(Why.EQUAL_CARDS)
        return
    yield from _against_raising(view, chance)
    yield from (each for each in found if each.why not in _SETTLING)
    yield Reason(Why.LAST_CARD)


def _for_a_card(view: TrucoView, known: Knowledge, move: Move) -> Iterator[Reason]:
    card, strength, (ours, theirs) = move.cards[0], known.strength, best_on_table(view, known)
    power, powers = strength[card], [strength[each] for each in view.hand]
    best, lowest = max(view.hand, key=strength.__getitem__), power == min(powers)
    if move.verb == "down":
        if len(view.hand) == 1 and _rivals_have_played(view, known):
            yield Reason(Why.LAST_CARD)  # nobody is left to keep guessing
        elif power < max(ours, theirs):
            yield Reason(Why.HIDES)
    elif ours > theirs and power <= ours:
        if lowest:
            yield Reason(Why.PARTNER_HAS_ROUND, card=_on_table(view, known, ours=True))
    elif power < theirs:
        if lowest and (max(powers) < theirs or ties_in_vain(view, known, max(powers))):
            yield Reason(Why.CANNOT_BEAT, card=_on_table(view, known))
        elif lowest:
            yield from _left_to_a_partner(view, known, theirs)
    else:
        yield from _for_a_live_card(view, known, card)
    if power < max(powers):
        yield Reason(Why.KEEPS, card=best)
    elif move.verb == "play" and power > max(ours, theirs):
        yield Reason(Why.HIGHEST)


def _for_a_live_card(view: TrucoView, known: Knowledge, card: Card) -> Iterator[Reason]:
    strength, (ours, theirs) = known.strength, best_on_table(view, known)
    power, powers = strength[card], [strength[each] for each in view.hand]
    last = _rivals_have_played(view, known)
    results = round_results(view)
    # With rivals still to play, a weak card is played to save the others, not to win.
    spare = power == min(powers) < max(powers) and not last
    better = sum(strength[each] > power for each in known.unseen)
    if spare and better > _FEW:
        yield from _left_to_a_partner(view, known, power)
    elif power == theirs:
        yield from _for_a_tie(view, known, power)
    elif last:
        decides = hand_winner([*results, known.team]) == known.team
        yield Reason(Why.TAKES_HAND if decides else Why.TAKES_ROUND)
    else:
        if better <= _FEW:
            yield Reason(Why.FEW_BEAT, better) if better else Reason(Why.UNBEATEN)
        if power == max(powers) and hand_winner([*results, 1 - known.team]) == 1 - known.team:
            yield Reason(Why.MUST_WIN_ROUND)
        if theirs >= max(ours, 0):
            yield Reason(Why.BEATS, card=_on_table(view, known))
        if power == max(powers) and not results:
            yield Reason(Why.FIRST_ROUND)


def _for_a_tie(view: TrucoView, known: Knowledge, power: int) -> Iterator[Reason]:
    if best_on_table(view, known)[0] == power:
        return  # a partner has tied it already
    winner = tie_winner(view, known, power)
    if winner is None and len(view.hand) > 1:
        yield Reason(Why.TIES, card=_on_table(view, known))
    elif winner == known.team == hand_winner([*round_results(view), None]):
        yield Reason(Why.TIE_WINS)


def is_lost(view: TrucoView, known: Knowledge) -> bool:
    """Whether this seat ends the round, and the hand goes to the rivals with any of its cards."""
    played = view.out | {known.seat, *(laid.seat for laid in view.table)}
    (ours, theirs), rivals = best_on_table(view, known), other_team(known.team)
    best = max(ours, *(known.strength[card] for card in view.hand))
    if best > theirs or not played.issuperset(known.seats):
        return False
    loses_a_tie = best < theirs or tie_winner(view, known, best) == rivals
    return loses_a_tie and hand_winner([*round_results(view), rivals]) == rivals


def _rivals_have_played(view: TrucoView, known: Knowledge) -> bool:
    return (view.out | {laid.seat for laid in view.table}).issuperset(known.seats[1::2])


def _left_to_a_partner(view: TrucoView, known: Knowledge, to_beat: int) -> Iterator[Reason]:
    # After a face-down card, nobody can tell whether a partner still holds what it showed.
    unsure = {laid.seat for each in view.rounds for laid in each.plays if laid.down}
    unsure |= view.out | {laid.seat for laid in view.table}
    shown = [card for seat, holds, _ in known.partners if seat not in unsure for card in holds]
    best = max(shown, key=known.strength.__getitem__, default=None)
    if best and known.strength[best] > to_beat:
        better = sum(known.strength[each] > known.strength[best] for each in known.unseen)
        if better <= _WORTH_LEAVING_IT_TO * len(known.unseen):
            yield Reason(Why.PARTNER_CAN_BEAT, card=best)


def _on_table(view: TrucoView, known: Knowledge, *, ours: bool = False) -> Card | None:
    side = (laid for laid in view.table if (team_of(laid.seat) == known.team) == ours)
    return max(side, key=known.power).card
