"""Staying in Toruro by a network. The trainer runs the same code to tell it the position."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.moves import PASS
from engine.players.decision import Decision
from engine.players.tricks._trained.network import FLAG, PASSING, Network, Number, Reading, shipped
from engine.players.tricks.toruro._habits import looseness_by_seat
from engine.players.tricks.toruro.model import ACE, TRUMPS, numbering_in, own_hand
from engine.seats import around
from engine.tricks.toruro import STAY
from engine.tricks.toruro_state import ToruroView

STAYING = PASSING + 1
ENDLESS = 9  # more lulos than any deal makes

_SHARE = (0, 20, 40, 70, 100)
_LOOSENESS = (-40, -15, 0, 10, 25, 50, 100)


class Table(NamedTuple):
    stayed: Sequence[Number]  # by seat, from the lead seat
    looseness: Sequence[Number]
    mover: Number
    must_beat: Number
    pots: Sequence[Number]
    payable: Number  # how many more lulos would be paid before the game ends


def word(view: ToruroView, network: Network | None = None) -> Decision:
    """Its chance is that of taking a pot; when it passes, that of taking one had it stayed."""
    hand = own_hand(view)
    missing = min(set(range(TRUMPS + 1, TRUMPS + ACE + 1)).difference(numbering_in(view).values()))
    bits = suits(sum(1 << card for card in hand), missing)
    verdict = (network or shipped("toruro", knows_trumps=True)).judge(
        bits, readings(table_in(view))
    )
    if TRUMPS + ACE in hand:
        return Decision(STAY, 1)
    stays = verdict.worths[STAYING] > verdict.worths[PASSING]
    return Decision(STAY if stays else PASS, verdict.chance)


def table_in(view: ToruroView) -> Table:
    order, left = around(view.lead, view.seats), view.deal_limit - view.deal_number
    looseness = looseness_by_seat(view)
    return Table(
        [seat in view.players for seat in order],
        [looseness[seat] for seat in order],
        order.index(view.waiting[0]),
        view.must_beat,
        view.pots,
        min(max(left - len(view.lulos), 0), ENDLESS) if view.deal_limit else ENDLESS,
    )


def suits(hand: Number, missing: Number) -> list[list[Number]]:
    """`hand` has the bit of each of its cards, and `missing` is the trump that is out of play."""
    rows = []
    for start in range(TRUMPS, -1, -16):
        # A low trump is a little better with the missing one above it.
        cards = hand >> start + 1 & (1 << ACE) - 1
        row = [start == TRUMPS, *(cards >> rank & 1 for rank in range(ACE))]
        row += (cards >> rank > 0 for rank in range(ACE - 1))
        rows.append([*row, cards & cards - 1 > 0, (start == TRUMPS) * (missing < TRUMPS + 4)])
    return rows


def readings(table: Table) -> list[Reading]:
    seats, total = len(table.stayed), sum(table.pots)
    later = [at > table.mover for at in range(seats)]
    return [
        (1, FLAG),
        (seats, (3, 4, 5, 7, 10)),
        (table.must_beat, FLAG),
        (table.payable, (0, 1, 2, 3, 6)),
        *((100 * pot // total, _SHARE) for pot in table.pots),
        (table.mover, (0, 1, 2, 3, 5, 9)),
        (sum(later), (0, 1, 2, 3, 4, 6, 9)),
        (sum(table.stayed), (0, 1, 2, 3, 4, 6, 9)),
        # Whoever stayed with many still to speak has shown more.
        (sum(stayed * (seats - at) for at, stayed in enumerate(table.stayed)), (0, 5, 15, 40)),
        *_habits(table, later),
        *_habits(table, table.stayed),
    ]


def _habits(table: Table, group: Sequence[Number]) -> list[Reading]:
    total = sum(one * loose for one, loose in zip(group, table.looseness, strict=True))
    size = sum(group)
    return [(total // (size + (size == 0)), _LOOSENESS), (total, (-100, 0, 50, 120, 300))]
