"""Envido and flor counts, and how they are announced."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from engine.cards import SPANISH_40, SPANISH_SUITS, Card, Cards, rank_of, suit_of
from engine.events import Kind, shared_event
from engine.seats import team_of
from engine.truco.state import Topic, TrucoState

PIEZA_COUNTS = (30, 29, 28, 27, 27)

_SAME_SUIT = 20
_FIRST_FACE = 10


@cache
def value_of(card: Card) -> int:
    rank = int(rank_of(card))
    return rank if rank < _FIRST_FACE else 0


def is_flor(hand: Cards, piezas: Cards = ()) -> bool:
    return len({suit_of(card) for card in hand if card not in piezas}) <= 1


def flors_among(seats: Iterable[int], hands: Sequence[Cards], piezas: Cards) -> tuple[int, ...]:
    """`is_flor` for a whole table, which every deal asks: each suit is a bit, and a pieza none."""
    bits, flors = _suit_bits(piezas), []
    for seat in seats:
        first, second, third = hands[seat]
        if (bits[first] | bits[second] | bits[third]).bit_count() <= 1:
            flors.append(seat)
    return tuple(flors)


@cache
def _suit_bits(piezas: Cards) -> Mapping[Card, int]:
    bits = {card: 1 << SPANISH_SUITS.index(suit_of(card)) for card in SPANISH_40.cards}
    return bits | dict.fromkeys(piezas, 0)


def count_of(hand: Cards, piezas: Cards = (), flor: bool = True) -> int:
    """The flor's count if the hand is one and flor is played, else its envido."""
    extras, values, best_pair = [], [], 0
    best_of_suit: dict[str, int] = {}
    for card in hand:
        if card in piezas:
            extras.append(PIEZA_COUNTS[piezas.index(card)] - _SAME_SUIT)
            continue
        suit, value = card[-1], value_of(card)
        values.append(value)
        if suit in best_of_suit:
            best_pair = max(best_pair, _SAME_SUIT + best_of_suit[suit] + value)
            value = max(value, best_of_suit[suit])
        best_of_suit[suit] = value
    if flor and len(best_of_suit) <= 1:
        return _SAME_SUIT + sum(extras) + sum(values)
    if extras:
        return _SAME_SUIT + max(extras) + (max(values) if values else 0)
    return best_pair or max(values)


def count_rank(hand: Cards, piezas: Cards = (), flor: bool = True) -> tuple[int, int]:
    """Orders hands: by count, and those that count 0 by their best face card."""
    count = count_of(hand, piezas, flor)
    return count, 0 if count else max(int(rank_of(card)) for card in hand)


def compare(
    state: TrucoState,
    seats: Iterable[int],
    topic: Topic,
    points: int,
    payouts: tuple[int, ...] = (),
) -> TrucoState:
    """The seats speak in turn, each giving a count only if it is the best so far.

    `payouts`, by team, replaces `points` where they depend on who wins.
    """
    events, piezas, flor = [], state.piezas, not state.rules.no_flor
    best, winner = (-1, 0, False), state.lead
    lead_team = team_of(winner)
    for seat in seats:
        count, face = count_rank(state.dealt[seat], piezas, flor)
        rank = (count, face, team_of(seat) == lead_team)
        if rank > best:
            best, winner = rank, seat
            events.append(shared_event(Kind.COUNTED, seat, count, (), topic))
        else:
            events.append(shared_event(Kind.CONCEDED, seat, 0, (), topic))
    team = team_of(winner)
    return state.told(*events).scored(team, payouts[team] if payouts else points, topic)
