"""What the network that stays or passes in Toruro is told. A test holds the trainer to it."""

from engine.players.tricks._trained.network import FLAG, Reading
from engine.players.tricks.auction.lanes import Row
from engine.players.tricks.toruro._habits import Record, records
from engine.players.tricks.toruro.model import ACE, TRUMPS, numbering_in, own_hand
from engine.seats import around
from engine.tricks.toruro_state import ToruroView

_FEW = (0, 1, 2, 3, 4, 6, 9)
_SHARE = (0, 33, 70, 100)
_LOOSENESS = (-100, -30, 0, 30, 100, 300)
_LEAD_PARTS = 6  # of this deal's pots
_LEAD = (-24, -12, -6, -3, 0, 3, 6, 12, 24)
_OF_A_RIVAL = (_LEAD, FLAG, FLAG, (0, 1, 2, 4), (-4, 0, 1, 2, 4, 8, 16), (0, 1, 3), (0, 1, 2))
_OF_THE_DEAL = (
    *(FLAG, (3, 4, 5, 7, 10), _FEW, _FEW, _FEW, (0, 5, 15, 40)),
    *(_SHARE, _SHARE, _SHARE),
    *(_LOOSENESS, _LOOSENESS, (-30, -8, 0, 8, 30)),
)
_OF_THE_MATCH = (
    *(FLAG, (1, 2, 3, 6), (0, 1, 2, 4, 9), (0, 1, 2, 4), (0, 1, 2, 4), (3, 6, 12, 30)),
    *(_LEAD, *_OF_A_RIVAL, *_OF_A_RIVAL),
)
EDGES = _OF_THE_DEAL + _OF_THE_MATCH


def suits(view: ToruroView) -> list[Row]:
    hand, rows = sum(1 << card for card in own_hand(view)), []
    # A low trump is a little better when the one that is out of play is above it.
    low_one_out = any(TRUMPS + power not in numbering_in(view).values() for power in (1, 2, 3))
    for start in range(TRUMPS, -1, -16):
        cards = hand >> start + 1 & (1 << ACE) - 1
        row = [start == TRUMPS, *(cards >> rank & 1 for rank in range(ACE))]
        row += (cards >> rank > 0 for rank in range(ACE - 1))
        rows.append([*row, cards.bit_count() > 1, start == TRUMPS and low_one_out])
    return rows


def readings(view: ToruroView) -> list[Reading]:
    """Those of the match are at their lowest unless it has a deal limit."""
    found = values(view)
    return list(zip(found + [edges[0] for edges in EDGES[len(found) :]], EDGES, strict=True))


def values(view: ToruroView) -> list[int]:
    """Seats are taken from the lead seat."""
    order, by_seat = around(view.lead, view.seats), records(view)
    mover, past = order.index(view.waiting[0]), [by_seat[seat] for seat in order]
    stayed = [at for at, seat in enumerate(order) if seat in view.players]
    loose = [record.looseness(view.seats) for record in past]
    found = [1, view.seats, mover, view.seats - mover - 1, len(stayed)]
    # Whoever stayed with many still to speak has shown more.
    found.append(sum(view.seats - at for at in stayed))
    found += (100 * pot // sum(view.pots) for pot in view.pots)
    found += sum(loose[mover + 1 :]), sum(loose[at] for at in stayed)
    found.append((sum(loose) - loose[mover]) // (view.seats - 1))
    return found + _of_the_match(view, order, past) if view.deal_limit else found


def _of_the_match(view: ToruroView, order: tuple[int, ...], past: list[Record]) -> list[int]:
    """What is left of it, and how the mover, the best of the others and the rashest stand."""
    mover, total = order.index(view.waiting[0]), sum(view.pots)
    net = [view.score[seat] - sum(owed for s, owed in view.lulos if s == seat) for seat in order]

    def lead(at: int) -> int:
        return _LEAD_PARTS * (net[at] - max(net[:at] + net[at + 1 :])) // total

    left, waiting = view.deal_limit - view.deal_number, len(view.lulos)
    found = [1, view.deal_number, left, waiting, left - waiting, total, lead(mover)]
    others = [at for at in range(view.seats) if at != mover]
    for at in max(others, key=net.__getitem__), max(others, key=lambda at: past[at].rashness):
        found += lead(at), order[at] in view.players, at > mover, at
        found += past[at].rashness, past[at].passes, past[at].blind
    return found
