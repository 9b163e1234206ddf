"""Rules of thumb for the chance of having the best envido or flor."""

from bisect import bisect_left, bisect_right
from functools import cache
from itertools import combinations

from engine.players.truco.knowledge import Knowledge
from engine.truco.counts import count_of, is_flor
from engine.truco.styles import STYLES, piezas_of
from engine.truco.view import TrucoView

_A_PLAIN_MUESTRA = "3o"
_STEPS = 10


@cache
def _all_counts(key: str, flors: bool) -> bytes:
    """Of every hand that is a flor, or of every other one, in order."""
    style = STYLES[key]
    piezas = piezas_of(style, _A_PLAIN_MUESTRA)
    hands = combinations(style.pack.cards, 3)
    return bytes(sorted(count_of(hand, piezas) for hand in hands if is_flor(hand, piezas) == flors))


def count_share(view: TrucoView) -> float:
    """The share of envidos, or of flors, that the seat's own beats, with ties as halves."""
    counts, own = _all_counts(view.style, view.has_flor), view.count or 0
    return (bisect_left(counts, own) + bisect_right(counts, own)) / (2 * len(counts))


def yet_to_speak(view: TrucoView, known: Knowledge) -> list[int]:
    """The partners who may have a good count: one who has played without calling has none."""
    silent = view.out | {play.seat for play in view.table}
    return [seat for seat in known.seats[2::2] if seat not in silent]


def count_chance(view: TrucoView, known: Knowledge, promised: float, bluffs: float) -> float:
    """That our side has the best count, if an honest caller's beats the `promised` share."""
    contenders = set(view.flors or known.seats) - view.out
    partners = len(contenders.intersection(yet_to_speak(view, known)))
    rivals = len(contenders.intersection(known.seats[1::2]))

    def wins(share: float) -> float:
        honest = max(share - promised, 0) / (1 - promised)
        return share ** (rivals - 1) * (bluffs * share + (1 - bluffs) * honest)

    own = count_share(view)
    if not partners:
        return wins(own)
    partners_best = (((step + 0.5) / _STEPS) ** (1 / partners) for step in range(_STEPS))
    return sum(wins(max(own, share)) for share in partners_best) / _STEPS
