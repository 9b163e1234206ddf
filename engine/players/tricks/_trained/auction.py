"""Bidding in Cruce and Touti by a network, where a contract scores its points and not its bid."""

from collections import Counter

from engine.events import Kind
from engine.moves import PASS, Move, bid
from engine.players.decision import Decision
from engine.players.tricks._trained import auction_inputs as inputs
from engine.players.tricks._trained.network import PASSING, Network, shipped
from engine.players.tricks.auction._bookish import bookish_chances
from engine.players.tricks.auction._sure import speaks_last
from engine.players.tricks.auction.layout import layout_for
from engine.seats import around
from engine.tricks.auction import AuctionGame, AuctionView

# No longer jump is worth weighing.
CRUCE_RAISES, TOUTI_RAISES = 4, 3

# Evidence of bidding on anything. A sound player's bids and passes about cancel out.
_FOR_A_BID, _FOR_A_FAILURE, _FOR_A_PASS, _CONVINCING = 2, 2, -5, 10
_SILENT_DEALS = 6


def name_of(game: AuctionGame, seats: int) -> str:
    return game.key if seats == game.usual_seats else f"{game.key}_{seats}"


def word(game: AuctionGame, view: AuctionView, network: Network | None = None) -> Decision:
    layout = layout_for(game, view.must_beat, "", view.seats)
    verdict = (network or shipped(name_of(game, view.seats))).judge(
        inputs.suits(layout.grid(view.hand, 1)),
        inputs.readings(layout.variant, standing(game, view)),
    )
    raises = CRUCE_RAISES if layout.variant.melds_by_leading else TOUTI_RAISES
    raises = 1 if speaks_last(game, view) else raises
    bids = [bid(amount) for amount in game.bid_range if amount > view.bid]
    words = [PASS, *bids[:raises]]
    worths: dict[Move, int] = dict(zip(words, verdict.worths[PASSING:], strict=False))
    weighed = [move for move in view.legal if move in worths]
    return Decision(max(weighed, key=worths.__getitem__, default=view.legal[0]), verdict.chance)


def habits(view: AuctionView) -> list[int]:
    """By seat, from its first word in the earlier deals: 1 if it bids on anything, -1 if never."""
    bids, passes, failures = Counter[int](), Counter[int](), Counter[int]()
    sides, spoken, bidder = len(view.score), set[int](), None
    for event in view.earlier:
        if event.kind is Kind.DEALT:
            spoken, bidder = set(), None
        elif event.kind is Kind.CONTRACT:
            failures[event.seat] += event.detail == "failed"
        elif event.kind in (Kind.BID, Kind.PASSED):
            if event.seat not in spoken and (bidder is None or (bidder - event.seat) % sides):
                (bids if event.kind is Kind.BID else passes)[event.seat] += 1
            spoken.add(event.seat)
            bidder = event.seat if event.kind is Kind.BID else bidder

    def habit(seat: int) -> int:
        evidence = _FOR_A_BID * bids[seat] + _FOR_A_PASS * passes[seat]
        if evidence + _FOR_A_FAILURE * failures[seat] >= _CONVINCING:
            return 1
        return -(passes[seat] >= _SILENT_DEALS and not bids[seat])

    return list(map(habit, range(view.seats)))


def standing(game: AuctionGame, view: AuctionView) -> inputs.Standing:
    seat, goal = view.waiting[0], game.goal_of(view)
    opened, said, refused, steps = [0] * view.seats, [0] * view.seats, [0] * view.seats, 0
    for event in view.events:
        if event.kind is Kind.BID:
            said[event.seat] = steps = game.bid_range.index(event.amount) + 1
            opened[event.seat] = opened[event.seat] or steps
        elif event.kind is Kind.PASSED:
            refused[event.seat] = steps + 1
    by_seat = opened, said, refused, habits(view), bookish_chances(game, view)
    return inputs.Standing(
        [goal.target - view.score[side] for side in around(seat, len(view.score))],
        goal.margin > 1,
        (seat - view.lead) % view.seats,
        -1 if view.bidder is None else (view.bidder - seat) % view.seats,
        steps,
        *(each[seat:] + each[:seat] for each in by_seat),
    )
