"""Whole Truco hands that a seat can't tell from the real one, played up to now in the engine."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.events import Event, Kind
from engine.game import Deal
from engine.moves import Move, play
from engine.players.truco.actions import sensible_moves
from engine.players.truco.deals import fitting_deals
from engine.players.truco.history import conduct_by_seat
from engine.players.truco.knowledge import Knowledge, all_plays, knowledge_of
from engine.players.truco.strategy import advice_for
from engine.seats import add
from engine.truco.flor import FLOR, ME_ACHICO
from engine.truco.game import Truco
from engine.truco.state import ACCEPT, DECLINE, DROP, RAISE, Round, TrucoState
from engine.truco.view import TrucoView

_BETS = (Kind.CALLED, Kind.ACCEPTED, Kind.DECLINED)
_MOVES = (*_BETS, Kind.PLAYED, Kind.PLAYED_DOWN, Kind.DROPPED)
# People have their own habits, so a bet that the strategy never makes doesn't rule a hand out.
_ODD_BET = 0.08
_CHOICES_FOR_A_DOWN_CARD = 3


class Guess(NamedTuple):
    state: TrucoState
    weight: float  # how well it explains the other seats' bets


def policy(view: TrucoView) -> dict[Move, float]:
    """How often hard's strategy makes each move, before its search."""
    known = knowledge_of(view)
    moves = {} if view.blind else sensible_moves(view, known)
    if len(moves) < 2:
        return {next(iter(moves.values()), view.legal[0]): 1}
    weights = advice_for(view, known, conduct_by_seat(view)).weights(moves)
    return {move: w / sum(weights) for move, w in zip(moves.values(), weights, strict=True)}


def others_have_bet(view: TrucoView) -> bool:
    return any(event.kind in _BETS and event.seat != view.seat for event in view.events)


def guesses(game: Truco, view: TrucoView, random: Random, attempts: int) -> Iterator[Guess]:
    known = knowledge_of(view)
    # Those who dropped, or play another duel, hold cards too.
    earlier = (r for duel in view.duels for r in (*duel.rounds, Round(duel.table, None)))
    flors = tuple(event.seat for event in view.events if event.kind is Kind.FLOR)
    whole = replace(view, out=frozenset(), rounds=(*earlier, *view.rounds), flors=flors)
    for hands in fitting_deals(whole, known, conduct_by_seat(view), random, attempts):
        dealt, down = _as_dealt(whole, known, hands, random)
        if guess := _played_again(game, view, dealt, down):
            yield guess


def _as_dealt(
    view: TrucoView, known: Knowledge, hands: list[Cards], random: Random
) -> tuple[tuple[Cards, ...], list[Card]]:
    """Also the cards that went face down, in order. They are mostly weak ones."""
    plays, dealt, down = all_plays(view), [list(hand) for hand in hands], []
    placed = {*(card for hand in hands for card in hand), *(laid.card for laid in plays)}
    certain = {seat: (card,) for seat, card in view.signals} | dict(view.open_hands)
    certain[known.seat] = view.dealt
    for seat, card, _ in plays:
        if card is None:
            choices = [each for each in certain.get(seat, ()) if each not in placed]
            free = [each for each in known.unseen if each not in placed]
            choices = choices or random.choices(free, k=_CHOICES_FOR_A_DOWN_CARD)
            card = min(choices, key=known.strength.__getitem__)
            placed.add(card)
            down.append(card)
        dealt[seat].append(card)
    exact = {**dict(view.open_hands), known.seat: view.dealt}
    return tuple(exact.get(seat) or tuple(cards) for seat, cards in enumerate(dealt)), down


def _before_the_deal(game: Truco, view: TrucoView) -> TrucoState:
    score = view.score
    for event in view.events:
        if event.kind is Kind.SCORED:
            score = add(score, event.team, -event.amount)
    nothing: tuple[Cards, ...] = ((),) * view.seats
    return TrucoState(
        game.style,
        score,
        view.dealer - 1,
        nothing,
        signals_on=view.may_signal or bool(view.signals),
        dealt=nothing if view.duel else (),  # duels come only after an ordinary hand
        rules=view.rules,
    )


def _played_again(
    game: Truco, view: TrucoView, dealt: tuple[Cards, ...], down: list[Card]
) -> Guess | None:
    state = game.deal(_before_the_deal(game, view), Deal(dealt, view.turn_up))
    weight, hidden = 1.0, iter(down)
    for event in view.events:
        if event.kind not in _MOVES:
            continue
        legal = game.legal(state, event.seat)
        move = next((move for move in _moves_for(event, hidden) if move in legal), None)
        if move is None:
            return None
        if event.kind in _BETS and view.seat != event.seat == event.speaker:
            state = signalled(game, state)
            weight *= _ODD_BET + policy(game.view(state, event.seat)).get(move, 0)
        state = game.apply(state, event.seat, move)
    if [event[:3] for event in state.events] != [event[:3] for event in view.events]:
        return None
    state, shown = signalled(game, state), dict(view.signals)
    assert view.seat is not None
    signals = (
        shown.get(seat) if game.side_of(seat) == game.side_of(view.seat) else card
        for seat, card in enumerate(state.signals)
    )
    state = state._replace(signals=tuple(signals), old_signals=view.old_signals)
    return Guess(state._replace(events=view.events), weight)


def _moves_for(event: Event, down: Iterator[Card]) -> tuple[Move, ...]:
    """The moves that are told by this event. At most one of them is legal at a time."""
    match event.kind:
        case Kind.PLAYED:
            return (play(event.cards[0]),)
        case Kind.PLAYED_DOWN:
            return (Move("down", (next(down),)),)
        case Kind.CALLED:
            return (Move(event.detail), RAISE)
        case Kind.ACCEPTED:
            return (ACCEPT, FLOR)
        case Kind.DECLINED:
            return (DECLINE, ME_ACHICO)
    return (DROP,)


def signalled(game: Truco, state: TrucoState) -> TrucoState:
    for seat in range(state.seats):
        if game.may_signal(state, seat):
            state = game.signal(state, seat)
    return state
