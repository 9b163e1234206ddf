"""What the end of a deal is worth in a match with a deal limit: chips, and coming first.

The match ends with the first deal that leaves no lulo. So a seat that trails gains by any lulo,
even its own, and one that leads gains by passing.
"""

from functools import cache
from math import fsum

from engine.players.tricks._odds import odds_from
from engine.players.tricks.toruro._habits import whims
from engine.players.tricks.toruro.playout import Takers
from engine.tricks.toruro_state import POTS, ToruroView

# Coming first is worth so many chips, and so many of this deal's pots against a seat that always
# stays: it would win most of the short matches, and loses the long ones.
_FIRST_PLACE, _AGAINST_A_WHIM = 2, 2
# How often a deal between sound players makes no lulo, one and two.
_LULOS_MADE = (0.57, 0.41, 0.02)
# A lead of this share of the chips still to be played for makes first place e times as likely.
_SPREAD = 0.55
_DEALS_FORESEEN = 20
_PARTS_OF_A_CHIP = 1000


class Prospects:
    """The awaited seat's, before the first trick."""

    def __init__(self, view: ToruroView) -> None:
        self._view, self._seat, self._net = view, view.waiting[0], list(view.score)
        for seat, amount in view.lulos:
            self._net[seat] -= amount
        loosest = max(whim for seat, whim in enumerate(whims(view)) if seat != self._seat)
        self._prize = _FIRST_PLACE + _AGAINST_A_WHIM * sum(view.pots) * max(loosest, 0)
        self._after = cache(self._worth)

    def after(self, takers: Takers, players: frozenset[int]) -> int:
        return self._after(tuple(takers), players)

    def _worth(self, takers: tuple[int, ...], players: frozenset[int]) -> int:
        view, total = self._view, sum(self._view.pots)
        net, owing = list(self._net), players.difference(takers)
        for pot, taker in zip(view.pots, takers, strict=True):
            net[taker] += pot
        for seat in owing:
            net[seat] -= total
        left = view.deal_limit - view.deal_number
        paid = sorted([lulo.amount for lulo in view.lulos] + [total] * len(owing))[:left]
        own = net[self._seat] - self._net[self._seat] + sum(paid) / view.seats
        first = float(net[self._seat] == max(net))
        if paid:
            left = min(left, _DEALS_FORESEEN)
            dealing = [
                _from_dealing(
                    min(len(paid), left), (seat - view.lead) % view.seats, left, view.seats
                )
                for seat in range(view.seats)
            ]
            own += dealing[self._seat]
            spread = _SPREAD * (sum(paid) + len(POTS))
            leads = (
                chips - net[self._seat] + due - dealing[self._seat]
                for chips, due in zip(net, dealing, strict=True)
            )
            first = 1 / fsum(odds_from(lead / spread) for lead in leads)
        return round(_PARTS_OF_A_CHIP * (own + self._prize * first))


@cache
def _from_dealing(lulos: int, turn: int, left: int, seats: int) -> float:
    """A seat's share of the chips that dealers will put in, less its own, `turn` deals from now."""
    if not (lulos and left):
        return 0
    later = (
        chance * _from_dealing(min(lulos + made, left) - 1, (turn - 1) % seats, left - 1, seats)
        for made, chance in enumerate(_LULOS_MADE)
    )
    return len(POTS) / seats - len(POTS) * (turn == 0) + fsum(later)
