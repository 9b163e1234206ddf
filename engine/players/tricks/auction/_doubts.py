"""How badly each guessed deal explains the bids and cards that the others chose.

Each point of doubt halves a deal's weight. No choice rules a deal out, because people and other
programs have their own habits. With no judgement, every seat is taken to follow the book loosely.
With one, a seat follows it strictly in its bookish lanes, and in the rest bids more keenly.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.events import Kind
from engine.players.tricks.auction._bookish import words_in
from engine.players.tricks.auction._judgement import Company
from engine.players.tricks.auction.bidding import Bidding
from engine.players.tricks.auction.hand_value import appraise, worth
from engine.players.tricks.auction.lanes import Grid, Lanes, Tally, union
from engine.players.tricks.auction.layout import Layout, only
from engine.players.tricks.auction.playout import CRUCE, JACK, TRUMPS, Playout
from engine.players.tricks.auction.rulebook import RULEBOOK
from engine.players.tricks.auction.tactics import choose
from engine.players.tricks.clues import plays_by_trick
from engine.seats import team_of
from engine.tricks.auction import AuctionGame, AuctionView

_ODD_FOLLOW = 2
_ODD_LEAD_OR_DISCARD = 1
# Cruce leaves an opponent few free choices, so each tells more. A partner is a person or hard, and
# strays from the rules of thumb too often for that.
_ODD_FOR_A_CRUCE_OPPONENT = 2
_ODD_TRUMPS = 3
_OFF_THE_BOOK = 5
_OFF_THE_BOOK_LATE, _LATE_TRICKS = 3, 3
_IMPOSSIBLE = 128
# A point of doubt for each of these by which a hand misses its bid.
_BID_SHORTFALLS = (0, 4, 8, 14, 22)
_JUMP_EXCESSES = (0, 8, 16)  # fewer, because some players never jump
_KEEN_SHORTFALLS = (-5, 3, 9, 13, 18, 22)


class _Keenness(NamedTuple):
    """The worth on which a searching or trained player makes each bid half of the time."""

    opening: Sequence[int]
    over_opponent: Sequence[int]
    over_partner: Sequence[int]
    jump: Sequence[int]


_CRUCE_BIDS = (50, 74, 112, 138, 165, 200)
_KEENNESS: Mapping[str, _Keenness] = {
    "cruce": _Keenness(_CRUCE_BIDS, (50, 75, 97, 119, 150, 185), _CRUCE_BIDS, _CRUCE_BIDS),
    "touti": _Keenness(range(85, 255, 10), range(88, 255, 9), range(92, 255, 9), range(95, 255, 9)),
}


class _Shown(NamedTuple):
    """The bounds that a seat's words put on its hand's worth."""

    floor: int | None = None
    ceiling: int | None = None
    jump_declined: int | None = None


class Doubts:
    """`hands` are as they were dealt."""

    def __init__(
        self,
        game: AuctionGame,
        layout: Layout,
        view: AuctionView,
        hands: list[Grid],
        every: Lanes,
        company: Company,
    ) -> None:
        self._game, self._layout, self._view = game, layout, view
        self._hands, self._every, self._judgement = hands, every, company.judgement
        self._bookish = company.bookish if company.judgement else [every] * view.seats
        self._doubt = Tally((0,) * 9)

    def by_lane(self) -> bytes:
        self._weigh_words()
        if self._view.trump:
            self._weigh_plays()
        *digits, beyond = self._doubt.digits
        return Tally([lanes | beyond for lanes in digits]).values(self._every.bit_length())

    def _weigh_words(self) -> None:
        view, variant, every = self._view, self._layout.variant, self._every
        by_book, by_judgement = self._shown_by_the_book(), self._shown_by_judgement()
        for seat, shown in by_book.items():
            if seat == view.seat:
                continue
            bookish = self._bookish[seat]
            strict = bookish if self._judgement else 0
            points, trump = appraise(variant, self._hands[seat], every)
            if view.trump and seat == view.bidder:
                points = worth(variant, self._hands[seat], TRUMPS, every)
                self._doubt.add(_ODD_TRUMPS, every ^ trump[TRUMPS])
                self._doubt.add(_OFF_THE_BOOK, strict & ~trump[TRUMPS])
            self._doubt.add(_OFF_THE_BOOK, union(_misses(points, shown, (0,), (0,), strict)))
            for lanes in (
                *_misses(points, shown, _BID_SHORTFALLS, _JUMP_EXCESSES, bookish),
                *_misses(
                    points, by_judgement.get(seat, shown), _KEEN_SHORTFALLS, (), every ^ bookish
                ),
            ):
                self._doubt.add(1, lanes)

    def _shown_by_the_book(self) -> dict[int, _Shown]:
        bidding, found = Bidding(self._game, self._view), dict[int, _Shown]()
        for seat, amount, bidder, standing in words_in(self._view.events):
            shown = found.get(seat, _Shown())
            if amount:
                for offer in bidding.offers(seat, bidder, standing):
                    if offer.amount > amount:
                        shown = shown._replace(jump_declined=offer.worth_needed)
                found[seat] = shown._replace(floor=bidding.promise(seat, bidder, amount))
            elif declined := bidding.next_bid(standing):
                found[seat] = shown._replace(ceiling=bidding.promise(seat, bidder, declined))
        return found

    def _shown_by_judgement(self) -> dict[int, _Shown]:
        """Under `contract_scoring` no good player's bids have been fitted, so the book stands."""
        view, bids, found = self._view, self._game.bid_range, dict[int, _Shown]()
        if view.contract_scoring or not self._judgement:
            return found
        keenness = _KEENNESS[self._game.key]
        for seat, amount, bidder, standing in words_in(self._view.events):
            lowest = bids.index(standing) + 1 if standing else 0
            needs = keenness.opening
            if bidder is not None:
                ours = team_of(bidder) == team_of(seat)
                needs = keenness.over_partner if ours else keenness.over_opponent
            if amount:
                step = bids.index(amount)
                # Only where each seat speaks once does a strong hand have to bid high at once.
                may_jump = self._layout.variant == CRUCE and seat != view.dealer
                ceiling = keenness.jump[step + 1] if may_jump and amount < bids[-1] else None
                found[seat] = _Shown((needs if step == lowest else keenness.jump)[step], ceiling)
            elif lowest < len(bids):
                found[seat] = found.get(seat, _Shown())._replace(ceiling=needs[lowest])
        return found

    def _weigh_plays(self) -> None:
        """Replays the deal. Lanes in which it would have announced other melds are impossible."""
        view, layout, every = self._view, self._layout, self._every
        opening = plays_by_trick(view)[0]
        leading = only(opening[0].seat if opening else view.seat, every, view.seats)
        bidding = only(view.bidder, every, view.seats)
        playout = Playout(layout.variant, every, self._hands, bidding, leading)
        announced, impossible = [0] * len(layout.suits), 0
        for event in view.events:
            if event.kind is Kind.MELDED:
                announced[layout.suits.index(event.suit)] = every
            if event.kind is not Kind.PLAYED:
                continue
            impossible |= union(map(int.__xor__, playout.melded, announced))
            card = event.cards[0]
            if event.seat != view.seat:
                naming = layout.variant.melds_by_leading and card == opening[0].card
                self._weigh_card(playout, event.seat, card, naming)
            playout.lay(layout.grid((card,), every))
        impossible |= union(map(int.__xor__, playout.melded, announced))
        self._doubt.add(_IMPOSSIBLE, impossible)

    def _weigh_card(self, playout: Playout, seat: int, card: str, naming: bool) -> None:
        suit, rank = self._layout.spots[card]
        row = choose(playout, RULEBOOK[playout.variant], naming_trumps=naming)[suit]
        odd = self._every ^ (union(row[JACK + 1 :]) if rank > JACK else row[rank])
        oddness = _ODD_FOLLOW if playout.place and playout.led[suit] else _ODD_LEAD_OR_DISCARD
        if self._judgement:
            strict = odd & self._bookish[seat]
            late = playout.tricks_left <= _LATE_TRICKS
            self._doubt.add(_OFF_THE_BOOK_LATE if late else _OFF_THE_BOOK, strict)
            odd ^= strict
        elif playout.variant == CRUCE and team_of(seat) != team_of(self._view.waiting[0]):
            oddness += _ODD_FOR_A_CRUCE_OPPONENT
        self._doubt.add(oddness, odd)


def _misses(
    points: Tally, shown: _Shown, margins: Sequence[int], over_jump: Sequence[int], where: Lanes
) -> Iterator[Lanes]:
    """For each bound and margin: the lanes in which the hand is so far out of bounds."""
    for margin in margins:
        if shown.floor is not None:
            yield where & ~points.reaches(shown.floor - margin, where)
        if shown.ceiling is not None:
            yield where & points.reaches(shown.ceiling + margin, where)
    if shown.jump_declined is not None:
        for margin in over_jump:
            yield where & points.reaches(shown.jump_declined + margin, where)
