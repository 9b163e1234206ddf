"""Dealing the unseen cards in ways that fit what the table has revealed."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.cards import Cards
from engine.players.truco.history import Conduct
from engine.players.truco.knowledge import Knowledge, all_plays
from engine.truco.counts import count_of, is_flor
from engine.truco.view import TrucoView

# Enough to hit a rare count most of the time. It also bounds the time that a deal can take.
_TRIES_FOR_A_HAND = 150


def fitting_deals(
    view: TrucoView, known: Knowledge, conduct: Sequence[Conduct], random: Random, attempts: int
) -> Iterator[list[Cards]]:
    """Each seat's unplayed cards. An attempt that runs into a dead end gives nothing."""
    others = [s for s in range(view.seats) if s != known.seat and s not in view.out]
    return _drawing(others, view, known, conduct, random, attempts)


def public_deals(
    view: TrucoView, known: Knowledge, conduct: Sequence[Conduct], random: Random, attempts: int
) -> Iterator[list[Cards]]:
    """As a spectator would guess them, who sees neither this seat's cards nor its signals."""
    shown = {card for event in view.events for card in event.cards}
    known = known._replace(unseen=tuple(c for c in known.strength if c not in shown), partners=())
    seats = [seat for seat in range(view.seats) if seat not in view.out]
    return _drawing(seats, view, known, conduct, random, attempts)


def _drawing(
    others: list[int],
    view: TrucoView,
    known: Knowledge,
    conduct: Sequence[Conduct],
    random: Random,
    attempts: int,
) -> Iterator[list[Cards]]:
    plays = all_plays(view)
    partners = {partner.seat: partner for partner in known.partners}
    # Whoever we know most about draws first, while the cards that fit are still there.
    others.sort(key=lambda s: (conduct[s].said is None, s not in partners))
    played = {s: tuple(play.card for play in plays if play.seat == s and play.card) for s in others}
    piezas, with_flor = view.piezas, not view.rules.no_flor

    def fits(seat: int, dealt: Cards) -> bool:
        if view.count is None:
            return True
        if with_flor and is_flor(dealt, piezas) != (seat in view.flors):
            return False
        said, conceded_to = conduct[seat].said, conduct[seat].conceded_to
        if said is not None:
            return count_of(dealt, piezas, with_flor) == said
        return conceded_to is None or count_of(dealt, piezas, with_flor) <= conceded_to

    def draw(seat: int, pool: Sequence[str]) -> Cards | None:
        shown: Cards = ()
        if seat in partners:
            _, shown, limit = partners[seat]
            pool = [card for card in pool if known.strength[card] <= limit]
        missing = view.held[seat] - len(shown)
        for _ in range(_TRIES_FOR_A_HAND if missing <= len(pool) else 0):
            hand = (*shown, *random.sample(pool, missing))
            if fits(seat, hand + played[seat]):
                return hand
        return None

    for _ in range(attempts):
        hands: list[Cards] = [()] * view.seats
        hands[known.seat], pool = view.hand, list(known.unseen)
        for seat in others:
            hand = draw(seat, pool)
            if hand is None:
                break
            hands[seat], pool = hand, [card for card in pool if card not in hand]
        else:
            yield hands
